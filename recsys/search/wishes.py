"""How each place stands on each aspect that can be wished for."""

import numpy as np

from recsys.corpus import Corpus
from recsys.search.concordance import Concordance

PRIOR_REVIEWS = 4  # how many reviews' weight the expected sentiment has
RENOWN = 0.35  # the weight of being often praised, beside that of being mostly praised
LIMIT = 3.0


def standings(corpus: Corpus, concordance: Concordance) -> np.ndarray:
    """Aspects × places, in standard deviations. A place whose reviews are silent stands below the average one."""
    aspects = corpus.tree.aspects
    liked, disliked = (tally[:, : len(aspects)].toarray().T for tally in corpus.tallies)
    result = np.zeros(liked.shape, np.float32)
    for node, name in enumerate(aspects):
        good, bad = liked[node], disliked[node]
        if not (good + bad).any():
            good, bad = _from_words(corpus, concordance, name)
        said = good + bad
        if said.any():
            mean = (good - bad).sum() / said.sum()
            sentiment = (good - bad + PRIOR_REVIEWS * min(mean, 0)) / (said + PRIOR_REVIEWS)
            renown = concordance.renown(np.arange(len(said)), good - bad)
            result[node] = _standard(_standard(sentiment, said > 0) + RENOWN * _standard(renown, said > 0), said > 0)
    return np.clip(result, -LIMIT, LIMIT)


def _from_words(corpus: Corpus, concordance: Concordance, name: str) -> tuple[np.ndarray, np.ndarray]:
    """Praise and complaints on an aspect without mined opinions, from the words that ask for it and that shun it."""
    aspect, count = corpus.domain.aspects[name], len(corpus.places)
    _, praised, worth = concordance.voices([concordance.fold.words(ask) for ask in aspect.asks])
    _, blamed, unless = concordance.voices([concordance.fold.words(shun) for shun in aspect.shuns])
    return np.bincount(praised[worth > 0], minlength=count), np.bincount(blamed[unless != 0], minlength=count)


def _standard(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    among = values[known] if known.sum() >= 10 else values
    return (values - among.mean()) / max(among.std(), 0.05)
