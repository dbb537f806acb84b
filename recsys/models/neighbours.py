"""Place-to-place neighbours, with exact credit to the places that the person liked."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from recsys.models.feedback import Feedback, History, pull
from recsys.models.model import Model
from recsys.ranking.scores import Scores, Signal

BLOCK_CELLS = 8_000_000


def credit(history: History) -> tuple[Signal, list[str]]:
    """The signal and subjects for a sum over the places in a history. Only those that were liked are named."""
    subjects = np.where(history.liked, history.place_ids, "").tolist()
    return Signal.LIKED if any(subjects) else Signal.PEERS, subjects


def _nearest(likeness: Callable[[slice], np.ndarray], count: int, keep: int) -> sparse.csr_matrix:
    """Each place's `keep` most alike others, from a function that gives some rows of the whole matrix."""
    keep, step, blocks = min(keep, count), max(1, BLOCK_CELLS // count), []
    for start in range(0, count, step):
        rows = likeness(slice(start, start + step))
        np.fill_diagonal(rows[:, start:], 0)
        columns = np.argpartition(-rows, keep - 1, axis=1)[:, :keep]
        cells = np.maximum(np.take_along_axis(rows, columns, axis=1), 0).ravel()
        starts = np.arange(len(rows) + 1) * keep
        blocks.append(sparse.csr_matrix((cells, columns.ravel(), starts), rows.shape, np.float32))
    matrix = sparse.vstack(blocks, "csr")
    matrix.eliminate_zeros()
    return matrix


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
        return cls(_nearest(lambda rows: (out[rows] @ back).toarray(), data.shape[1], keep))

    def scores(self, history: History) -> Scores:
        signal, subjects = credit(history)
        return Scores.of_rows(signal, self.links[history.places], history.pull, subjects)
