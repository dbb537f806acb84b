"""The restaurants, each with the hidden qualities that its reviews reveal."""

import re
from dataclasses import dataclass
from random import Random
from typing import Any

from training.demo.dishes import Dish, load_dishes
from training.demo.sources import read

MARKED_QUALITY = {"+": 1.2, "-": -0.8}
AREA_RADIUS_DEGREES = 0.004


@dataclass(frozen=True, eq=False, slots=True)
class Place:
    """A restaurant. Qualities run from about -1 (bad) to 1 (good)."""

    id: str
    name: str
    categories: tuple[str, ...]
    price: str
    address: str
    area: str
    latitude: float
    longitude: float
    hours: str
    tags: tuple[str, ...]
    occasions: tuple[str, ...]
    food: float
    menu: dict[Dish, float]
    aspects: dict[str, float]
    known_for: tuple[str, ...]
    popularity: float
    early_reviews: int  # the whole count for a newly opened place, else 0
    tallies: dict[Dish, tuple[int, int]]  # exactly how many like and dislike a dish, where that is planted


def load_places(rng: Random) -> list[Place]:
    town, dishes = read("town"), load_dishes()
    return [_place(entry, town, dishes, rng) for entry in read("places")]


def _place(entry: dict[str, Any], town: dict[str, Any], dishes: dict[str, Dish], rng: Random) -> Place:
    area, style = town["areas"][entry["area"]], town["styles"][entry["style"]]
    food, traits = entry["food"], entry["traits"]
    return Place(
        id=entry.get("id") or re.sub(r"\W+", "-", entry["name"].lower().replace("'", "")),
        name=entry["name"],
        categories=tuple(entry["categories"].split("|")),
        price=entry["price"],
        address=f"{rng.randint(2, 240)} {rng.choice(area['streets'])}",
        area=entry["area"],
        latitude=round(area["latitude"] + rng.uniform(-1, 1) * AREA_RADIUS_DEGREES, 5),
        longitude=round(area["longitude"] + rng.uniform(-1, 1) * AREA_RADIUS_DEGREES, 5),
        hours=rng.choice(style["hours"]),
        tags=(*style["tags"], *town["price_tags"][entry["price"]]),
        occasions=(*style["occasions"], *entry.get("occasions", ()), *entry.get("occasions", ())),
        food=food,
        menu={dishes[item.rstrip("+-")]: MARKED_QUALITY.get(item[-1], rng.gauss(food, 0.15)) for item in entry["menu"]},
        aspects={aspect: rng.gauss(0.15 + food / 2, 0.2) for aspect in town["aspects"]} | traits,
        known_for=tuple(traits),
        popularity=entry.get("popularity", rng.uniform(0.8, 1.3)),
        early_reviews=entry.get("early_reviews", 0),
        tallies={dishes[name]: tuple(counts) for name, counts in entry.get("tallies", {}).items()},
    )
