"""The overall rating, shrunken so that one glowing review does not beat 300 good ones."""

from dataclasses import dataclass

import numpy as np

from recsys.models.feedback import Feedback, History
from recsys.models.model import Model
from recsys.ranking.scores import Scores, Signal

PRIOR_REVIEWS = 8.0
CAUTION = 1.0  # standard errors taken off the shrunken mean


@dataclass(frozen=True, eq=False)
class Quality(Model):
    values: np.ndarray  # stars above the mean, at a cautious estimate

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Quality":
        rated = ~np.isnan(data.stars)
        if not rated.any():
            return cls(np.log1p(np.bincount(data.places, data.trust, data.shape[1])).astype(np.float32))
        places, stars, trust = data.places[rated], data.stars[rated], data.trust[rated]
        gaps = stars - np.average(stars, weights=trust)
        evidence = np.bincount(places, trust, data.shape[1]) + PRIOR_REVIEWS
        spread = max(float(gaps.std()), 0.5)
        values = np.bincount(places, trust * gaps, data.shape[1]) / evidence - CAUTION * spread / np.sqrt(evidence)
        return cls(values.astype(np.float32))

    def scores(self, history: History) -> Scores:
        return Scores.whole(Signal.QUALITY, self.values)
