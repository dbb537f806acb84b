"""What a person wants tonight."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Request:
    """A request in the catalogue's own vocabulary. Empty, it asks for the best of everything."""

    categories: tuple[str, ...] = ()  # as in places.categories; a place must have one of them
    dishes: tuple[str, ...] = ()  # names in the aspect tree
    wishes: tuple[str, ...] = ()  # aspect names
    occasions: tuple[str, ...] = ()  # keys of Domain.occasions
    words: str = ""  # the rest of what was asked, matched against review text and attributes
    areas: tuple[str, ...] = ()
    price: str = ""  # "cheap", "mid-priced" or "upmarket"
    min_stars: float = 0.0
    diets: tuple[str, ...] = ()  # keys of Domain.diets
    without: tuple[str, ...] = ()  # categories, dishes and areas that were ruled out
    without_places: tuple[str, ...] = ()  # place ids
    like: str = ""  # the id of a place to resemble
    near: tuple[float, float] | None = None  # latitude and longitude
    unchecked: tuple[str, ...] = ()  # what was asked that this catalogue cannot check, in the person's words
