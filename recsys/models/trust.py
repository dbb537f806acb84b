"""How much each review counts, so that copies and bursts of one-off praise or blame barely move a place."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from recsys.corpus import NOBODY, Corpus

COPY_LETTERS = 20  # two people may well both write a shorter text
WINDOW_DAYS = 14
SLACK = 3.0  # standard deviations by which a place may exceed what is expected of it


def trust(corpus: Corpus, stars: np.ndarray) -> np.ndarray:
    """A weight in (0, 1] for each review."""
    reviews = corpus.reviews
    users, places = reviews["user"].to_numpy(np.int64), reviews["place"].to_numpy(np.int64)
    if not len(reviews):
        return np.ones(0, np.float32)
    repeats = np.where(users == NOBODY, 1, _group_sizes(users, places))
    weights = 1 / np.maximum(repeats, _copies(corpus.texts, places))
    one_off = (users == NOBODY) | (_group_sizes(users) == repeats)
    dated = reviews["date"].notna().to_numpy()
    days = reviews["date"].to_numpy("datetime64[D]").view(np.int64)
    for extreme in (stars >= 4.5, stars <= 1.5):
        suspect = extreme & one_off
        burst = np.ones(len(reviews))
        burst[dated] = _bursts(places[dated], days[dated], suspect[dated])
        weights = np.minimum(weights, np.minimum(burst, _surplus(places, suspect, extreme, one_off)))
    return weights.astype(np.float32)


def _group_sizes(*keys: np.ndarray) -> np.ndarray:
    return pd.Series(keys[0]).groupby(list(keys), sort=False).transform("size").to_numpy()


def _copies(texts: pa.Array | pa.ChunkedArray, places: np.ndarray) -> np.ndarray:
    """How many reviews of its place have each review's opening, ignoring case, digits and punctuation."""
    openings = pc.utf8_lower(pc.utf8_slice_codeunits(texts, 0, 160))
    letters = pc.utf8_slice_codeunits(pc.replace_substring_regex(openings, r"\PL+", ""), 0, 100).to_pandas()
    return np.where(letters.str.len() >= COPY_LETTERS, _group_sizes(pd.factorize(letters)[0], places), 1)


def _discount(found: np.ndarray, expected: np.ndarray) -> np.ndarray:
    """1 up to what chance allows. Beyond it the group's total weight falls, since most of the group is then false."""
    allowed = expected + SLACK * np.sqrt(expected) + 2
    return np.minimum(1, allowed / np.maximum(found, 1)) ** 2


def _bursts(places: np.ndarray, days: np.ndarray, suspect: np.ndarray) -> np.ndarray:
    """Discounts suspects that crowd into a few weeks, beyond what the place's other reviews of those weeks suggest."""
    weights = np.ones(len(places))
    if not suspect.any() or np.ptp(days) < 6 * WINDOW_DAYS:
        return weights
    moments = places * 10**6 + days - days.min()

    def inside_and_outside(among: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        ordered, at = np.sort(moments[among]), moments[suspect]
        inside = np.searchsorted(ordered, at + WINDOW_DAYS, "right") - np.searchsorted(ordered, at - WINDOW_DAYS)
        return inside, np.bincount(places, among)[places[suspect]] - inside

    (found, earlier), (others, earlier_others) = inside_and_outside(suspect), inside_and_outside(~suspect)
    # A place that draws such reviews all year is held to its own proportion of them, not to the common one.
    ratio = np.maximum(suspect.sum() / max((~suspect).sum(), 1), earlier / (earlier_others + 2))
    weights[suspect] = _discount(found, (others + 1) * ratio)
    return weights


def _surplus(places: np.ndarray, suspect: np.ndarray, extreme: np.ndarray, one_off: np.ndarray) -> np.ndarray:
    """Discounts suspects, whatever their dates, where established reviewers are far less extreme about the place."""
    established = extreme & ~one_off
    if not established.any():
        return np.ones(len(places))
    # The established reviewers' count is itself a matter of chance, so it is taken at the top of its likely range.
    agreeing = np.bincount(places, established)
    expected = suspect.sum() / established.sum() * (agreeing + SLACK * np.sqrt(agreeing) + SLACK + 1)
    return np.where(suspect, _discount(np.bincount(places, suspect), expected)[places], 1)
