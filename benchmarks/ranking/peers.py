# /// script
# requires-python = ">=3.10"
# dependencies = ["cornac==3.0.1", "pandas", "scikit-surprise==1.1.5"]
# ///
"""Fit one peer's rating model, in an environment of its own: `uv run --script peers.py MODEL FOLDER`.

The folder holds train.csv and test.csv, and for EFM tuples.json. It receives result.json.
"""

import json
import sys
import time
from pathlib import Path

import pandas as pd


def with_surprise(model: str, train: pd.DataFrame, test: pd.DataFrame) -> tuple[float, list[float]]:
    import surprise

    algorithm = {
        "biases": lambda: surprise.BaselineOnly(verbose=False),
        "SVD": lambda: surprise.SVD(random_state=0),
        "SVD++": lambda: surprise.SVDpp(random_state=0, cache_ratings=True),
    }[model]()
    ratings = surprise.Dataset.load_from_df(train, surprise.Reader(rating_scale=(1, 5))).build_full_trainset()
    start = time.process_time()
    algorithm.fit(ratings)
    seconds = time.process_time() - start
    return seconds, [algorithm.predict(user, place).est for user, place, _ in test.itertuples(index=False)]


def with_cornac_efm(train: pd.DataFrame, test: pd.DataFrame, tuples: list) -> tuple[float, list[float]]:
    import cornac

    split = cornac.eval_methods.BaseMethod.from_splits(
        train_data=list(train.itertuples(index=False, name=None)),
        test_data=list(test.itertuples(index=False, name=None)),
        sentiment=cornac.data.SentimentModality(data=tuples),
        exclude_unknowns=True,
    )
    model = cornac.models.EFM(seed=0)
    start = time.process_time()
    model.fit(split.train_set)
    seconds = time.process_time() - start
    users, places = split.train_set.uid_map, split.train_set.iid_map
    return seconds, [
        model.rate(users[user], places[place]) if user in users and place in places else split.train_set.global_mean
        for user, place, _ in test.itertuples(index=False)
    ]


def main(model: str, folder: Path) -> None:
    train, test = (pd.read_csv(folder / f"{part}.csv", dtype={"user": str, "place": str}) for part in ("train", "test"))
    if model == "EFM":
        seconds, estimates = with_cornac_efm(train, test, json.loads((folder / "tuples.json").read_text()))
    else:
        seconds, estimates = with_surprise(model, train, test)
    (folder / "result.json").write_text(json.dumps({"seconds": seconds, "stars": list(map(float, estimates))}))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
