"""What a person wants tonight."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Request:
    """A request in the catalogue's own vocabulary. Empty, it asks for the best of everything."""

    categories: tuple[str, ...] = ()  # categories, or kinds that take in several; a place must be of one
    dishes: tuple[str, ...] = ()  # names in the aspect tree
    wishes: tuple[str, ...] = ()  # aspect names
    occasions: tuple[str, ...] = ()  # keys of Domain.occasions
    words: str = ""  # the rest, as "high chairs, not spicy"; matched against review text and attributes
    areas: tuple[str, ...] = ()
    price: str = ""  # "cheap", "affordable", "mid-priced", "upmarket" or "under 500"
    min_stars: float = 0.0
    diets: tuple[str, ...] = ()  # keys of Domain.diets
    without: tuple[str, ...] = ()  # categories, dishes and areas that were ruled out
    without_places: tuple[str, ...] = ()  # place ids
    like: str = ""  # the id of a place to resemble
    near: tuple[float, float] | None = None  # latitude and longitude
    unchecked: tuple[str, ...] = ()  # what was asked that this catalogue cannot check, in the person's words
