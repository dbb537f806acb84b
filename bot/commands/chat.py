"""`whybot chat`."""

from typing import Annotated

import typer


def chat(
    user: Annotated[
        str | None, typer.Option(metavar="ID", help="Who is talking. A reviewer's id brings their history.")
    ] = None,
    json: Annotated[
        bool, typer.Option("--json", help='Read lines of {"user", "text"} and write one JSON reply for each.')
    ] = False,
) -> None:
    """Chat in the terminal."""
    from bot.channels import json_lines, terminal

    (json_lines if json else terminal).run(user)
