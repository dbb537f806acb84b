"""Stars as the mean, plus how generous the person is, plus how good the place is."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from recsys.corpus import NOBODY
from recsys.models.feedback import Feedback, History
from recsys.models.model import RatingModel
from recsys.ranking.scores import Scores, Signal

B = TypeVar("B", bound="Biases")
ROUNDS = 8
TREND_PENALTY = 10.0
COMMON = 30  # reviews that a word must be in for its tone to be learned
SAMPLE = 60_000  # reviews that it is learned from
MIDDLE = 3.5  # the estimate when nothing at all was rated


@dataclass(frozen=True, eq=False)
class Biases(RatingModel):
    mean: np.ndarray
    users: np.ndarray
    places: np.ndarray

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Biases":
        return cls.of(data, data.stars)

    @classmethod
    def of(cls: type[B], data: Feedback, targets: np.ndarray) -> B:
        """Fit any value of each review, NaN where there is none. The data sets the shrinkage, by empirical Bayes."""
        rated = ~np.isnan(targets)
        users = np.where(data.users == NOBODY, data.shape[0], data.users)[rated]
        rows, targets = (users, data.places[rated]), targets[rated].astype(np.float64)
        biases = [np.zeros(size + 1) for size in data.shape]
        if not rated.any():
            return cls(np.array(MIDDLE), *biases)
        # Occasional reviewers go to extremes, so their stars say less about a place.
        written = np.where(users == data.shape[0], 1, np.bincount(users)[users])
        weights = data.trust[rated] * written / (written + 1)
        mean = np.average(targets, weights=weights)
        evidence = [np.bincount(row, weights, len(bias)) for row, bias in zip(rows, biases, strict=True)]
        penalties = [4.0, 6.0]
        # Each bias is drawn to a line in the logarithm of its evidence: what is seldom chosen is often rated lower.
        bases = [np.log1p(each) - np.average(np.log1p(each), weights=each) for each in evidence]
        for _ in range(ROUNDS):
            for side in (1, 0):
                rest = targets - mean - biases[1 - side][rows[1 - side]]
                sums, total = (
                    np.bincount(rows[side], weights * rest, len(biases[side])),
                    evidence[side] + penalties[side],
                )
                sure, basis = evidence[side] / total, bases[side]
                prior = basis * (basis @ (sums / total)) / (basis**2 @ sure + TREND_PENALTY)
                own = (sums - evidence[side] * prior) / total
                biases[side] = prior + own
                biases[side][-1] = 0
                # MacKay's update, held near 5 when there is little to go on.
                noise = 1.1 * np.mean(weights * (rest - biases[side][rows[side]]) ** 2)
                penalties[side] = float(np.clip((noise * sure.sum() + 5) / (own @ own + 1), 1, 50))
        return cls(np.array(mean), *biases)

    def estimate(self, users: np.ndarray, places: np.ndarray) -> np.ndarray:
        return self.mean + self.users[users] + self.places[places]

    def scores(self, history: History) -> Scores:
        return Scores.whole(Signal.QUALITY, self.places[:-1].astype(np.float32))


@dataclass(frozen=True, eq=False)
class Tone(Biases):
    """The biases of the stars that each review's words suggest, which are less noisy than the stars that were given."""

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Tone":
        from sklearn.linear_model import Ridge
        from sklearn.preprocessing import normalize

        common = np.flatnonzero(np.bincount(data.words.indices) >= COMMON)
        if not len(common) or not data.given.any():
            return cls.of(data, np.full(len(data.users), np.nan))
        words = normalize(data.words[:, common])
        sample = np.random.default_rng(seed).permutation(np.flatnonzero(data.given))[:SAMPLE]
        reader = Ridge(alpha=3, solver="sparse_cg", max_iter=15).fit(words[sample], data.stars[sample])
        return cls.of(data, np.where(words.getnnz(axis=1) > 0, reader.predict(words), np.nan))
