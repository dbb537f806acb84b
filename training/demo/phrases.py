"""Turns the patterns in phrases/ into sentences, repeating itself as little as it can.

A bank maps tags to patterns, one a line. A pattern is open to a review that carries its tag; every review carries
`any`. In a pattern, `(a|b)` is a choice and `$name` is a blank.
"""

import re
from collections import Counter
from random import Random
from string import Template

from training.demo.sources import read

Bank = dict[str, str]

CHOICE = re.compile(r"\(([^()]*)\)")
DRAFTS = 12


class Phrasebook:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._uses: Counter[str] = Counter()
        self._patterns_in_review: dict[str, str] = {}  # each with the sentence made from it
        self._clashes = {tag: re.compile(rf"\b({'|'.join(words)})\b") for tag, words in read("phrases/clashes").items()}

    def expand(self, pattern: str) -> str:
        return CHOICE.sub(lambda choice: self._rng.choice(choice[1].split("|")), pattern)

    def start_review(self) -> None:
        self._patterns_in_review.clear()

    def draw(self, bank: Bank, tags: list[str], blanks: dict[str, str]) -> str:
        """The freshest of several drafts. A tag that is listed twice is twice as likely."""
        patterns = [line for tag in tags for line in bank.get(tag, "").splitlines()]
        clashes = [clash for tag, clash in self._clashes.items() if tag in tags]
        drafts: list[tuple[str, str]] = []
        while len(drafts) < DRAFTS:
            pattern = self._rng.choice(patterns)
            sentence = Template(self.expand(pattern)).substitute(blanks)
            if not any(clash.search(sentence) for clash in clashes):
                drafts.append((pattern, sentence))

        place = blanks["place"]
        named = any(place in sentence for sentence in self._patterns_in_review.values())
        pattern, sentence = min(
            drafts,
            key=lambda draft: (draft[0] in self._patterns_in_review, named and place in draft[1], self._uses[draft[1]]),
        )
        self._patterns_in_review[pattern] = sentence
        self._uses[sentence] += 1
        return sentence
