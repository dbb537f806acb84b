"""Reads the YAML files that the town is made from."""

from pathlib import Path
from typing import Any

import yaml


def read(name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_text(encoding="utf-8"))
