"""The rivals of the listwise loss that whybot learns its weights with."""

import numpy as np
from scipy.special import expit

from recsys.ranking.learning import Lists


def pointwise(scores: np.ndarray, lists: Lists) -> tuple[float, np.ndarray]:
    """Log loss on each place by itself, with the best common intercept."""
    liked = lists.liked > 0
    weights = lists.filled * lists.liked.max(axis=1, keepdims=True)
    shifted = scores - np.log((weights * np.exp(scores)).sum() / lists.liked.sum())
    for _ in range(3):
        chance = expit(shifted)
        shifted -= (weights * (chance - liked)).sum() / (weights * chance * (1 - chance)).sum()
    return float((weights * (np.logaddexp(0, shifted) - liked * shifted)).sum()), weights * (expit(shifted) - liked)


def pairwise(scores: np.ndarray, lists: Lists) -> tuple[float, np.ndarray]:
    """BPR's loss on every pair of a liked place and another."""
    people, places = np.nonzero(lists.liked)
    others = (lists.filled & (lists.liked == 0))[people]
    weights = others / others.sum(axis=1, keepdims=True) * lists.liked[people, places][:, None]
    gaps = scores[people] - scores[people, places][:, None]
    slopes, gradient = weights * expit(gaps), np.zeros_like(scores)
    np.add.at(gradient, people, slopes)
    gradient[people, places] -= slopes.sum(axis=1)
    return float((weights * np.logaddexp(0, gaps)).sum()), gradient
