"""Misspellings that a corpus itself reveals: "biriyani" beside a thousand times "biryani"."""

from collections import Counter
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from recsys.opinions.folding import singular
from recsys.runtime import tokenizer

SHORTEST = 6  # among shorter words, one letter too often makes another word
RARER = 5  # how many times rarer than the right spelling a misspelling must be


def corrections(counts: Counter[str], listed: Collection[str]) -> dict[str, str]:
    """Rare words to the common or listed word that is one slip away. English and listed words stay as they are."""
    english = {singular(word) for word in tokenizer().get_vocab()}
    right = {word: counts[word] + (RARER if word in listed else 0) for word in sorted({*counts, *listed})}
    targets = [word for word, count in right.items() if count >= RARER and len(word) >= SHORTEST - 1]
    found = {}
    for word, count in counts.items():
        if len(word) >= SHORTEST and word not in listed and word not in english:
            near = process.extract(word, targets, scorer=OSA.distance, score_cutoff=1)
            best = max((other for other, _, _ in near if other[0] == word[0]), key=right.__getitem__, default=word)
            if best != word and right[best] >= RARER * count:
                found[word] = best
    return found
