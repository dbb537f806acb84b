"""Learning the signals' weights from held-out visits: not negative, and depending on the length of the history."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from recsys.models.feedback import Feedback
from recsys.models.model import Model
from recsys.person import Person
from recsys.ranking.blend import LENGTHS, shares, standardised
from recsys.ranking.methods import METHODS

MOST_PEOPLE = 4000
MOST_CELLS = 50_000_000  # people × places
WIDTH = 300  # places kept for each person
PRIOR = 30.0  # how hard the weights are drawn to the fixed ones, against a loss summed over people


@dataclass(frozen=True, slots=True)
class Lists:
    """For each person, the places that they went on to like among a sample of those that they did not."""

    names: list[str]
    signals: np.ndarray  # people × methods × places
    shares: np.ndarray  # people × LENGTHS
    liked: np.ndarray  # people × places
    stands_for: np.ndarray  # people × places: how many places each represents; 0 for padding


# From the scores of Lists to the loss summed over people, and its gradient in the scores.
Loss = Callable[[np.ndarray, Lists], tuple[float, np.ndarray]]


def listwise(scores: np.ndarray, lists: Lists) -> tuple[float, np.ndarray]:
    """The cross-entropy of a softmax over all places."""
    wanted = lists.liked / lists.liked.sum(axis=1, keepdims=True)
    logs = scores - logsumexp(scores, axis=1, b=lists.stands_for, keepdims=True)
    return -float((wanted * logs).sum()), lists.stands_for * np.exp(np.minimum(logs, 0)) - wanted


def gather(models: Mapping[str, Model], data: Feedback, later: Mapping[int, np.ndarray], seed: int) -> Lists:
    """The lists of users who later liked some places, under models that were fitted without those visits."""
    random = np.random.default_rng(seed)
    names = [name for name in models if METHODS[name].learned]
    fixed = np.array([METHODS[name].reviewer for name in names], np.float32)
    users = random.permutation(list(later))[: min(MOST_PEOPLE, max(MOST_CELLS // data.shape[1], 500))]
    signals = np.zeros((len(users), len(names), WIDTH), np.float32)
    mixes, liked = np.zeros((len(users), len(LENGTHS))), np.zeros((len(users), WIDTH), bool)
    stands_for = np.zeros((len(users), WIDTH), np.float32)
    for at, user in enumerate(users):
        history = data.history(Person(data.corpus.users["id"].iat[user]))
        mixes[at] = shares(history)
        values = np.zeros((len(names), data.shape[1]), np.float32)
        for row, name in enumerate(names):
            if scores := standardised(models[name].scores(history), history):
                values[row] = scores.values
        # The likeliest rivals all count, since they decide the top of a list; the rest are sampled.
        wanted = later[user][: WIDTH // 6]
        others = np.delete(np.arange(data.shape[1]), np.concatenate([history.places, later[user]]))
        rivals, rest = np.split(others[np.argsort(-(fixed @ values)[others])], [WIDTH // 2])
        sample = random.permutation(rest)[: WIDTH - len(wanted) - len(rivals)]
        places = np.concatenate([wanted, rivals, sample])
        signals[at, :, : len(places)] = values[:, places]
        liked[at, : len(wanted)] = True
        stands_for[at, : len(places)] = 1
        stands_for[at, len(places) - len(sample) : len(places)] = len(rest) / max(len(sample), 1)
    usable = mixes.any(axis=1)
    return Lists(names, signals[usable], mixes[usable], liked[usable], stands_for[usable])


def learn(lists: Lists, loss: Loss = listwise) -> dict[str, list[float]]:
    """Each method's weight at each of LENGTHS."""
    fixed = np.tile([METHODS[name].reviewer for name in lists.names], (len(LENGTHS), 1))

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(fixed.shape)
        scores = ((lists.shares @ weights).astype(np.float32)[:, None] @ lists.signals)[:, 0]
        value, slopes = loss(scores.astype(np.float64), lists)
        gradient = lists.shares.T @ (lists.signals @ slopes.astype(np.float32)[..., None])[..., 0]
        return value + PRIOR / 2 * ((weights - fixed) ** 2).sum(), (gradient + PRIOR * (weights - fixed)).ravel()

    bounds = [(METHODS[name].floor, None) for name in lists.names] * len(LENGTHS)
    best = minimize(objective, fixed.ravel(), jac=True, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-6}).x
    return dict(zip(lists.names, best.reshape(fixed.shape).T.round(3).tolist(), strict=True))
