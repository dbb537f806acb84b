"""Placing terms that hold no listed word: by what they mean, and by how reviewers write around them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from recsys.encoder import embed
from recsys.opinions.listing import Listing

ALIKE = 0.72  # cosine from which a term means what a listed one does
AKIN = 0.55  # and from which a dish goes beside its nearest listed one, not at the top of the menu
SURE = 0.7  # mean chance, over a term's mentions, from which its contexts are those of a dish
LEAST_EXAMPLES = 200  # of dishes and of other terms, to learn their contexts from
MOST_EXAMPLES = 20_000


def guess(terms: Sequence[str], dishlike: np.ndarray, listing: Listing) -> list[tuple[int | None, bool]]:
    """For each term the listed node to hang it under, None when unsure, and whether it is a dish."""
    if not terms:
        return []
    listed = np.array(list(listing.nodes.values()))
    spelt = [
        " ".join(words) if listing.folder.words(listing.names[node]) != words else listing.names[node]
        for words, node in listing.nodes.items()
    ]
    likeness = embed(terms) @ embed(spelt).T
    choices = np.array([listing.is_choice(node) for node in listed])
    guesses: list[tuple[int | None, bool]] = []
    for row, chance in zip(likeness, dishlike, strict=True):
        if chance >= SURE and choices.any() and (choices[row.argmax()] or row.max() < AKIN):
            nearest = int(np.where(choices, row, -1).argmax())
            line = [int(listed[nearest])]
            while listing.parents[line[-1]] >= 0:
                line.append(listing.parents[line[-1]])
            aspect = next(
                node
                for node in line
                if listing.names[node] in listing.numbers and not hasattr(listing.entries[node], "also")
            )
            guesses.append((aspect if row[nearest] >= AKIN else line[-1], True))
        else:
            guesses.append((int(listed[row.argmax()]) if row.max() >= ALIKE else None, False))
    return guesses


def dish_chances(mentions: pd.DataFrame, texts: Sequence[str], is_dish: pd.Series, asked: pd.Series) -> pd.Series:
    """For the mentions of the mask `asked`, the chance that a dish stands there, judged by the words on each side.

    It is learned from the mentions for which `is_dish` is 1 or 0, so it follows the corpus's own way of speaking.
    """
    groups = [mentions[is_dish == answer] for answer in (0, 1)]
    if min(map(len, groups)) < LEAST_EXAMPLES or not asked.any():
        return pd.Series(np.nan, mentions.index[asked])
    from sklearn.feature_extraction import FeatureHasher
    from sklearn.linear_model import LogisticRegression

    def features(rows: pd.DataFrame) -> object:
        spans = rows[["review", "sentence_start", "start", "end", "sentence_end"]].to_numpy().tolist()
        around = (
            _context(texts[at][opening:start], texts[at][end:closing]) for at, opening, start, end, closing in spans
        )
        return FeatureHasher(2**18, input_type="string").transform(around)

    examples = pd.concat(group.sample(min(len(group), MOST_EXAMPLES), random_state=0) for group in groups)
    model = LogisticRegression(solver="liblinear", class_weight="balanced", random_state=0)
    model.fit(features(examples), is_dish[examples.index])
    return pd.Series(model.predict_proba(features(mentions[asked]))[:, 1], mentions.index[asked])


def _context(before: str, after: str) -> list[str]:
    left, right = ["^", *before.lower().split()][-4:], [*after.lower().split(), "$"][:4]
    near = [f"<{' '.join(left[-size:])}" for size in (1, 2)] + [f">{' '.join(right[:size])}" for size in (1, 2)]
    return near + [word.strip(".,!") for word in left + right]
