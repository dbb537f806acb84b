"""From the best-scoring places to a list that is not three of a kind."""

from collections.abc import Callable

import numpy as np
import pandas as pd

SAME_CHAIN = 1.5  # what a second branch loses, in units of the score
BARRED = 1e6  # and a third: it is listed only when nothing else is left
TOO_ALIKE = 0.8  # the likeness from which a place starts to lose
TWIN = 0.4  # what it loses at a likeness of 1
EXPLORE_EVERY = 3  # positions
EXPLORE_CHANCE = 1 / 3
EXPLORE_WITHIN = 0.2  # of the best remaining score
LOOK_AHEAD = 30


def chains(places: pd.DataFrame) -> np.ndarray:
    """A number for each place, shared by a chain's branches: names alike but for a trailing location or number."""
    keys = []
    heads = places["name"].str.split(r"\s[-–—|@]\s|[(,#]", n=1, regex=True).str[0]
    columns = (heads, places["area"], places["city"])
    for name, *locations in zip(*(_words(column) for column in columns), strict=True):
        for location in locations:
            if 0 < len(location) < len(name) and name[-len(location) :] == location:
                name = name[: -len(location)]
        keys.append(" ".join(name))
    named = pd.Series(keys, places.index)
    return pd.factorize(named.mask(named == "", "#" + places["id"]))[0]


def _words(names: pd.Series) -> pd.Series:
    return names.str.casefold().str.replace(r"['’]", "", regex=True).str.findall(r"\w+")


def best(scores: np.ndarray, rows: np.ndarray, n: int) -> np.ndarray:
    """The n highest-scoring of some rows, in order; ties go to the earlier row."""
    if len(rows) > n:
        rows = rows[scores[rows] >= np.partition(scores[rows], -n)[-n]]
    return rows[np.argsort(-scores[rows], kind="stable")[:n]]


def diversify(
    scores: np.ndarray,
    rows: np.ndarray,
    n: int,
    chain: np.ndarray,
    likeness: Callable[[np.ndarray, np.ndarray], np.ndarray],
    seed: int,
) -> list[tuple[int, str]]:
    """Up to n of the rows, each with what placed it. The best place always leads."""
    reach = n + LOOK_AHEAD
    while len(np.unique(chain[top := best(scores, rows, reach)])) < n and reach < len(rows):
        reach *= 4
    # Seeded by the leader too, so that one seed does not explore at the same position of every list.
    random = np.random.default_rng([seed % 2**32, *top[:1]])
    branches, alike, left = np.zeros(len(top), int), np.zeros(len(top)), np.ones(len(top), bool)
    chosen: list[tuple[int, str]] = []
    for position in range(1, min(n, len(top)) + 1):
        losses = np.array([0, SAME_CHAIN, BARRED])[np.minimum(branches, 2)] + TWIN * alike
        merit = np.where(left, scores[top] - losses, -np.inf)
        pick, placed_by = int(merit.argmax()), "variety"
        close = np.flatnonzero(merit >= merit[pick] - EXPLORE_WITHIN)
        if position % EXPLORE_EVERY == 0 and len(close) > 1 and random.random() < EXPLORE_CHANCE:
            pick, placed_by = int(random.choice(close[close != pick])), "exploration"
        passed_over = scores[top[pick]] < scores[top[left]].max()
        chosen.append((int(top[pick]), placed_by if passed_over else "score"))
        left[pick] = False
        branches += chain[top] == chain[top[pick]]
        alike = np.maximum(alike, (likeness(top, top[[pick]])[:, 0] - TOO_ALIKE) / (1 - TOO_ALIKE))
    return chosen
