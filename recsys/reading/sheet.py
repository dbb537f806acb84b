"""One of the operator's files, with its columns recognised."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from recsys.errors import WhybotError
from recsys.reading.headers import recognise
from recsys.reading.tables import read_table


@dataclass(frozen=True)
class Sheet:
    path: Path
    table: pd.DataFrame
    columns: Mapping[str, str]  # field to header

    @classmethod
    def read(cls, path: Path, kind: str, chosen: Mapping[str, str]) -> "Sheet":
        """`kind` is reviews, places or friends; `chosen` maps fields to the headers that the operator named."""
        table = read_table(path, lambda row: len(recognise(row, kind, chosen)))
        if table.empty and kind != "friends":
            raise WhybotError(f"{path} has no rows under a header. Export it again with its {kind}.")
        sheet = cls(path, table, recognise(table.columns, kind, chosen))
        for field, header in chosen.items():
            if field not in sheet.columns:
                raise WhybotError(f"{path} has no column '{header}'. {sheet._headers()}")
        return sheet

    def __getitem__(self, field: str) -> pd.Series:
        """A field's cells, all empty if the file lacks it."""
        if field in self.columns:
            return self.table[self.columns[field]]
        return pd.Series("", self.table.index, dtype=object)

    def require(self, *fields: str, prefix: str = "") -> None:
        """Refuse a file that has none of these fields."""
        if not self.columns.keys() & fields:
            raise WhybotError(
                f"I cannot tell which column of {self.path} holds the {fields[0]}. {self._headers()} "
                f"Name it with --column {prefix}{fields[0]}=HEADER."
            )

    def _headers(self) -> str:
        return f"Its columns are: {', '.join(header[:40] for header in self.table.columns[:30])}."
