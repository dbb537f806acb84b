"""Who is asking."""

from collections.abc import Mapping
from dataclasses import dataclass, field

LIKED = 4.0  # stars from which a visit counts as liked


@dataclass(frozen=True, slots=True)
class Person:
    """What is known of someone apart from tonight's request. With every field empty, a stranger."""

    reviewer: str | None = None  # their id in the reviews, which brings their history and friends
    ratings: Mapping[str, float] = field(default_factory=dict)  # place id to stars; overrides their reviews
    likes: tuple[str, ...] = ()  # standing tastes: categories, or names in the aspect tree
    dislikes: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()  # keys of Domain.diets
