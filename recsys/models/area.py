"""Where a person usually goes, and where people who go there also go."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from recsys.models.feedback import Feedback, History
from recsys.models.model import Model
from recsys.ranking.scores import Scores, Signal

KM_PER_DEGREE = 111.2
CELL_KM = 1.5
REACH_KM = 3.0
PRIOR_TRIPS = 0.5
NEAR_LIFT = 3.0  # before any evidence, how much likelier a trip within one zone is
PRIOR_VISITS = 0.3
MOST_ZONES = 32  # of a person's, the most visited


@dataclass(frozen=True, eq=False)
class Area(Model):
    """Places fall into zones. A zone scores ln(mean lift) over the person's visits, where the lift from one zone to
    another is how much more often than chance one person goes to both, drawn towards what their distance suggests."""

    zones: np.ndarray  # of each place; -1 if it has no location
    centres: np.ndarray  # zones × 3, in km from the centre of the Earth; NaN without coordinates
    trips: sparse.csr_matrix  # zones × zones
    traffic: np.ndarray  # scaled so that the product of two zones' is their trips by chance

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Area":
        places = data.corpus.places
        north, east = (np.radians(places[name].to_numpy(float)) for name in ("latitude", "longitude"))
        points = np.column_stack([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)])
        points *= np.degrees(KM_PER_DEGREE)
        labels = pd.Series([str(cell) for cell in np.floor(points / CELL_KM).tolist()]).mask(np.isnan(north + east))
        for name in ("postcode", "area", "city"):
            within = places["city"] if name == "area" else ""
            labels = labels.where(
                labels.notna(), (name + places[name] + within).str.casefold().mask(places[name] == "")
            )
        zones, names = pd.factorize(labels)
        located = np.flatnonzero(zones >= 0)
        member = sparse.csr_matrix((np.ones(len(located)), (located, zones[located])), (len(zones), len(names)))
        visits = data.matrix(data.trust) @ member
        share = 1 / (np.asarray(visits.sum(axis=1)).ravel() + 1)
        trips = visits.T @ sparse.diags(share) @ visits
        if len(names):
            trips = (trips - sparse.diags(visits.T @ share)).maximum(0)  # a visit makes no trip with itself
        traffic = np.asarray(trips.sum(axis=1)).ravel()
        centres = (member.T @ points) / member.getnnz(axis=0)[:, None]
        traffic = (traffic / np.sqrt(traffic.sum() + 1e-9)).astype(np.float32)
        return cls(zones, centres, sparse.csr_matrix(trips, dtype=np.float32), traffic)

    def scores(self, history: History) -> Scores:
        # A poor meal still shows where a reviewer goes. One star, or a dislike just voiced, must raise nothing.
        telling = ~((history.stars < 1.5) | (history.disliked & history.fresh))
        visited = self.zones[history.places[telling]]
        own, visits = np.unique(visited[visited >= 0], return_counts=True)
        if not len(own):
            return Scores.whole(Signal.AREA, np.zeros(len(self.zones), np.float32))
        usual = np.argsort(-visits, kind="stable")[:MOST_ZONES]
        own, visits = own[usual], visits[usual]
        # fmax turns an unknown distance into no nearness.
        squares = (self.centres**2).sum(axis=1)
        distances = np.sqrt(np.abs(squares[own, None] + squares - 2 * self.centres[own] @ self.centres.T))
        nearness = np.fmax(np.exp(distances.astype(np.float32) / -REACH_KM), 0)
        nearness[np.arange(len(own)), own] = 1
        found = self.trips[own].toarray() + PRIOR_TRIPS * (1 + NEAR_LIFT * nearness)
        lift = found / (np.outer(self.traffic[own], self.traffic) + PRIOR_TRIPS)
        values = np.log((visits @ lift + PRIOR_VISITS) / (visits.sum() + PRIOR_VISITS))[self.zones]
        located = self.zones >= 0
        return Scores.whole(Signal.AREA, ((values - values[located].mean()) * located).astype(np.float32))
