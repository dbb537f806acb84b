"""Whether a wish raises the top three's sentiment in held-out reviews: `python -m benchmarks.wishes`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import typer

from recsys.corpus import NOBODY, Corpus
from recsys.person import Person
from recsys.ranking.fitting import fit_ranker
from recsys.ranking.ranker import Ranker
from recsys.search.index import build_index
from recsys.search.search import Search

WISHES = {
    "quiet": "noise",
    "good service": "service",
    "no long wait": "waiting",
    "good value": "value",
    "nice atmosphere": "atmosphere",
    "big portions": "portions",
    "good drinks": "drinks",
    "clean": "cleanliness",
    "outdoor seating": "patio",
    "nice decor": "decor",
}
REQUESTS = 100
SHRINK = 10  # reviews at the aspect's mean, so that 2 of 2 does not beat 28 of 30
HEAVY = 20  # reviews that the ranker sees of a heavy reviewer
COMMON = 30  # places that a category or town needs to be asked for


def requests(corpus: Corpus, rng: np.random.Generator) -> Iterator[tuple[str, str]]:
    """A category, a town or nothing in particular, each with a wish."""
    bases = ["somewhere to eat"]
    for column, wording in ((corpus.places["categories"].explode(), "{}"), (corpus.places["city"], "somewhere in {}")):
        counts = column.value_counts().sort_index()
        bases += [wording.format(name) for name in counts.index[counts >= COMMON] if name]
    pairs = [(base, wish) for base in bases for wish in WISHES]
    yield from (pairs[at] for at in rng.permutation(len(pairs)))


class Trial:
    """Search and the ranker fitted on half of the reviews; the other half judges them."""

    def __init__(self, corpus: Corpus, folder: Path) -> None:
        held = np.random.default_rng(0).random(len(corpus.reviews)) < 0.5
        self.seen = corpus.keeping(~held)
        self._liked, self._disliked = corpus.keeping(held).tallies
        if not (folder / "ranker").exists():
            build_index(self.seen, folder / "index")
            (folder / "ranker").mkdir()
            fit_ranker(self.seen, folder / "ranker")
        self.search, self._ranker = Search(self.seen, folder / "index"), Ranker(self.seen, folder / "ranker")

    def outcomes(self, tuning: bool) -> pd.DataFrame:
        rng, users = np.random.default_rng(0), self.seen.reviews["user"]
        written = users[users != NOBODY].value_counts().sort_index()
        heavy = self.seen.users["id"].to_numpy()[written.index[written >= HEAVY]]
        rows = []
        for base, wish in list(requests(self.seen, rng))[int(not tuning) :: 2][:REQUESTS]:
            for who, person in (("strangers", Person()), ("heavy reviewers", Person(reviewer=rng.choice(heavy)))):
                before, after = (self._sentiments(text, person, WISHES[wish]) for text in (base, f"{base}, {wish}"))
                rows += [
                    {"who": who, "wish": wish, "measure": m, "before": before[m], "after": after[m]} for m in after
                ]
        return pd.DataFrame(rows)

    def _sentiments(self, text: str, person: Person, aspect: str) -> dict[str, float]:
        """The top three's praise less complaints: as a share of both, as a count, and as a shrunken share."""
        match = self.search.match(self.search.request(text, self.search.lexicon.find(text)), person)
        listed = self._ranker.rank(person, candidates=match.candidates, asked=match.scores)
        top = [self.seen.place_rows[each.place_id] for each in listed]
        praise, blame = (tally[:, self.seen.tree.nodes[aspect]].toarray() for tally in (self._liked, self._disliked))
        usual = (praise.sum() - blame.sum()) / (praise.sum() + blame.sum())
        net, said = float((praise - blame)[top].sum()), float((praise + blame)[top].sum())
        return {"share": net / max(said, 1), "count": net, "shrunken": (net + SHRINK * usual) / (said + SHRINK)}


def summary(table: pd.DataFrame, by: str) -> pd.DataFrame:
    change = np.sign(table["after"] - table["before"])
    table = table.assign(raised=change > 0, same=change == 0, lowered=change < 0)
    return table.groupby(["measure", by])[["raised", "same", "lowered", "before", "after"]].mean().round(2)


def main(corpus: Path = typer.Option(), tuning: bool = False) -> None:  # noqa: B008
    """CORPUS is the `corpus` folder of a catalogue built from chicago. Every other request is for tuning."""
    with tempfile.TemporaryDirectory() as folder:
        table = Trial(Corpus.load(corpus), Path(folder)).outcomes(tuning)
    print(summary(table, "who"), summary(table, "wish"), sep="\n\n")


if __name__ == "__main__":
    typer.run(main)
