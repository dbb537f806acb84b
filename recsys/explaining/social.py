"""How others rated a place: friends, people like this person, and everyone (after Sharma and Cosley, 2013)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from recsys.corpus import NOBODY
from recsys.explaining.evidence import Evidence
from recsys.person import LIKED, Person

LEAST_PEERS = 2


@dataclass(frozen=True, slots=True)
class Friend:
    id: str
    name: str
    stars: float


@dataclass(frozen=True, slots=True)
class Crowd:
    """Strangers, who are counted and never named. At most one of the last three says how they are like the person."""

    liked: int
    total: int
    also_liked: str = ""  # the id of a place that they and the person liked
    share_tastes: bool = False  # each liked some place that the person liked
    care_about: str = ""  # an aspect that the person asked for, and on which they commented


@dataclass(frozen=True, slots=True)
class Social:
    friends: tuple[Friend, ...]  # all who rated it, the closest first
    peers: Crowd | None
    everyone: Crowd


class SocialExplainer:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._corpus = corpus = evidence.corpus
        self._user, self._place, self._stars = (corpus.reviews[name].to_numpy() for name in ("user", "place", "stars"))
        self._order = np.lexsort((corpus.reviews["date"].to_numpy().astype(np.int64), self._place))
        self._bounds = np.searchsorted(self._place[self._order], np.arange(len(corpus.places) + 1))

    def reviews(self, place: int) -> np.ndarray:
        """The place's reviews, oldest first."""
        return self._order[self._bounds[place] : self._bounds[place + 1]]

    def stars(self, place: int) -> np.ndarray:
        """The place's ratings."""
        stars = self._stars[self.reviews(place)]
        return stars[~np.isnan(stars)]

    def explain(self, place: int, person: Person, ratings: Mapping[int, float], cares: Iterable[str] = ()) -> Social:
        """`ratings` are the person's own by place row, and `cares` the aspects that they asked for."""
        me = self._corpus.user_rows.get(person.reviewer or "", NOBODY)
        raters = {user: stars for user, stars in self._raters(place).items() if user != me}
        links = self._corpus.friends
        friends = [
            user for user in links["friend"].to_numpy()[links["user"].to_numpy() == me].tolist() if user in raters
        ]
        # Reviews record no messages between friends, so closeness is the number of places that both have been to.
        friends.sort(key=lambda user: -np.isin(self._place[self._user == user], list(ratings)).sum())
        users = self._corpus.users
        named = tuple(Friend(users["id"].iat[user], users["name"].iat[user], raters.pop(user)) for user in friends)
        peers = self._by_taste(place, raters, ratings) or self._by_care(place, cares)
        return Social(named, peers, _crowd(self.stars(place).tolist()))

    def _raters(self, place: int) -> dict[int, float]:
        """Each reviewer's latest stars."""
        reviews = self.reviews(place)
        reviews = reviews[(self._user[reviews] != NOBODY) & ~np.isnan(self._stars[reviews])]
        return dict(zip(self._user[reviews].tolist(), self._stars[reviews].tolist(), strict=True))

    def _by_taste(self, place: int, raters: Mapping[int, float], ratings: Mapping[int, float]) -> Crowd | None:
        fans = {
            other: [user for user, theirs in self._raters(other).items() if theirs >= LIKED and user in raters]
            for other, stars in ratings.items()
            if stars >= LIKED and other != place
        }
        shared = max(fans, key=lambda other: len(fans[other]), default=None)
        if shared is not None and len(fans[shared]) >= LEAST_PEERS:
            return _crowd([raters[user] for user in fans[shared]], also_liked=self._corpus.places["id"].iat[shared])
        anyone = {user for users in fans.values() for user in users}
        return _crowd([raters[user] for user in anyone], share_tastes=True) if len(anyone) >= LEAST_PEERS else None

    def _by_care(self, place: int, cares: Iterable[str]) -> Crowd | None:
        tree = self._corpus.tree
        for subject in cares:
            if (node := tree.find(subject)) is not None:
                stars = self._stars[list(self._evidence.leanings(place, tree.under(node)))]
                if len(stars := stars[~np.isnan(stars)]) >= LEAST_PEERS:
                    return _crowd(stars.tolist(), care_about=subject)
        return None


def _crowd(stars: list[float], also_liked: str = "", share_tastes: bool = False, care_about: str = "") -> Crowd:
    return Crowd(sum(each >= LIKED for each in stars), len(stars), also_liked, share_tastes, care_about)
