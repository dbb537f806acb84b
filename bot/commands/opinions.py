"""`whybot opinions`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.commands.build import DOMAIN_HELP


def opinions(
    file: Annotated[Path, typer.Argument(help="A text file with a review or a sentence on each line.")],
    domain: Annotated[str, typer.Option(help=DOMAIN_HELP)] = "restaurants",
) -> None:
    """Print the opinions in each line of a file, as a line of JSON."""
    from recsys.domains import Domain
    from recsys.opinions.finding import find_opinions
    from recsys.reading.tables import read_lines

    for found in find_opinions(read_lines(file), Domain.load(domain)):
        print(json.dumps({"opinions": [opinion._asdict() for opinion in found]}))
