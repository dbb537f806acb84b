"""The intent model: a softmax over a sentence embedding and TF-IDF word and character n-grams."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bot.nlu.masking import PLACE
from recsys.encoder import WIDTH, embed

VECTOR_SCALE = 2.0  # the embedding's length, beside 1 for each block of n-grams

_TOKEN = re.compile(rf"{PLACE}|\w+|[^\w\s.,!'’]")
_NAME = "Luigi's"  # the encoder reads this as the name of a place, which it would not the mask


@dataclass(frozen=True, slots=True)
class IntentModel:
    intents: list[str]
    rows: dict[str, int]  # n-gram to its row in `idf` and `gram_weights`
    idf: np.ndarray
    gram_weights: np.ndarray  # n-grams × intents
    vector_weights: np.ndarray  # encoder's width × intents
    bias: np.ndarray

    @classmethod
    def fit(cls, texts: Sequence[str], intents: Sequence[str], inverse_penalty: float) -> "IntentModel":
        from scipy import sparse
        from sklearn.linear_model import LogisticRegression

        counts = Counter(gram for text in texts for block in _grams(text) for gram in block)
        rows = {gram: row for row, gram in enumerate(sorted(counts))}
        idf = np.array([math.log((1 + len(texts)) / (1 + counts[gram])) + 1 for gram in rows], np.float32)
        grams = sparse.lil_matrix((len(texts), len(rows)))
        for number, text in enumerate(texts):
            found, values = _tf_idf(text, rows, idf)
            grams[number, found] = values
        features = sparse.hstack([sparse.csr_matrix(_vectors(texts)), grams], "csr")
        head = LogisticRegression(C=inverse_penalty, class_weight="balanced", multi_class="multinomial", max_iter=300)
        head.fit(features, intents)
        weights, bias = np.ascontiguousarray(head.coef_.T, np.float32), head.intercept_
        if len(head.classes_) == 2:  # scikit-learn keeps one column of the two, which mirror each other
            weights, bias = np.hstack([-weights, weights]), np.hstack([-bias, bias])
        return cls(head.classes_.tolist(), rows, idf, weights[WIDTH:], weights[:WIDTH], bias)

    def rank(self, readings: Sequence[str]) -> list[tuple[str, float]]:
        """Intents with their probabilities, best first, from the mean logits of the readings of one message."""
        logits = self.bias + _vectors(readings).mean(axis=0) @ self.vector_weights
        for text in readings:
            found, values = _tf_idf(text, self.rows, self.idf)
            logits += values @ self.gram_weights[found] / len(readings)
        odds = np.exp(logits - logits.max())
        return [(self.intents[best], float(odds[best] / odds.sum())) for best in np.argsort(-odds)]

    def save(self, path: Path) -> None:
        np.savez(
            path,
            intents=self.intents,
            grams=np.frombuffer("\n".join(self.rows).encode(), np.uint8),
            idf=self.idf,
            gram_weights=self.gram_weights,
            vector_weights=self.vector_weights,
            bias=self.bias,
        )

    @classmethod
    def load(cls, path: Path) -> "IntentModel":
        with np.load(path) as saved:
            rows = {gram: row for row, gram in enumerate(saved["grams"].tobytes().decode().split("\n"))}
            arrays = (saved[name] for name in ("idf", "gram_weights", "vector_weights", "bias"))
            return cls(saved["intents"].tolist(), rows, *arrays)


def _vectors(texts: Sequence[str]) -> np.ndarray:
    return VECTOR_SCALE * embed([text.replace(PLACE, _NAME) for text in texts])


def _grams(text: str) -> tuple[set[str], set[str]]:
    """Words and word pairs, the message's ends counting as words; and runs of characters, which survive typos."""
    words = _TOKEN.findall(text.lower().replace("'", "").replace("’", ""))
    pairs = {f"w {first} {second}" for first, second in zip(["^", *words], [*words, "$"], strict=True)}
    padded = [f" {word} " for word in words if word != PLACE]
    runs = {f"c {word[at : at + n]}" for word in padded for n in (2, 3, 4) for at in range(len(word) - n + 1)}
    return {f"w {word}" for word in words} | pairs, runs


def _tf_idf(text: str, rows: dict[str, int], idf: np.ndarray) -> tuple[list[int], np.ndarray]:
    """The rows of the text's known n-grams, and their weights, each block being of unit length."""
    blocks = [sorted(rows[gram] for gram in block if gram in rows) for block in _grams(text)]
    values = [idf[block] / (np.linalg.norm(idf[block]) or 1) for block in blocks]
    return [row for block in blocks for row in block], np.concatenate(values)
