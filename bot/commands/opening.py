"""Opening the catalogue for a command that prints results."""

import sys

from recsys.guide import Guide


def open_guide() -> Guide:
    guide = Guide.open()
    if guide.demo:
        print("No catalogue is built, so this is the invented demo town. `whybot build` makes yours.", file=sys.stderr)
    return guide
