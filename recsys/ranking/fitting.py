"""Fitting the models and the weights of their signals."""

from collections.abc import Callable
from pathlib import Path

from recsys.corpus import Corpus
from recsys.models.feedback import Feedback
from recsys.ranking.ranker import MODELS


def fit_ranker(corpus: Corpus, folder: Path, progress: Callable[[str], None] | None = None) -> None:
    data = Feedback(corpus)
    for name, (kind, _) in MODELS.items():
        if progress:
            progress(f"Fitting {name}")
        kind.fit(data).save(folder / name)
