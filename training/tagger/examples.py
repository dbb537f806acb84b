"""A labelled sentence, and files of them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    polarity: int | None  # None where the labellers saw a conflict
    cue: bool = False  # a word that voices an opinion, and no term


class Example(NamedTuple):
    text: str
    spans: list[Span]
    convention: str = "house"  # sets disagree on what a term is; the teacher is told whose rules apply
    quotable: bool | None = None


def save(examples: Iterable[Example], path: Path) -> None:
    path.write_text(json.dumps(list(examples)))


def load(path: Path) -> list[Example]:
    rows = json.loads(path.read_text())
    return [Example(text, [Span(*span) for span in spans], *rest) for text, spans, *rest in rows]
