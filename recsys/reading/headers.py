"""Which column holds which field."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

VOCABULARY: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())


def plain(header: object) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", str(header)).casefold()


def recognise(headers: Iterable[str], kind: str, chosen: Mapping[str, str]) -> dict[str, str]:
    """Field to header for a file of `kind`. The operator's choices come first, and no header serves twice."""
    free = {plain(header): header for header in reversed(list(headers))}
    found = {field: free.pop(plain(header)) for field, header in chosen.items() if plain(header) in free}
    for field, usual in VOCABULARY[kind].items():
        if field not in chosen and (name := next((name for name in map(plain, usual) if name in free), None)):
            found[field] = free.pop(name)
    return found
