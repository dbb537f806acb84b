"""The sentences of a place's reviews that speak to free words or to a question."""

import numpy as np

from recsys.corpus import Corpus
from recsys.search.concordance import SHIFT, Concordance, within
from recsys.search.freetext import NOT, SEPARATOR
from recsys.search.lexicon import Lexicon
from recsys.search.meaning import Meaning
from recsys.search.mention import Span
from recsys.search.stance import leftovers

SYNONYM = 0.8  # cosine from which another word says the same
INFLECTION = 0.6  # and from which another form of the word does
READABLE = (25, 200)  # characters


class Passages:
    def __init__(self, corpus: Corpus, lexicon: Lexicon, concordance: Concordance, meaning: Meaning) -> None:
        self._corpus, self._lexicon, self._concordance, self._meaning = corpus, lexicon, concordance, meaning

    def find(self, place: int, words: str) -> list[tuple[int, int, int]]:
        """The best sentence of each review that has one, as review, start and end; the best first."""
        index = self._concordance
        merit: dict[int, float] = {}
        for part in words.split(SEPARATOR):
            for sentence, closeness in self._answering(place, part.removeprefix(NOT)).items():
                merit[sentence] = merit.get(sentence, 0) + closeness
        dates = self._corpus.reviews["date"].to_numpy("datetime64[D]").astype(np.int64)

        def order(sentence: int) -> tuple[float, bool, int]:
            readable = READABLE[0] <= index.end[sentence] - index.start[sentence] <= READABLE[1]
            return merit[sentence], bool(readable), int(dates[index.review[sentence]])

        best: dict[int, tuple[int, int, int]] = {}
        for sentence in sorted(merit, key=order, reverse=True):
            review = int(index.review[sentence])
            best.setdefault(review, (review, int(index.start[sentence]), int(index.end[sentence])))
        return list(best.values())

    def _answering(self, place: int, question: str) -> dict[int, float]:
        """The sentences that hold all that a question is about, to how literally they do."""
        tokens = self._lexicon.tokens(question)
        named = [each for each in self._lexicon.find(question) if each.kind in ("place", "ordinal")]
        own = [
            Span("own", "", at, at + 1)
            for at, token in enumerate(tokens)
            if self._lexicon.vocabulary.is_own(token.plain)
            or any(each.start <= token.start < each.end for each in named)
        ]
        runs = [[token.plain for token in tokens[run.first : run.last]] for run in leftovers(tokens, own)]
        found = [self._holding(place, run) for run in runs]
        shared = set.intersection(*map(set, found)) if found else set()
        return {sentence: min(each[sentence] for each in found) for sentence in shared}

    def _holding(self, place: int, run: list[str]) -> dict[int, float]:
        index = self._concordance
        keys = index.fold.words(" ".join(run))
        loose, *others = (self._positions(place, word) for word in run)
        for positions in others:
            loose = positions[within(positions, loose, 2)]
        exact = np.concatenate([index.find_alone(keys, place)[0], index.find(["".join(keys)], place)[0]])
        return dict.fromkeys((loose >> SHIFT).tolist(), 0.5) | dict.fromkeys((exact >> SHIFT).tolist(), 1.0)

    def _positions(self, place: int, word: str) -> np.ndarray:
        key = self._concordance.fold.key(word)
        near = self._meaning.nearest(word, 8)
        forms = {key} | {other for other, cosine in near if cosine >= (INFLECTION if other[:4] == key[:4] else SYNONYM)}
        return np.sort(np.concatenate([self._concordance.find_alone([form], place)[0] for form in forms]))
