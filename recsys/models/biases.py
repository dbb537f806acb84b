"""Stars as the mean, plus how generous the person is, plus how good the place is."""

from dataclasses import dataclass

import numpy as np

from recsys.corpus import NOBODY
from recsys.models.feedback import Feedback, History
from recsys.models.model import RatingModel
from recsys.ranking.scores import Scores, Signal

ROUNDS = 8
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
    def of(cls, data: Feedback, targets: np.ndarray) -> "Biases":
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
        for _ in range(ROUNDS):
            for side in (1, 0):
                rest = targets - mean - biases[1 - side][rows[1 - side]]
                total = evidence[side] + penalties[side]
                biases[side] = np.bincount(rows[side], weights * rest, len(total)) / total
                biases[side][-1] = 0
                # MacKay's update, held near the starting value when there is little to go on.
                noise = np.mean(weights * (rest - biases[side][rows[side]]) ** 2) * 1.1
                determined = (evidence[side] / total).sum()
                penalties[side] = float(np.clip((noise * determined + 5) / (biases[side] @ biases[side] + 1), 1, 50))
        return cls(np.array(mean), *biases)

    def estimate(self, users: np.ndarray, places: np.ndarray) -> np.ndarray:
        return self.mean + self.users[users] + self.places[places]

    def scores(self, history: History) -> Scores:
        return Scores.whole(Signal.QUALITY, self.places[:-1].astype(np.float32))


@dataclass(frozen=True, eq=False)
class Tone(Biases):
    """The biases of the stars that each review's words suggest, which are less noisy than the stars that were given."""

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Biases":
        from sklearn.linear_model import Ridge
        from sklearn.preprocessing import normalize

        common = np.flatnonzero(np.bincount(data.words.indices) >= COMMON)
        if not len(common) or not data.given.any():
            return cls.of(data, np.full(len(data.users), np.nan))
        words = normalize(data.words[:, common])
        sample = np.random.default_rng(seed).permutation(np.flatnonzero(data.given))[:SAMPLE]
        reader = Ridge(alpha=3, solver="sparse_cg", max_iter=15).fit(words[sample], data.stars[sample])
        return cls.of(data, np.where(words.getnnz(axis=1) > 0, reader.predict(words), np.nan))
