"""The catalogue and the people's database that all actions share, opened once for each home."""

from functools import cache
from pathlib import Path

from recsys.guide import Guide
from recsys.home import home
from recsys.people import People


def guide() -> Guide:
    return _guide(home())


def people() -> People:
    return _people(home())


@cache
def _guide(folder: Path) -> Guide:
    return Guide.open()


@cache
def _people(folder: Path) -> People:
    return People()
