"""Cells as people write them to texts, stars, dates, prices and lists."""

import html
import re
import unicodedata
from collections.abc import Mapping

import numpy as np
import pandas as pd

from recsys.errors import WhybotError
from recsys.reading.headers import VOCABULARY

NUMBER = r"^(?!#)\D*?(-?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?)"  # the first in a cell, unless that is an error such as #DIV/0!
STRAYS = 0.02  # up to this share of ratings above a scale are slips, and do not make it a larger scale


def text(cell: object) -> str:
    """A cell as clean text. Lists and mappings, as JSON has them, are written out."""
    if isinstance(cell, Mapping):
        return "; ".join(f"{key} {text(value)}" for key, value in cell.items())
    if isinstance(cell, list | np.ndarray):
        return ", ".join(map(text, cell))
    written = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), str(cell))
    if not written.isascii():
        written = unicodedata.normalize("NFC", written.encode(errors="replace").decode()).replace("\xa0", " ")
    return written.replace("\r\n", "\n").replace("\0", "").strip()


def line(cell: object) -> str:
    return " ".join(text(cell).replace("\n", ", ").split())


def names(cell: object) -> list[str]:
    """The entries of "Thai, Bars", "Thai|Bars" or a JSON list; of a mapping, the keys that hold."""
    if isinstance(cell, Mapping):
        return [name for key, value in cell.items() for name in _attribute(key, value)]
    if isinstance(cell, list | np.ndarray):
        entries = list(map(line, cell))
    else:
        written = line(cell)
        entries = [entry.strip(" []'\"") for entry in re.split(r"\|" if "|" in written else "[,;]", written)]
    return [entry for entry in dict.fromkeys(entries) if entry and entry != "None"]


def _attribute(key: str, value: object) -> list[str]:
    """Yelp's attributes: `GoodForKids: True`, `NoiseLevel: u'quiet'`, `Ambience: "{'casual': True}"`."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower()
    written = re.sub(r"\bu'|'", "", str(value))
    if written.startswith("{"):
        return [f"{name} {inner}" for inner in re.findall(r"(\w+): True", written)]
    if written.lower() in ("false", "none", "no", ""):
        return []
    return [name if written == "True" else f"{name} {written.replace('_', ' ')}"]


def numbers(cells: pd.Series) -> pd.Series:
    written = _figures(cells).str.replace(
        r"^\(([\d.,]+)\)$|^([\d.,]+)-$", r"-\1\2", regex=True
    )  # as accountants negate
    return pd.to_numeric(written.str.extract(NUMBER, re.ASCII)[0].str.replace(",", "."))


def _figures(cells: pd.Series) -> pd.Series:
    """Cells in lower case, with plain digits and minus signs."""
    return cells.map(text).str.normalize("NFKC").str.lower().str.replace(r"^[−–]", "-", regex=True)


def stars(cells: pd.Series) -> pd.Series:
    """Ratings from 1 to 5, NaN where there is none. Reads "4,5", "4/5", "★★★★", scales of 10 and 100, and likes."""
    written = _figures(cells)
    value = numbers(written).fillna(written.str.count("[★⭐]").replace(0, np.nan))
    likes = written.map(VOCABULARY["likes"])
    if likes.count() > value.count():
        return 1 + 4 * likes
    if set(value.dropna()) == {0, 1}:
        return 1 + 4 * value
    stated = pd.to_numeric(written.str.extract(r"\d\s*(?:/|out of|of)\s*(\d+)")[0]).replace(0, np.nan)
    bare = value[stated.isna()].dropna()
    top = next((top for top in (5, 10) if (bare > top).sum() <= STRAYS * len(bare)), 100)
    scaled = 5 * value / stated.fillna(top)
    return scaled.where((scaled > 0) & (scaled <= 5)).clip(lower=1)


def dates(cells: pd.Series, day_first: bool | None) -> pd.Series:
    """Dates in any usual spelling, Unix time or a spreadsheet's day number; NaT where there is none."""
    written = _figures(cells).str.upper()
    parts = written.str.extract(r"^(\d\d?)[-/. ]+(\d\d?)[-/., ]+(\d{4}|\d\d)\b").astype(float).dropna()
    if day_first is None:
        day_first = bool((parts[0] > 12).any())
        if day_first == (parts[1] > 12).any() and len(unclear := parts[(parts[0] != parts[1]) & (parts[0] <= 12)]):
            raise WhybotError(
                f"I cannot tell day from month in dates such as {written[unclear.index[0]]}. "
                "Add --day-first or --month-first."
            )
    count = pd.to_numeric(written.where(written.str.fullmatch(r"(\d{5}|\d{9,13})(\.\d+)?"), "")).astype(float)
    seconds = count.where(count < 1e11, count / 1000).where(count > 1e5, (count - 25569) * 86400)
    parsed = pd.to_datetime(seconds.dropna().round().astype(np.int64), unit="s", errors="coerce").reindex(cells.index)
    # Asked for the day first, pandas would also turn 2020-01-02 into February. Nor may it guess a missing year.
    short = written.index.isin(parts.index)
    for rows, first in ((short, day_first), (~short & count.isna() & written.str.contains(r"\d{4}|-\d\d$"), False)):
        found = pd.to_datetime(written[rows], format="mixed", dayfirst=first, errors="coerce", utc=True)
        parsed[rows] = found.dt.tz_localize(None)
    return parsed.dt.normalize()


def price_levels(cells: pd.Series) -> pd.Series:
    """Levels from 1 to 4, out of "$$", words, levels or amounts. Amounts are cut at the file's own quantiles."""
    written = _figures(cells)
    level = written.str.extract(r"^([$€£₹¥]{1,4})(?:\s*-\s*[$€£₹¥]+)?$")[0].str.len().astype(float)
    level = level.fillna(written.map(VOCABULARY["prices"]))
    amount = numbers(written.str.replace(r"(?<=\d)[,. '](?=\d{3}\b)", "", regex=True))
    if not amount.dropna().isin([1, 2, 3, 4]).all():
        amount = 1 + np.sum([amount > amount.quantile(cut) for cut in (0.3, 0.7, 0.9)], axis=0) + 0 * amount
    return level.fillna(amount)
