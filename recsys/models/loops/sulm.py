"""One pass of SULM's stochastic gradient descent, with AdaGrad steps."""

import numpy as np
from numba import njit

from recsys.models.sulm import BIAS, FACTORS, IMPORTANCE


@njit(cache=True, fastmath=True, error_model="numpy")
def epoch(
    order: np.ndarray,
    rows: np.ndarray,
    liked: np.ndarray,
    trust: np.ndarray,
    starts: np.ndarray,
    aspects: np.ndarray,
    verdicts: np.ndarray,
    means: np.ndarray,
    overall: np.ndarray,
    blocks: np.ndarray,
    priors: np.ndarray,
    squares: np.ndarray,
    shares: np.ndarray,
    penalties: np.ndarray,
    alpha: float,
    rate: float,
) -> None:
    """`blocks` holds users and places alike, and `rows[review]` names the two that a review joins.

    Importances are kept as the factors themselves, and stepped in their logarithm. The last aspect is the one that no
    review mentions, whose importance stays 1. `shares` spreads each block's L2 penalty over its reviews.
    """
    planes, width = blocks.shape[1], blocks.shape[2]
    utility, weight = np.empty(width, np.float32), np.empty(width, np.float32)
    slopes = np.empty((planes, width), np.float32)
    to_utility = np.empty(width, np.float32)
    step, one = np.float32(rate), np.float32(1)
    for review in order:
        user, place = blocks[rows[review, 0]], blocks[rows[review, 1]]
        for k in range(width):
            utility[k] = user[BIAS, k] + place[BIAS, k]
            weight[k] = overall[k] * user[IMPORTANCE, k] * place[IMPORTANCE, k]
        for f in range(FACTORS, planes):
            for k in range(width):
                utility[k] += user[f, k] * place[f, k]
        total = means[width - 1]
        for k in range(width):
            total += weight[k] * utility[k]
        error = np.float32(0)
        if liked[review] >= 0:
            error = np.float32(alpha * trust[review] * (liked[review] - 1 / (1 + np.exp(-total))))
        for k in range(width):
            to_utility[k] = error * weight[k]
        for at in range(starts[review], starts[review + 1]):
            k = aspects[at]
            praise = 1 / (1 + np.exp(-means[k] - utility[k]))
            to_utility[k] += (1 - alpha) * trust[review] * ((verdicts[at] > 0) - praise)
        for side in range(2):
            row = rows[review, side]
            share = shares[row]
            if share == 0:
                continue
            own, other, seen, prior = blocks[row], blocks[rows[review, 1 - side]], squares[row], priors[row]
            penalty = penalties[side]
            for k in range(width):
                slopes[BIAS, k] = to_utility[k] - share * penalty[BIAS, k] * own[BIAS, k]
                # (x - x0) / sqrt(x x0) is ln(x / x0) to third order, and needs no logarithm.
                gap = (own[IMPORTANCE, k] - prior[k]) / np.sqrt(own[IMPORTANCE, k] * prior[k])
                slopes[IMPORTANCE, k] = error * weight[k] * utility[k] - share * penalty[IMPORTANCE, k] * gap
            slopes[IMPORTANCE, width - 1] = 0
            for f in range(FACTORS, planes):
                for k in range(width):
                    slopes[f, k] = to_utility[k] * other[f, k] - share * penalty[f, k] * own[f, k]
            for f in range(planes):
                for k in range(width):
                    seen[f, k] += slopes[f, k] * slopes[f, k]
                    slopes[f, k] *= step / np.sqrt(seen[f, k])
            for k in range(width):
                slopes[IMPORTANCE, k] *= own[IMPORTANCE, k] * (one + slopes[IMPORTANCE, k] / (one + one))
            for f in range(planes):
                for k in range(width):
                    own[f, k] += slopes[f, k]
