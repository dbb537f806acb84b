"""Place-to-place neighbours, with exact credit to the places that the person liked."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from recsys.models.feedback import Feedback, History, pull
from recsys.models.model import Model
from recsys.ranking.scores import Scores, Signal

BLOCK = 500  # places whose neighbours are sought at once
RARE_SHARE, RARE_MOST = 0.1, 300  # of places; a word used of more is not rare


def credit(history: History) -> tuple[Signal, list[str]]:
    """The signal and subjects for a sum over the places in a history. Only those that were liked are named."""
    subjects = np.where(history.liked, history.place_ids, "").tolist()
    return Signal.LIKED if any(subjects) else Signal.PEERS, subjects


def _nearest(out: sparse.csr_matrix, back: sparse.csr_matrix, keep: int, usual: np.ndarray) -> sparse.csr_matrix:
    """The `keep` largest cells of each row of `out @ back` off the diagonal, less what is usual in a column."""
    cells, columns = [], []
    for start in range(0, out.shape[0], BLOCK):
        block = out[start : start + BLOCK] @ back
        for row, (first, last) in enumerate(pairwise(block.indptr), start):
            others = block.indices[first:last]
            values = (block.data[first:last] - usual[others]) * (others != row)
            kept = np.argpartition(values, -keep)[-keep:] if len(values) > keep else np.arange(len(values))
            kept = kept[values[kept] > 0]
            cells.append(values[kept])
            columns.append(others[kept])
    starts = np.cumsum([0, *map(len, cells)])
    return sparse.csr_matrix((np.concatenate(cells), np.concatenate(columns), starts), (len(usual),) * 2, np.float32)


@dataclass(frozen=True, eq=False)
class Neighbours(Model):
    """A two-step walk, place to reviewer to place, with popularity divided out (RP3-beta)."""

    links: sparse.csr_matrix  # places × places

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, keep: int = 300) -> "Neighbours":
        visits = data.matrix(pull(data.stars) * data.trust)
        per_user, per_place = (np.asarray(visits.sum(axis=axis)).ravel() for axis in (1, 0))
        out = (sparse.diags((per_place + 5) ** -0.5) @ visits.T).tocsr()
        back = (sparse.diags((per_user + 1) ** -0.5) @ visits @ sparse.diags((per_place + 5) ** -0.25)).tocsr()
        return cls(_nearest(out, back, keep, np.zeros(data.shape[1])))

    def scores(self, history: History) -> Scores:
        signal, subjects = credit(history)
        return Scores.of_rows(signal, self.links[history.places], history.pull, subjects)


@dataclass(frozen=True, eq=False)
class RareWords(Neighbours):
    """Places whose reviews share rare words: a dish, a street, each other's names."""

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, keep: int = 300) -> "RareWords":
        words = data.vocabulary
        rare = words.tfidf(words.counts)[:, words.places <= np.clip(RARE_SHARE * data.shape[1], 20, RARE_MOST)]
        usual = rare @ np.asarray(rare.sum(axis=0)).ravel() / data.shape[1]
        return cls(_nearest(rare, rare.T.tocsr(), keep, usual))
