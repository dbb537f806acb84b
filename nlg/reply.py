"""What the bot says in one turn, before a channel escapes it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class NamedPlace:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class CitedQuote:
    review_id: str
    place_id: str
    text: str


@dataclass(frozen=True, slots=True)
class GivenTip:
    place_id: str
    term: str
    advice: Literal["try", "avoid"]
    liked: int
    disliked: int


@dataclass(frozen=True, slots=True)
class Button:
    """Pressing it sends the payload, an ordinary sentence, as if the person had typed it."""

    title: str
    payload: str


@dataclass(frozen=True, slots=True)
class Reply:
    """The text, and as data whatever it lists, quotes and advises. `dataclasses.asdict` gives its JSON form."""

    text: str
    places: tuple[NamedPlace, ...] = ()
    quotes: tuple[CitedQuote, ...] = ()
    tips: tuple[GivenTip, ...] = ()
    buttons: tuple[Button, ...] = ()
