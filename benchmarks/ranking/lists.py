"""Lists: the ranker as served, single models and implicit's iALS, on the same split."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from implicit.cpu.als import AlternatingLeastSquares

from recsys.corpus import Corpus
from recsys.evaluation.accuracy import NDCG, Lister, gains, top
from recsys.evaluation.measures import mean
from recsys.evaluation.trial import Visitor
from recsys.models.feedback import Feedback
from recsys.models.model import Model
from recsys.person import Person
from recsys.ranking.fitting import fit_ranker
from recsys.ranking.goals import Goals
from recsys.ranking.holdout import liked_places
from recsys.ranking.ranker import Ranker


def visitors(corpus: Corpus, test: np.ndarray) -> list[Visitor]:
    """Everyone who liked a place in the test reviews."""
    known = Feedback(corpus.keeping(~test)).latest
    return [
        Visitor(Person(corpus.users["id"].iat[user]), known[user].indices, liked)
        for user, liked in liked_places(Feedback(corpus), test).items()
    ]


def fitted(corpus: Corpus, folder: Path, **options: Any) -> Ranker:
    fit_ranker(corpus, folder, **options)
    return Ranker(corpus, folder, Goals())


def alone(model: Model, data: Feedback) -> Lister:
    return lambda visitor: top(model.scores(data.history(visitor.person)).values, visitor)


def popular(data: Feedback) -> Lister:
    reviews = np.bincount(data.places, minlength=data.shape[1])
    return lambda visitor: top(reviews, visitor)


def ials(data: Feedback) -> Lister:
    """At the best settings of a grid on chicago."""
    model = AlternatingLeastSquares(factors=256, regularization=160, alpha=40, random_state=0)
    model.fit(data.matrix(np.ones(len(data.users))), show_progress=False)
    rows = data.corpus.user_rows
    return lambda each: top(model.item_factors @ model.user_factors[rows[each.person.reviewer or ""]], each)


def compare(listers: Mapping[str, Lister], people: Sequence[Visitor]) -> None:
    """Each list's NDCG, and its paired difference from the first."""
    print(f"\n{len(people):,} people\n\n| List | {NDCG} | Against the first |\n|---|---|---|")
    first = None
    for name, lister in listers.items():
        scores = gains(lister, people)
        print(f"| {name} | {mean(scores)} | {'' if first is None else mean(scores - first)} |", flush=True)
        first = scores if first is None else first


def latency(ranker: Ranker, people: Sequence[Person]) -> None:
    """The CPU time to rank all places for one person and return three with their terms."""
    times = []
    for person in (people[0], *people):
        start = time.process_time()
        ranker.rank(person)
        times.append(1000 * (time.process_time() - start))
    median, slow = np.percentile(times[1:], [50, 95])
    print(f"\nRanking {ranker.data.shape[1]:,} places: median {median:.1f} ms, 95th percentile {slow:.1f} ms (CPU)")
