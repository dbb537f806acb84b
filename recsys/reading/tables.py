"""A file of any usual format to a table whose cells are as the file has them."""

import csv
import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

import pandas as pd
from bs4 import UnicodeDammit
from python_calamine import CalamineError

from recsys.errors import WhybotError

SEPARATORS = ",;\t|"
TITLE_LINES = 20  # how far down the header may stand
Fit = Callable[[Iterable[str]], int]  # how many of a row's cells are headers that we know


def read_table(path: Path, fit: Fit) -> pd.DataFrame:
    """The rows of a CSV, TSV, JSON, JSON Lines, Parquet or Excel file, gzipped or not, without the empty ones."""
    name = path.name.lower()
    suffix = Path(name.removesuffix(".gz")).suffix
    try:
        content = gzip.decompress(path.read_bytes()) if name.endswith(".gz") else path.read_bytes()
        if suffix == ".parquet":
            table = pd.read_parquet(io.BytesIO(content), dtype_backend="numpy_nullable")
        elif suffix in (".xlsx", ".xls", ".ods"):
            sheet = pd.read_excel(io.BytesIO(content), engine="calamine", header=None, dtype=str, na_filter=False)
            table = _under_header(sheet.to_numpy().tolist(), fit)
        elif suffix in (".json", ".jsonl", ".ndjson"):
            table = _from_json(_decode(content))
        else:
            table = _from_csv(_decode(content), fit)
    except OSError as error:
        raise WhybotError(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error
    except (ValueError, EOFError, zlib.error, CalamineError) as error:
        raise WhybotError(f"Cannot read {path}: {error}. Mend the file, or export it again as CSV.") from error
    table = table.astype(object).where(table.notna(), "").rename(columns=str)
    filled = [any(not isinstance(cell, str) or cell.strip() for cell in row) for row in table.to_numpy()]
    return table.loc[filled].reset_index(drop=True)


def read_lines(path: Path) -> list[str]:
    """The lines of a text file, empty ones included."""
    try:
        return [line.rstrip("\n") for line in io.StringIO(_decode(path.read_bytes()), newline=None)]
    except OSError as error:
        raise WhybotError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def _decode(content: bytes) -> str:
    return (UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or "").replace("\0", "")


def _from_json(text: str) -> pd.DataFrame:
    """One array of objects, or objects one after another."""
    decoder, records, position = json.JSONDecoder(), [], 0
    while position < len(text):
        if text[position].isspace():
            position += 1
        else:
            value, position = decoder.raw_decode(text, position)
            records += value if isinstance(value, list) else [value]
    if not all(isinstance(record, dict) for record in records):
        raise ValueError("each record must be a JSON object")
    return pd.DataFrame(records, dtype=object)


def _from_csv(text: str, fit: Fit) -> pd.DataFrame:
    top = text[:20_000].splitlines()[:TITLE_LINES]

    def merit(separator: str) -> tuple[int, int]:
        rows = [line.split(separator) for line in top]
        return max(map(fit, rows), default=0), len(rows[0]) if rows else 0

    csv.field_size_limit(2**31 - 1)
    separator, rows = max(SEPARATORS, key=merit), []
    try:
        for row in csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True):
            rows.append(row)
    except csv.Error as error:
        raise ValueError(f"a quotation mark in row {len(rows) + 1} is not closed, or not doubled") from error
    return _under_header(rows, fit)


def _under_header(rows: list[list[str]], fit: Fit) -> pd.DataFrame:
    if not any(map(any, rows)):
        raise ValueError("it is empty")
    merits = [(fit(row), any(row)) for row in islice(rows, TITLE_LINES)]
    start = merits.index(max(merits))
    header = [cell.strip() for cell in rows[start]]
    body = []
    for number, row in enumerate(rows[start + 1 :], start + 2):
        if fit(header) and any(cell.strip() for cell in row[len(header) :]):
            raise ValueError(f"row {number} has more cells than the header, so a separator in its text lacks quotes")
        if row != rows[start]:  # files that were joined end to end repeat their header
            body.append((row + [""] * len(header))[: len(header)])
    table = pd.DataFrame(body, columns=header, dtype=object)
    return table.loc[:, ~table.columns.duplicated()]
