"""Stars as the mean, plus how generous the person is, plus how good the place is."""

from dataclasses import dataclass

import numpy as np

from recsys.corpus import NOBODY
from recsys.models.feedback import Feedback, History
from recsys.models.model import RatingModel
from recsys.ranking.scores import Scores, Signal

ROUNDS = 8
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
