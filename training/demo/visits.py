"""Who eats where, and when."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import TypeVar

from training.demo.diners import Diner
from training.demo.places import Place

FIRST_DAY = date(2023, 1, 5)
NEW_PLACES_OPEN = date(2026, 8, 1)
LAST_DAY = date(2026, 11, 30)
PULL_OF_A_FAVOURITE_CUISINE = 5

T = TypeVar("T")


@dataclass(frozen=True, eq=False, slots=True)
class Visit:
    diner: Diner
    place: Place
    day: date

    @property
    def rave(self) -> bool:
        return self.place.id in self.diner.raves


def weighted_sample(weights: dict[T, float], count: int, rng: Random) -> list[T]:
    """Without replacement, by Efraimidis and Spirakis: keep the largest u ** (1 / weight)."""
    return sorted(weights, key=lambda item: -(rng.random() ** (1 / weights[item])))[:count]


def suits(place: Place, diner: Diner) -> bool:
    return any(category in diner.cuisines for category in place.categories)


def plan_visits(diners: list[Diner], places: list[Place], rng: Random) -> list[Visit]:
    """Every visit, oldest first; nobody reviews a place twice."""
    established = [place for place in places if not place.early_reviews]
    visits = [
        Visit(diner, place, _day(FIRST_DAY, rng)) for diner in diners for place in _haunts(diner, established, rng)
    ]
    for place in places:
        curious = [diner for diner in diners if suits(place, diner) and 5 < diner.review_count < 18]
        visits += [
            Visit(diner, place, _day(NEW_PLACES_OPEN, rng)) for diner in rng.sample(curious, place.early_reviews)
        ]
    return sorted(visits, key=lambda visit: visit.day)


def _haunts(diner: Diner, places: list[Place], rng: Random) -> list[Place]:
    certain = [place for place in places if place.id in (*diner.raves, *diner.regular_at)]
    weights = {
        place: place.popularity * (PULL_OF_A_FAVOURITE_CUISINE if suits(place, diner) else 1)
        for place in places
        if place not in certain
        and place.id not in diner.never
        and (not diner.vegetarian or any(dish.vegetarian and not dish.drink for dish in place.menu))
    }
    return certain + weighted_sample(weights, max(0, diner.review_count - len(certain)), rng)


def _day(earliest: date, rng: Random) -> date:
    return earliest + timedelta(days=rng.randint(0, (LAST_DAY - earliest).days))
