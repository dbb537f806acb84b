"""`whybot predict`."""

import csv
import sys
from pathlib import Path
from typing import Annotated

import typer

from recsys.errors import WhybotError


def predict(pairs: Annotated[Path, typer.Argument(help="A CSV of user,place, by their ids.")]) -> None:
    """Estimate the stars that each user would give each place, as a CSV of user,place,rating."""
    from bot.commands.opening import open_guide

    users, places = _read(pairs)
    guide = open_guide()
    for kind, ids, known in (("user", users, guide.corpus.user_rows), ("place", places, guide.corpus.place_rows)):
        if unknown := [each for each in ids if each not in known]:
            print(
                f"In {len(unknown):,} of {len(ids):,} rows the {kind} is unknown (such as '{unknown[0]}') and is "
                "taken to be an average one.",
                file=sys.stderr,
            )
    stars = (f"{each:.3f}" for each in guide.ranker.predict(users, places))
    rows = zip(users, places, stars, strict=True)
    csv.writer(sys.stdout, lineterminator="\n").writerows([("user", "place", "rating"), *rows])


def _read(path: Path) -> tuple[list[str], list[str]]:
    """The two columns by their usual headers; with no header, the only two that there are."""
    from recsys.reading.headers import recognise
    from recsys.reading.tables import read_lines

    lines = [line for line in read_lines(path) if line.strip()]
    if not lines:
        raise WhybotError(f"{path} is empty. Give it the header user,place and a pair of ids on each line.")
    try:
        table = csv.reader(lines, delimiter=max(",;\t", key=lines[0].count), skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in table]
    except csv.Error as error:
        raise WhybotError(f"{path} cannot be read as a CSV of user,place: {error}. Export it again.") from error
    headers = recognise(rows[0], "reviews", {})
    if {"user", "place"} <= headers.keys():
        user, place = (rows[0].index(headers[field]) for field in ("user", "place"))
        rows = rows[1:]
    elif len(rows[0]) == 2 and not {"user", "place"} & headers.keys():
        user, place = 0, 1
    else:
        raise WhybotError(f"I cannot tell which columns of {path} hold the ids. Give it the header user,place.")
    if short := [row for row in rows if len(row) <= max(user, place)]:
        raise WhybotError(f"In {path}, the row '{','.join(short[0])[:80]}' lacks a user or a place. Give it both.")
    return [row[user] for row in rows], [row[place] for row in rows]
