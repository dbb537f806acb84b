"""Makes the town and writes it as three CSV files."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from training.demo.diners import befriend, load_diners
from training.demo.opinions import award_stars, form_opinions, plant_opinions
from training.demo.places import Place, load_places
from training.demo.prose import Writer
from training.demo.visits import Visit, plan_visits

DEMO_FOLDER = Path(__file__).parents[2] / "data" / "demo"
SEED = 7

Row = dict[str, object]


def write_town(folder: Path, seed: int) -> None:
    rng = Random(seed)
    places, diners = load_places(rng), load_diners(rng)
    friendships = sorted(pair for a, b in befriend(diners, rng) for pair in ((a.id, b.id), (b.id, a.id)))
    visits = plan_visits(diners, places, rng)
    _write(folder / "places.csv", map(_place_row, places))
    _write(folder / "friends.csv", ({"user_id": user, "friend_id": friend} for user, friend in friendships))
    _write(folder / "reviews.csv", _review_rows(visits, rng, Writer(Random(seed))))


def _place_row(place: Place) -> Row:
    return {
        "place_id": place.id,
        "name": place.name,
        "categories": "|".join(place.categories),
        "price": place.price,
        "address": place.address,
        "area": place.area,
        "latitude": place.latitude,
        "longitude": place.longitude,
        "hours": place.hours,
    }


def _review_rows(visits: list[Visit], rng: Random, writer: Writer) -> Iterator[Row]:
    planted = plant_opinions(visits, rng)
    for number, visit in enumerate(visits, start=1):
        opinions = form_opinions(visit, planted[visit], rng.randint(*writer.opinion_range(visit)), rng)
        stars = award_stars(visit, opinions, rng)
        yield {
            "review_id": f"r{number:04}",
            "place_id": visit.place.id,
            "user_id": visit.diner.id,
            "user_name": visit.diner.name,
            "stars": stars,
            "date": visit.day.isoformat(),
            "text": writer.review(visit, opinions, stars),
        }


def _write(path: Path, rows: Iterable[Row]) -> None:
    first, *rest = rows
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(first), lineterminator="\n")
        table.writeheader()
        table.writerows([first, *rest])
