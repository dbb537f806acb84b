"""The opinions in any texts, with no catalogue."""

from collections.abc import Sequence
from typing import NamedTuple

from recsys.domains import Domain
from recsys.opinions import mining, placing

POLARITIES = {-1: "negative", 0: "neutral", 1: "positive"}


class Opinion(NamedTuple):
    start: int
    end: int
    term: str
    aspect: str | None  # None where the domain has no place for the term
    polarity: str
    confidence: float  # the chance that the polarity is right
    implicit: bool  # no term names the aspect, and `term` is the word that implies it


def find_opinions(texts: Sequence[str], domain: Domain) -> list[list[Opinion]]:
    """Each text's opinions, in their order."""
    tree, placed = placing.place(mining.mine(texts, domain), texts, domain, least_guessed=1)
    aspects = [*(tree.aspects[aspect] for aspect in tree.aspect_of), None]  # the last is for UNPLACED
    found: list[list[Opinion]] = [[] for _ in texts]
    columns = ("review", "start", "end", "term", "node", "polarity", "confidence", "implicit")
    for review, start, end, term, node, polarity, confidence, implicit in zip(
        *(placed[name].tolist() for name in columns), strict=True
    ):
        found[review].append(
            Opinion(start, end, term, aspects[node], POLARITIES[polarity], round(confidence, 3), implicit)
        )
    return found
