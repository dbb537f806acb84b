"""Likeness of content: what a place is and what its reviews talk about. It needs no reviewer ids."""

from dataclasses import dataclass

import numpy as np

from recsys.models.feedback import Feedback, History
from recsys.models.model import Model
from recsys.models.neighbours import credit
from recsys.ranking.scores import Scores


@dataclass(frozen=True, eq=False)
class Content(Model):
    vectors: np.ndarray

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0) -> "Content":
        from recsys.encoder import embed

        places = data.corpus.places
        vectors = embed(
            [", ".join([*kinds, name]) for kinds, name in zip(places["categories"], places["name"], strict=True)]
        )
        vectors -= vectors.mean(axis=0)
        return cls(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6))

    def likeness(self, place: int) -> np.ndarray:
        return self.vectors @ self.vectors[place]

    def scores(self, history: History) -> Scores:
        signal, subjects = credit(history)
        own = self.vectors[history.places] * history.pull[:, None]
        return Scores(signal, self.vectors @ own.sum(axis=0), subjects, lambda mix: own @ (self.vectors.T @ mix))
