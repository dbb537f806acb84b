"""Hiding a catalogue's names from the intent model, which has never seen them."""

from collections.abc import Iterable, Mapping
from typing import Any

PLACE = "@place"  # stands for any place's name, in messages and in the examples under data/nlu
PLACE_MASKS = {"place": PLACE, "unknown_place": PLACE}


def masked(text: str, entities: Iterable[Mapping[str, Any]], masks: Mapping[str, str]) -> str:
    """The text with each entity whose kind is in `masks` replaced. Of two that overlap, the earlier wins."""
    pieces, done = [], 0
    for entity in sorted(entities, key=lambda entity: (entity["start"], -entity["end"])):
        if entity["entity"] in masks and entity["start"] >= done:
            pieces += [text[done : entity["start"]], masks[entity["entity"]]]
            done = entity["end"]
    return "".join(pieces) + text[done:]
