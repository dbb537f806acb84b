"""The diners: their tastes, their voices and their friendships."""

from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Any

from training.demo.sources import read

MOST_REVIEWS = 35
CIRCLE_SIZE = 9
FRIENDSHIP_WITHIN_CIRCLE = 0.55
FRIENDSHIP_ACROSS_CIRCLES = 0.002


@dataclass(frozen=True, eq=False, slots=True)
class Diner:
    id: str
    name: str
    circle: int | None  # None for someone with no friends here
    cuisines: list[str]
    cares: list[str]
    loves: str  # a family of dishes
    vegetarian: bool
    generosity: float
    voice: str
    partner: str
    review_count: int
    raves: tuple[str, ...] = ()  # places given five stars
    regular_at: tuple[str, ...] = ()
    never: tuple[str, ...] = ()


def load_diners(rng: Random) -> list[Diner]:
    source = read("diners")
    cast = source["cast"]
    handles = [*cast, *source["handles"].split()]
    diners = []
    for number, handle in enumerate(handles):
        circle = cast.get(handle, {}).get("circle", number // CIRCLE_SIZE)
        diners.append(replace(_diner(handle, circle, source, rng), **cast.get(handle, {})))
    return diners


def _diner(handle: str, circle: int | None, source: dict[str, Any], rng: Random) -> Diner:
    taste = source["tastes"][(circle or 0) % len(source["tastes"])]
    other = rng.choice(source["tastes"])
    return Diner(
        id=handle,
        name=f"{handle.title()} {rng.choice(source['initials'])}.",
        circle=circle if rng.random() > 0.08 else None,
        cuisines=[*rng.sample(taste["cuisines"], 3), rng.choice(other["cuisines"])],
        cares=[*rng.sample(taste["cares"], 2), rng.choice(other["cares"])],
        loves=rng.choice(taste["loves"]),
        vegetarian=rng.random() < taste.get("vegetarians", 0.03),
        generosity=rng.gauss(0, 0.2),
        voice=rng.choice(taste["voices"]),
        partner=rng.choice(source["partners"]),
        review_count=min(MOST_REVIEWS, 1 + int(rng.gammavariate(1.6, 7.1))),
    )


def befriend(diners: list[Diner], rng: Random) -> list[tuple[Diner, Diner]]:
    """Each friendship once. Members of the cast who share a circle are always friends."""
    cast = read("diners")["cast"]

    def chance(one: Diner, other: Diner) -> float:
        if one.circle != other.circle:
            return FRIENDSHIP_ACROSS_CIRCLES
        return 1 if one.id in cast and other.id in cast else FRIENDSHIP_WITHIN_CIRCLE

    sociable = [diner for diner in diners if diner.circle is not None]
    return [pair for pair in combinations(sociable, 2) if rng.random() < chance(*pair)]
