"""The catalogue and the people's database that all actions share, opened once for each home."""

import os
from functools import cache
from pathlib import Path

from recsys.guide import Guide
from recsys.home import home
from recsys.people import People
from recsys.people.database import URL_VARIABLE


def guide() -> Guide:
    return _guide(home())


def people() -> People:
    return _people(home(), os.environ.get(URL_VARIABLE))


@cache
def _guide(folder: Path) -> Guide:
    return Guide.open()


@cache
def _people(folder: Path, url: str | None) -> People:
    return People(url)
