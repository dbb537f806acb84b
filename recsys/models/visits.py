"""Matrix factorisation of who went where, fitted by `implicit`. Both models credit each place in a history exactly."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from recsys.models.feedback import Feedback, History
from recsys.models.model import Model
from recsys.models.neighbours import credit
from recsys.ranking.scores import Scores

MOST_PLACES = 300  # of a history, those that are folded in


@dataclass(frozen=True, eq=False)
class WeightedAls(Model):
    """Weighted alternating least squares on counts (Hu, Koren and Volinsky, ICDM 2008).

    With Y the place factors and c the confidences, score(i) = sum_j c_j y_i' (Y' C Y + lambda I)^-1 y_j.
    """

    least: ClassVar[int] = 2  # places that a user must have been to, to be learned from
    factors: ClassVar[int] = 128

    vectors: np.ndarray  # Y, whitened so that Y'Y + lambda I is the identity
    alpha: np.ndarray  # the confidence in a typical visit
    typical: np.ndarray  # that visit's count

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, epochs: int = 8) -> "WeightedAls":
        from implicit.cpu.als import AlternatingLeastSquares

        typical = np.array(np.median(data.counts) if len(data.counts) else 1.0)
        visits = _linking(data.matrix(_strength(data.counts, typical) * data.trust), cls.least)
        if not visits.nnz:
            return cls(np.zeros((data.shape[1], 1), np.float32), np.array(1.0), typical)
        # Visits keep the same weight against blanks whatever the density, and the penalty sits just under the
        # singular values that noise alone would give. So nothing needs tuning for a new file.
        places = np.count_nonzero(visits.getnnz(axis=0))
        alpha = float(np.clip(0.07 * visits.shape[0] * places / visits.nnz, 2, 40))
        penalty = 0.7 * alpha * np.sqrt(visits.nnz / max(places, 1))
        width = int(np.clip(places // 4, 2, cls.factors))
        learned = _place_factors(
            AlternatingLeastSquares, visits, seed, factors=width, regularization=penalty, alpha=alpha, iterations=epochs
        ).astype(np.float64)
        whiten = np.linalg.cholesky(np.linalg.inv(learned.T @ learned + penalty * np.eye(width)))
        return cls((learned @ whiten).astype(np.float32), np.array(alpha), typical)

    def scores(self, history: History) -> Scores:
        signal, subjects = credit(history)
        confidence = self.alpha * _strength(history.counts, self.typical) * history.pull
        rows = np.argsort(confidence, kind="stable")[-MOST_PLACES:]
        own, confidence = self.vectors[history.places[rows]], confidence[rows, None].astype(np.float32)
        # By Woodbury's identity the system is the size of the history, not of the factors.
        system = np.eye(len(own), dtype=np.float32) + (own @ own.T) * np.maximum(confidence - 1, 0).T
        return Scores.of_vectors(
            signal, self.vectors, confidence * np.linalg.solve(system, own), [subjects[row] for row in rows]
        )


@dataclass(frozen=True, eq=False)
class RegularsAls(WeightedAls):
    """The same, learned from regular reviewers alone, whose habits are not those of people passing through."""

    least: ClassVar[int] = 4
    factors: ClassVar[int] = 64


@dataclass(frozen=True, eq=False)
class Bpr(Model):
    """Bayesian personalised ranking of seen over unseen (Rendle et al., 2009). A person is their places' sum."""

    vectors: np.ndarray

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, factors: int = 64, epochs: int = 100) -> "Bpr":
        from implicit.cpu.bpr import BayesianPersonalizedRanking

        visits = _linking(data.matrix(np.ones(len(data.users))), 2)
        if not visits.nnz:
            return cls(np.zeros((data.shape[1], 1), np.float32))
        settings = {"factors": factors, "learning_rate": 0.05, "regularization": 0.02, "iterations": epochs}
        # The last column is the places' bias. One thread, since the updates of several race.
        learned = _place_factors(BayesianPersonalizedRanking, visits, seed, num_threads=1, **settings)
        return cls(np.ascontiguousarray(learned[:, :-1]))

    def scores(self, history: History) -> Scores:
        signal, subjects = credit(history)
        return Scores.of_vectors(signal, self.vectors, self.vectors[history.places] * history.pull[:, None], subjects)


def _strength(counts: np.ndarray, typical: np.ndarray) -> np.ndarray:
    return np.log2(1 + counts / max(float(typical), 1e-6))


def _linking(visits: sparse.csr_matrix, least: int) -> sparse.csr_matrix:
    """The users who link that many places to one another."""
    return visits[visits.getnnz(axis=1) >= least]


def _place_factors(kind: Any, visits: sparse.csr_matrix, seed: int, **settings: Any) -> np.ndarray:
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1, "blas"):
        model = kind(random_state=seed, **settings)
        model.fit(visits, show_progress=False)
    return model.item_factors * (visits.getnnz(axis=0) > 0)[:, None]
