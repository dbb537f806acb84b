"""Getting ready for the first message."""

import gc
import logging
import sys

from actions.services import guide, people
from bot.agent import load_bot


def start() -> None:
    """Open everything now, so that a broken home stops the command instead of failing each turn."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    people()
    if guide().demo:
        print(
            "No catalogue is built yet, so this is the demo, an invented town. `whybot build REVIEWS` loads yours.",
            file=sys.stderr,
        )
    load_bot()
    gc.freeze()  # what is loaded stays for good: spare the collector from walking it in the middle of a turn
