"""`whybot test`."""

from pathlib import Path
from typing import Annotated

import typer


def test(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files or folders of test stories and conversations; by default, whybot's own."),
    ] = None,
    catalogue: Annotated[
        bool, typer.Option("--catalogue", help="Hold the conversations on your catalogue instead of the demo.")
    ] = False,
) -> None:
    """Run Rasa's test stories, then whole conversations with the real actions."""
    from bot.testing.runner import run

    if not run(paths or [], own_catalogue=catalogue):
        raise typer.Exit(1)
