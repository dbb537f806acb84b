"""`whybot evaluate`."""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer


def evaluate(
    people: Annotated[int, typer.Option(min=1, help="The most reviewers to test on.")] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="Chooses the reviews that are held out.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object instead of tables.")] = False,
) -> None:
    """Measure the ranker on your own reviews: refit it without a fifth of them, and test on those."""
    from bot.commands.opening import open_guide
    from recsys.evaluation.accuracy import accuracy
    from recsys.evaluation.trial import Trial

    def announce(step: str) -> None:
        print(f"{step}…", file=sys.stderr)

    guide = open_guide()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        extra = list(guide.ranker.models)
        trial = Trial.prepare(guide.corpus, Path(folder), people=people, seed=seed, extra=extra, progress=announce)
        announce("Measuring")
        tables = list(accuracy(trial))
    if as_json:
        print(json.dumps({table.name: {"note": table.note, "rows": asdict(table)["rows"]} for table in tables}))
        return
    for table in tables:
        print(f"{table.name.capitalize()}\n{table.note}")
        lines = [["", *row] for row in list(table.rows.values())[:1]]
        lines += [[name, *map(str, row.values())] for name, row in table.rows.items()]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            print("  " + "  ".join(map(str.ljust, line, widths)).rstrip())
        print()
    print("In brackets: 95% bootstrap intervals.")
