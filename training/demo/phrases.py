"""Turns the patterns in phrases/ into sentences, repeating itself as little as it can.

A bank maps tags to patterns, one a line. A pattern is open to a review that carries its tag; every review carries
`any`. In a pattern, `(a|b)` is a choice and `$name` is a blank.
"""

import re
from collections import Counter
from random import Random
from string import Template

Bank = dict[str, str]

CHOICE = re.compile(r"\(([^()]*)\)")
IN_COMPANY = re.compile(r"\b(we|us|our)\b")
DRAFTS = 12


class Phrasebook:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._uses: Counter[str] = Counter()

    def expand(self, pattern: str) -> str:
        return CHOICE.sub(lambda choice: self._rng.choice(choice[1].split("|")), pattern)

    def draw(self, bank: Bank, tags: list[str], blanks: dict[str, str]) -> str:
        """The least used of several drafts. A tag that is listed twice is twice as likely."""
        patterns = [line for tag in tags for line in bank.get(tag, "").splitlines()]
        if "alone" in tags:
            patterns = [pattern for pattern in patterns if not IN_COMPANY.search(pattern)]
        drafts = [
            Template(self.expand(pattern)).substitute(blanks) for pattern in self._rng.choices(patterns, k=DRAFTS)
        ]
        sentence = min(drafts, key=self._uses.__getitem__)
        self._uses[sentence] += 1
        return sentence
