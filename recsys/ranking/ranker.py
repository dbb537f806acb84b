"""Estimate, filter, rank, diversify."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from recsys.corpus import Corpus
from recsys.errors import WhybotError
from recsys.models.content import Content
from recsys.models.feedback import Feedback
from recsys.models.friends import Friends
from recsys.models.neighbours import Neighbours
from recsys.models.quality import Quality
from recsys.models.sulm import Sulm
from recsys.person import Person
from recsys.ranking.scores import Ranked, Scores, Signal
from recsys.ranking.terms import terms

MODELS: dict[str, tuple[Any, float]] = {
    "quality": (Quality, 0.8),
    "sulm": (Sulm, 1.0),
    "neighbours": (Neighbours, 0.6),
    "content": (Content, 0.4),
    "friends": (Friends, 0.5),
}


class Ranker:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        self.corpus = corpus
        self.data = Feedback(corpus)
        self.models = {name: kind.load(folder / name) for name, (kind, _) in MODELS.items()}

    def signals(self, person: Person, asked: Sequence[Scores] = ()) -> list[Scores]:
        history = self.data.history(person)
        found = [(model.scores(history), MODELS[name][1]) for name, model in self.models.items()]
        own = [each.times(weight / spread) for each, weight in found if (spread := float(each.values.std())) > 1e-9]
        spread = float(self._total(own).std()) or 1.0
        return [*(each.times(1 / spread) for each in own), *asked]

    def rank(self, person: Person, **options: Any) -> list[Ranked]:
        return self.rank_group([person], **options)

    def rank_group(
        self,
        people: Sequence[Person],
        *,
        candidates: np.ndarray | None = None,
        asked: Sequence[Scores] = (),
        n: int = 3,
        skip: Collection[str] = (),
        seed: int = 0,
        variety: bool = True,
    ) -> list[Ranked]:
        signals = [*(each.times(1 / len(people)) for person in people for each in self.signals(person)), *asked]
        pool = self._pool(people, candidates)
        order = [row for row in np.argsort(-self._total(signals)) if pool[row] and self.data.place_ids[row] not in skip]
        return self._ranked(signals, order[:n], pool) if order else []

    def explain(
        self, person: Person, place_id: str, *, candidates: np.ndarray | None = None, asked: Sequence[Scores] = ()
    ) -> Ranked:
        return self._ranked(self.signals(person, asked), [self._row(place_id)], self._pool([person], candidates))[0]

    def similar(self, place_id: str) -> Scores:
        return Scores.whole(Signal.SIMILAR, 6 * self.models["content"].likeness(self._row(place_id)), place_id)

    def ratings(self, person: Person) -> dict[int, float]:
        history = self.data.history(person)
        return dict(zip(history.places[history.given].tolist(), history.stars[history.given].tolist(), strict=True))

    def aspects(self, person: Person, place: int) -> tuple[np.ndarray, np.ndarray]:
        return self.models["sulm"].impacts(self.data.history(person), place)

    def predict(self, users: Sequence[str], places: Sequence[str]) -> np.ndarray:
        return 1.8 + 3 * self.models["sulm"].predict(self.data, users, places)

    def _row(self, place_id: str) -> int:
        if place_id not in self.corpus.place_rows:
            raise WhybotError(f"The catalogue has no place with the id '{place_id}'. Use an id from your files.")
        return self.corpus.place_rows[place_id]

    def _total(self, signals: Sequence[Scores]) -> np.ndarray:
        return sum((each.values for each in signals), np.zeros(self.data.shape[1]))

    def _pool(self, people: Sequence[Person], candidates: np.ndarray | None) -> np.ndarray:
        pool = np.ones(self.data.shape[1], bool) if candidates is None else candidates.copy()
        new = pool.copy()
        for history in map(self.data.history, people):
            pool[history.places[history.disliked]] = False
            new[history.places] = False
        return new if new.sum() >= 3 else pool

    def _ranked(self, signals: Sequence[Scores], rows: Sequence[int], pool: np.ndarray) -> list[Ranked]:
        total = self._total(signals)
        return [
            Ranked(self.data.place_ids[row], float(total[row]), int((total[pool] > total[row]).sum()) + 1, each)
            for row, each in zip(rows, terms(signals, rows, pool if pool.any() else ~pool), strict=True)
        ]
