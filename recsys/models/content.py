"""Likeness of content: what a place is, and what its reviews talk about. Neither needs reviewer ids."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from recsys.models.feedback import Feedback, History
from recsys.models.model import Model
from recsys.models.neighbours import credit
from recsys.ranking.scores import Scores

KNOWN_FOR = 6  # dishes in a place's description


@dataclass(frozen=True, eq=False)
class Likeness(Model):
    vectors: np.ndarray  # of length 1 at most; zero for a place that nothing is known of

    def scores(self, history: History) -> Scores:
        signal, subjects = credit(history)
        return Scores.of_vectors(signal, self.vectors, self.vectors[history.places] * history.pull[:, None], subjects)


@dataclass(frozen=True, eq=False)
class Content(Likeness):
    """Sentence embeddings of a description of each place, so that one with no review yet has look-alikes too."""

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, width: int = 48) -> "Content":
        from recsys.encoder import embed

        codes, descriptions = pd.factorize(pd.Series(_descriptions(data)).replace("", None))
        vectors = embed(list(descriptions))[codes[codes >= 0]]
        if len(descriptions) < 2:
            return cls(np.zeros((len(codes), 1), np.float32))
        vectors -= vectors.mean(axis=0)
        axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -width:]
        return cls(_spread(vectors @ axes, codes >= 0))


@dataclass(frozen=True, eq=False)
class Wording(Likeness):
    """Latent semantic analysis of each place's reviews, taken together."""

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, width: int = 128) -> "Wording":
        from sklearn.preprocessing import normalize
        from sklearn.utils.extmath import randomized_svd

        counts = data.by_place(data.trust) @ data.words
        written = np.diff(counts.indptr) > 0
        places = np.bincount(counts.indices)
        telling = np.flatnonzero((places >= 2 + (written.sum() > 200)) & (places <= 0.6 * written.sum()))
        if len(telling) < 2:
            return cls(np.zeros((len(written), 1), np.float32))
        rarity = np.log(written.sum() / places[telling]).astype(np.float32)
        tfidf = normalize(counts[written][:, telling].log1p() @ sparse.diags(rarity))
        left, sizes, _ = randomized_svd(tfidf, min(width, *tfidf.shape), n_iter=2, random_state=seed)
        vectors = left * sizes
        # A place is described less surely by few reviews.
        reviews = np.bincount(data.places, minlength=len(written))[:, None].astype(np.float32)
        return cls(_spread(vectors - vectors.mean(axis=0), written) * (reviews / (reviews + 2)))


def _spread(vectors: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The vectors at unit length in the rows of a mask, and zeros in the others."""
    result = np.zeros((len(known), vectors.shape[1]), np.float32)
    result[known] = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-4)
    return result


def _descriptions(data: Feedback) -> list[str]:
    """Each place's categories and the dishes that it is talked of for; failing both, its attributes and name."""
    corpus = data.corpus
    dishes = np.flatnonzero(corpus.tree.table["dish"].to_numpy(bool))
    liked, disliked = corpus.tallies
    counts = (liked + disliked)[:, dishes].tocsr()
    rarity = np.log((counts.shape[0] + 1) / (counts.getnnz(axis=0) + 0.5))
    descriptions = []
    for row, place in enumerate(corpus.places[["id", "name", "categories", "attributes"]].itertuples()):
        cells = slice(*counts.indptr[row : row + 2])
        columns, mentions = counts.indices[cells], counts.data[cells]
        top = np.argsort(-mentions * rarity[columns], kind="stable")[:KNOWN_FOR]
        parts = [*place.categories, *(corpus.tree.names[dishes[columns[at]]] for at in top if mentions[at] > 1)]
        descriptions.append(", ".join(parts or [*place.attributes, *([place.name] if place.name != place.id else [])]))
    return descriptions
