"""Passes of stochastic gradient descent for the matrix factorisations."""

import numpy as np
from numba import njit


@njit(cache=True, fastmath=True, error_model="numpy")
def rating_epoch(
    order: np.ndarray,
    starts: np.ndarray,
    places: np.ndarray,
    targets: np.ndarray,
    offsets: np.ndarray,
    own: np.ndarray,
    tastes: np.ndarray,
    vectors: np.ndarray,
    hints: np.ndarray,
    logistic: bool,
    rate: float,
    penalty: float,
    hint_penalty: float,
) -> None:
    """x = offset + q_i·(p_u + sum_j y_j / sqrt(n)), under squared or log loss; `tastes` receives the bracket.

    Taking one user's ratings together updates the y_j once a user, not once a rating: SVD++ at the cost of Funk's SVD.
    """
    width = own.shape[1]
    step, decay, hint_decay = np.float32(rate), np.float32(penalty), np.float32(hint_penalty)
    implied, pushed = np.empty(width, np.float32), np.empty(width, np.float32)
    for user in order:
        first, last, p = starts[user], starts[user + 1], own[user]
        scale = np.float32(1 / np.sqrt(last - first))
        for f in range(width):
            implied[f] = pushed[f] = 0
        for at in range(first, last):
            y = hints[places[at]]
            for f in range(width):
                implied[f] += scale * y[f]
        for at in range(first, last):
            q, x = vectors[places[at]], offsets[at]
            for f in range(width):
                x += q[f] * (p[f] + implied[f])
            error = np.float32(targets[at] - (1 / (1 + np.exp(-x)) if logistic else x))
            for f in range(width):
                push = error * q[f]
                q[f] += step * (error * (p[f] + implied[f]) - decay * q[f])
                p[f] += step * (push - decay * p[f])
                pushed[f] += push
        for at in range(first, last):
            y = hints[places[at]]
            for f in range(width):
                y[f] += step * (scale * pushed[f] - hint_decay * y[f])
        for f in range(width):
            tastes[user, f] = p[f] + implied[f]


@njit(cache=True, fastmath=True, error_model="numpy")
def nonnegative_epoch(
    rows: np.ndarray,
    columns: np.ndarray,
    targets: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    rate: float,
    penalty: float,
) -> None:
    """target = left[row]·right[column] over the width of `right`, under squared loss, with no factor below 0."""
    step, decay, zero = np.float32(rate), np.float32(penalty), np.float32(0)
    for at in range(len(rows)):
        a, b, error = left[rows[at]], right[columns[at]], targets[at]
        for f in range(len(b)):
            error -= a[f] * b[f]
        for f in range(len(b)):
            before = a[f]
            a[f] = max(zero, before + step * (error * b[f] - decay * before))
            b[f] = max(zero, b[f] + step * (error * before - decay * b[f]))
