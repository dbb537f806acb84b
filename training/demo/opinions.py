"""What a diner thought of a visit, and the stars that follow from it."""

from dataclasses import dataclass
from random import Random

from training.demo.dishes import Dish
from training.demo.visits import Visit, suits, weighted_sample

FOOD = "food"
NEUTRAL_BAND = 0.07


@dataclass(frozen=True, slots=True)
class Opinion:
    subject: Dish | str  # a dish or an aspect
    polarity: int  # 1, 0 or -1


def plant_opinions(visits: list[Visit], rng: Random) -> dict[Visit, list[Opinion]]:
    """Deal out each place's tallies among its visitors."""
    planted: dict[Visit, list[Opinion]] = {visit: [] for visit in visits}
    for place in dict.fromkeys(visit.place for visit in visits):
        for dish, (liked, disliked) in place.tallies.items():
            guests = [visit for visit in visits if visit.place is place and _would_order(visit, dish)]
            critics = rng.sample([visit for visit in guests if not visit.rave], disliked)
            fans = {visit: 20.0 if visit.rave and not planted[visit] else 1.0 for visit in guests}
            for visit in critics:
                planted[visit].append(Opinion(dish, -1))
                del fans[visit]
            for visit in weighted_sample(fans, liked, rng):
                planted[visit].append(Opinion(dish, 1))
    return planted


def form_opinions(visit: Visit, planted: list[Opinion], count: int, rng: Random) -> list[Opinion]:
    """About `count` opinions, on the food first and then on the rest."""
    diner, place = visit.diner, visit.place
    mood = rng.gauss(0, 0.25) + diner.generosity + (0.15 if suits(place, diner) else -0.08)
    dish_count = sum(rng.random() < 0.45 for _ in range(count))
    eaten = planted if place.tallies else _taste(visit, dish_count, mood, rng)
    if not eaten and (count == 1 or rng.random() < 0.8):
        eaten = [Opinion(FOOD, 1 if place.tallies else _polarity(place.food + mood, rng))]
    salience = {
        aspect: (1.0 + 12 * (aspect in diner.cares) / len(diner.cares)) * (4 if aspect in place.known_for else 1)
        for aspect in place.aspects
    }
    noticed = [
        Opinion(aspect, _polarity(place.aspects[aspect] + mood / 2, rng))
        for aspect in weighted_sample(salience, max(0, count - len(eaten)), rng)
    ]
    return [opinion for opinion in eaten + noticed if opinion.polarity > 0 or not visit.rave]


def award_stars(visit: Visit, opinions: list[Opinion], rng: Random) -> int:
    """A weighted mean of the opinions, kept within what the text could justify."""
    if visit.rave:
        return 5
    weights = [_weight(visit, opinion) for opinion in opinions]
    mean = sum(weight * opinion.polarity for weight, opinion in zip(weights, opinions, strict=True)) / sum(weights)
    stars = round(2.8 + 1.55 * mean + 0.75 * (visit.place.food - 0.4) + visit.diner.generosity + rng.gauss(0, 0.25))
    lowest = 4 if mean > 0.6 else 3 if mean > 0.1 else 2 if mean > -0.5 else 1
    complaints = sum(opinion.polarity < 0 for opinion in opinions)
    highest = 5 if mean > 0.5 and complaints < 2 else 4 if mean > 0 else 3 if mean > -0.6 else 2
    return max(lowest, min(highest, stars))


def _taste(visit: Visit, count: int, mood: float, rng: Random) -> list[Opinion]:
    menu, loves = visit.place.menu, visit.diner.loves
    appeal = {
        dish: (2.5 if quality > 1 else 1) * (5 if dish.family == loves else 1) * (0.6 if dish.drink else 1)
        for dish, quality in menu.items()
        if _would_order(visit, dish)
    }
    return [
        Opinion(dish, _polarity(menu[dish] + mood + (0.4 if dish.family == loves else 0), rng))
        for dish in weighted_sample(appeal, count, rng)
    ]


def _would_order(visit: Visit, dish: Dish) -> bool:
    return dish.vegetarian or not visit.diner.vegetarian


def _polarity(quality: float, rng: Random) -> int:
    felt = rng.gauss(quality, 0.42)
    return (felt > NEUTRAL_BAND) - (felt < -NEUTRAL_BAND)


def _weight(visit: Visit, opinion: Opinion) -> float:
    if isinstance(opinion.subject, Dish):
        return 0.7 if opinion.subject.drink else 2
    return 3 if opinion.subject == FOOD else 1.8 if opinion.subject in visit.diner.cares else 0.8
