"""Which way a place's own reviews lean on each aspect. A model's opinion of a place is credited only that way."""

import numpy as np
from scipy import sparse

from recsys.models.feedback import Feedback


def leaning(data: Feedback) -> sparse.csr_matrix:
    """Places × aspects, between -1 and 1, from the counts that a reader would be shown.

    Above 0 where most verdicts are praise, and more of them than at other places; below 0 where complaints are
    commoner than elsewhere. The size grows with the reviews that agree, and one alone counts for nothing.
    """
    if len(data.corpus.opinions):
        likes, dislikes = (tally[:, : len(data.corpus.tree.aspects)] for tally in data.corpus.tallies)
    else:
        at = data.by_place(np.ones(len(data.places)))
        likes, dislikes = at @ (data.verdicts > 0), at @ (data.verdicts < 0)
    # As one complex matrix, the two counts share their cells.
    cells = (likes + 1j * dislikes).tocoo()
    liked, disliked, aspect = cells.data.real, cells.data.imag, cells.col
    usual = (np.bincount(aspect, liked) + 1) / (np.bincount(aspect, liked + disliked) + 2)
    excess = liked - usual[aspect] * (liked + disliked)
    agreeing = np.where(excess > 0, liked * (liked > disliked), disliked)
    lean = np.sign(excess) * np.maximum(agreeing - 1, 0) / (agreeing + 1)
    return sparse.csr_matrix((lean, (cells.row, aspect)), cells.shape, np.float32)
