"""Matrix factorisation of stars (Funk's SVD) and of like or dislike (log loss), with the implicit term of SVD++."""

from dataclasses import dataclass
from typing import ClassVar, TypeVar

import numpy as np
from scipy.special import expit, logit

from recsys.models.biases import Biases
from recsys.models.feedback import Feedback, History
from recsys.models.model import RatingModel
from recsys.person import LIKED
from recsys.ranking.scores import Scores, Signal

F = TypeVar("F", bound="FunkSvd")
FOLD_IN_PENALTY = 3.0


@dataclass(frozen=True, slots=True)
class FactorSettings:
    factors: int = 32
    epochs: int = 25
    rate: float = 0.015
    penalty: float = 0.1
    hint_penalty: float = 0.3  # on the implicit term's y_j


DEFAULTS = FactorSettings()


@dataclass(frozen=True, eq=False)
class FunkSvd(RatingModel):
    """stars = mu + b_u + b_i + q_i·(p_u + sum_j y_j / sqrt(n)), over the n places j that u rated."""

    logistic: ClassVar[bool] = False

    user_biases: np.ndarray  # mu + b_u
    place_biases: np.ndarray
    tastes: np.ndarray  # the bracket, for each user
    vectors: np.ndarray  # q

    @classmethod
    def fit(cls: type[F], data: Feedback, seed: int = 0, settings: FactorSettings = DEFAULTS) -> F:
        from recsys.models.loops.factors import rating_epoch

        random = np.random.default_rng(seed)
        targets = cls._targets(data.stars)
        user_biases, place_biases = cls._biases(data, targets)
        reviews = data.latest.data[~np.isnan(targets[data.latest.data])]
        reviews = reviews[np.lexsort((random.random(len(reviews)), data.users[reviews]))]
        users, places = data.users[reviews], data.places[reviews]
        starts = np.searchsorted(users, np.arange(data.shape[0] + 1))
        offsets = (user_biases[users] + place_biases[places]).astype(np.float32)
        own, tastes, vectors, hints = (
            np.zeros((data.shape[side] + 1, settings.factors), np.float32) for side in (0, 0, 1, 1)
        )
        raters = np.flatnonzero(np.diff(starts) > 1)
        rated = np.unique(places[np.diff(starts)[users] > 1])
        own[raters] = random.normal(0, 0.03, own[raters].shape)
        vectors[rated] = random.normal(0, 0.03, vectors[rated].shape)
        state = (starts, places, targets[reviews], offsets, own, tastes, vectors, hints, cls.logistic)
        for done in range(settings.epochs):
            rate = settings.rate * min(1, 2 - 2 * done / settings.epochs) * (2 if cls.logistic else 1)
            penalty = settings.penalty * (0.5 if cls.logistic else 1)
            rating_epoch(random.permutation(raters), *state, rate, penalty, settings.hint_penalty)
        return cls(user_biases, place_biases, tastes, vectors)

    def estimate(self, users: np.ndarray, places: np.ndarray) -> np.ndarray:
        fit = np.einsum("...f,...f->...", self.tastes[users], self.vectors[places])
        total = self.user_biases[users] + self.place_biases[places] + fit
        return expit(total) if self.logistic else total

    def scores(self, history: History) -> Scores:
        """What is personal in the estimate: how much better than others people of like taste rate each place."""
        taste = self.tastes[history.user]
        if history.fresh.any():
            places = history.places[history.fresh]
            errors = self._targets(history.stars[history.fresh]) - self.estimate(np.array(history.user), places)
            own = self.vectors[places]
            taste = taste + np.linalg.solve(own.T @ own + FOLD_IN_PENALTY * np.eye(len(taste)), own.T @ errors)
        return Scores.of_vectors(Signal.PEERS, self.vectors[:-1], taste[None], [""])

    @staticmethod
    def _targets(stars: np.ndarray) -> np.ndarray:
        return stars

    @staticmethod
    def _biases(data: Feedback, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        biases = Biases.of(data, targets)
        return biases.mean + biases.users, biases.places


@dataclass(frozen=True, eq=False)
class LogisticMf(FunkSvd):
    """The same sum as the log odds of 4 stars or more."""

    logistic: ClassVar[bool] = True

    @staticmethod
    def _targets(stars: np.ndarray) -> np.ndarray:
        return np.where(np.isnan(stars), np.nan, stars >= LIKED).astype(np.float32)

    @staticmethod
    def _biases(data: Feedback, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """One Newton step from the common rate, which is least squares on the working response."""
        rate = (np.nansum(targets) + 1) / (np.count_nonzero(~np.isnan(targets)) + 2)
        biases = Biases.of(data, targets)
        slope = 1 / (rate * (1 - rate))
        return logit(rate) + slope * biases.users, slope * biases.places
