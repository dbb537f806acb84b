import pandas as pd
import pytest

from recsys.models.feedback import Feedback
from recsys.models.quality import Quality
from recsys.models.tables import corpus_of
from tests.planted import tables, town

COUNT = 40
FAKES = {
    "a burst of new accounts": {"date": pd.date_range("2023-03-01", periods=COUNT, freq="6h")},
    "new accounts with no dates": {},
    "copies by regulars": {
        "user": [f"u{n}" for n in range(COUNT)],
        "text": [f"Simply the best meal of my life{'!' * n}" for n in range(COUNT)],
    },
    "one account": {"user": ["owner"] * COUNT},
}


def quality(corpus):
    return pd.Series(Quality.fit(Feedback(corpus)).values, corpus.places["id"])


@pytest.mark.parametrize("kind", FAKES)
@pytest.mark.parametrize(("place", "stars"), [("p1", 5), ("p0", 1)])
def test_planted_reviews_barely_move_a_place(kind, place, stars, data):
    real = tables()["reviews"]
    fakes = pd.DataFrame({"user": [f"new{n}" for n in range(COUNT)], "place": place, "stars": stars} | FAKES[kind])
    naive = pd.concat([real, fakes]).groupby("place")["stars"].mean() - real.groupby("place")["stars"].mean()
    moved = quality(town(reviews=pd.concat([real, fakes]))) - quality(data.corpus)
    assert abs(naive[place]) > 0.9 and abs(moved[place]) < 0.15


def test_ordinary_reviews_keep_their_weight(data):
    assert data.trust.mean() > 0.99
    assert Feedback(town(reviews=tables()["reviews"].drop(columns="user"))).trust.mean() > 0.99


def test_one_glowing_review_does_not_beat_300_good_ones():
    stars = {"new": [5], "good": [5, 5, 5, 4, 4] * 60, "rest": [5, 4, 4, 3, 5] * 60}
    values = quality(corpus_of(pd.DataFrame([(p, s) for p in stars for s in stars[p]], columns=["place", "stars"])))
    assert values["good"] > values["new"] + 0.3
