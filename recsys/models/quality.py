"""What holds for everyone: how well a place is rated, how many regulars like it, and how many come back."""

from dataclasses import dataclass

import numpy as np

from recsys.models.feedback import Feedback, History, pull
from recsys.models.model import Model
from recsys.person import LIKED
from recsys.ranking.scores import Scores, Signal

PRIOR_REVIEWS = 8.0
SEASONED = 8  # places known, beyond which a reviewer counts no more
CAUTION = 1.0  # standard errors taken off the shrunken mean


@dataclass(frozen=True, eq=False)
class Quality(Model):
    """The overall rating, shrunken so that one glowing review does not beat 300 good ones."""

    values: np.ndarray  # stars above the mean, at a cautious estimate

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Quality":
        rated = ~np.isnan(data.stars)
        if not rated.any():
            return cls(np.zeros(data.shape[1], np.float32))
        places, stars, trust = data.places[rated], data.stars[rated], data.trust[rated]
        gaps = stars - np.average(stars, weights=trust)
        evidence = np.bincount(places, trust, data.shape[1]) + PRIOR_REVIEWS
        spread = max(float(gaps.std()), 0.5)
        values = np.bincount(places, trust * gaps, data.shape[1]) / evidence - CAUTION * spread / np.sqrt(evidence)
        return cls((values - values.mean()).astype(np.float32))

    def scores(self, history: History) -> Scores:
        return Scores.whole(Signal.QUALITY, self.values)


@dataclass(frozen=True, eq=False)
class Following(Quality):
    """How many people liked a place, each counting for more the more places they know."""

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Following":
        known = np.append(np.diff(data.latest.indptr), 1)[data.users]
        liked = ~(data.stars < LIKED)
        standing = 0.1 + np.log(np.minimum(known, SEASONED))
        values = np.log1p(np.bincount(data.places, data.trust * liked * standing, data.shape[1]))
        return cls((values - values.mean()).astype(np.float32))


@dataclass(frozen=True, eq=False)
class Returns(Model):
    """The shrunken share of a place's visitors who came again; and a lift for places that the person liked."""

    values: np.ndarray

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Returns":
        visits = data.latest.data
        places, again = data.places[visits], (data.counts[visits] > 1) * pull(data.stars[visits])
        if not again.any():
            return cls(np.zeros(data.shape[1], np.float32))
        evidence = np.bincount(places, minlength=data.shape[1]) + PRIOR_REVIEWS
        values = np.bincount(places, again - again.mean(), data.shape[1]) / evidence
        return cls((values / (values.std() or 1)).astype(np.float32))

    def scores(self, history: History) -> Scores:
        values = self.values.copy()
        values[history.places] += 3 * history.liked
        return Scores.whole(Signal.RETURNS, values)
