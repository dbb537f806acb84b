"""The benchmarks' data sets, each as a corpus and the mask of its test reviews."""

import gzip
from pathlib import Path

import numpy as np
import pandas as pd

from recsys.corpus import Corpus
from recsys.models.feedback import Feedback
from recsys.models.tables import corpus_of
from recsys.ranking.holdout import hold_out

Split = tuple[Corpus, np.ndarray]


def chicago_test(data: Path, corpus: Corpus) -> np.ndarray:
    splits = pd.read_csv(data / "chicago/reviews.csv.gz", usecols=["review_id", "split"], index_col="review_id")
    return (splits["split"].reindex(corpus.reviews["id"]) == "test").to_numpy()


def movielens(data: Path) -> Split:
    names = ["user", "place", "stars", "time"]
    base, test = (pd.read_csv(data / f"movielens/u1.{part}", sep="\t", names=names) for part in ("base", "test"))
    return corpus_of(pd.concat([base, test])), np.arange(len(base) + len(test)) >= len(base)


def toy_tuples(data: Path) -> list[tuple[str, str, list[list[str]]]]:
    """User, product, and each (feature, opinion, sentiment) of that review."""
    with gzip.open(data / "toys/sentiment.txt.gz", "rt") as lines:
        rows = [line.strip().split(",") for line in lines]
    return [(user, place, [each.split(":") for each in said]) for user, place, *said in rows]


def toys(data: Path) -> Split:
    reviews = pd.read_csv(data / "toys/rating.txt.gz", names=["user", "place", "stars", "time"], dtype={"place": str})
    rows = {pair: row for row, pair in enumerate(zip(reviews["user"], reviews["place"], strict=True))}
    said = [
        (rows[user, place], each[0], float(each[-1])) for user, place, tuples in toy_tuples(data) for each in tuples
    ]
    opinions = pd.DataFrame(said, columns=["review", "aspect", "polarity"])
    return corpus_of(reviews, opinions=opinions), np.random.default_rng(0).random(len(reviews)) < 0.2


def yelp_friends(data: Path) -> Split:
    folder = data / "yelp-friends"
    reviews = pd.read_csv(folder / "ratings.txt", sep="\t", names=["user", "place", "stars"])
    friends = pd.read_csv(folder / "friendships.txt", sep="\t", names=["user", "friend", "weight"])
    kinds = pd.read_csv(folder / "items.txt", sep="\t", names=["id", "categories"])
    return _with_a_fifth_held(corpus_of(reviews, kinds.groupby("id").agg(list).reset_index(), friends))


def lastfm(data: Path) -> Split:
    plays = pd.read_csv(data / "lastfm/user_artists.dat", sep="\t", header=0, names=["user", "place", "count"])
    friends = pd.read_csv(data / "lastfm/user_friends.dat", sep="\t", header=0, names=["user", "friend"])
    return _with_a_fifth_held(corpus_of(plays, friends=friends))


def invented(places: int, users: int, each: int = 12) -> Corpus:
    """A large random catalogue with every column, for timing only."""
    random = np.random.default_rng(0)
    authors = np.repeat(np.arange(users), each)
    visited = (random.integers(places, size=users)[authors] + random.integers(300, size=len(authors))) % places
    words = np.array(["".join(letters) for letters in random.choice(list("abcdefghijklmnop"), (3000, 6))])
    texts = [" ".join(row) for row in words[random.integers(len(words), size=(len(authors), 8))].tolist()]
    reviews = pd.DataFrame(
        {"user": authors, "place": visited, "stars": random.integers(1, 6, len(authors)), "text": texts}
    )
    listed = pd.DataFrame(
        {"id": np.arange(places), "categories": words[random.integers(300, size=(places, 1))].tolist()}
    )
    listed[["latitude", "longitude"]] = 41 + random.random((places, 2))
    said = np.repeat(np.arange(len(authors)), 3)
    aspects = np.minimum(random.geometric(0.1, len(said)), 80).astype(str)
    opinions = pd.DataFrame({"review": said, "aspect": aspects, "polarity": random.choice([1, 1, -1], len(said))})
    return corpus_of(
        reviews, listed, pd.DataFrame(random.integers(users, size=(5 * users, 2)), columns=["user", "friend"]), opinions
    )


def _with_a_fifth_held(corpus: Corpus) -> Split:
    return corpus, hold_out(Feedback(corpus), 0.2, seed=0)
