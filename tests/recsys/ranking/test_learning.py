import numpy as np
import pandas as pd
import pytest

from benchmarks.ranking.losses import pairwise, pointwise
from recsys.errors import WhybotError
from recsys.models.feedback import Feedback
from recsys.models.tables import corpus_of
from recsys.ranking.holdout import hold_out
from recsys.ranking.learning import Lists, learn, listwise
from recsys.ranking.methods import METHODS
from tests.planted import tables, town


@pytest.mark.parametrize("loss", [listwise, pairwise, pointwise])
def test_planted_weights_are_found_for_each_length_of_history(loss):
    random = np.random.default_rng(0)
    signals, shares = random.normal(size=(3000, 3, 30)).astype(np.float32), np.eye(3)[np.arange(3000) % 3]
    planted = np.array([[1, 0, -0.3], [0.5, 0.5, -0.3], [0, 1, -0.3]])
    utility = np.einsum("pm,pmw->pw", shares @ planted, signals) + random.gumbel(size=(3000, 30))
    liked = utility == utility.max(axis=1, keepdims=True)
    weights = learn(Lists(["als", "area", "svd"], signals, shares, 1.0 * liked, np.ones((3000, 30), bool)), loss)
    np.testing.assert_allclose([weights["als"], weights["area"]], planted.T[:2], atol=0.17)
    assert weights["svd"] == [0, 0, 0]


def test_weights_are_learned_only_from_enough_people(ranker, ranker_of):
    assert ranker.blend.people == 0 and ranker.blend.weights["als"] == [METHODS["als"].reviewer] * 3
    blend = ranker_of(corpus_of(**tables(users=500))).blend
    assert blend.people > 300
    assert all(min(weights) >= METHODS[name].floor for name, weights in blend.weights.items())


def test_optional_methods_join_only_when_named(ranker, ranker_of):
    assert "efm" not in ranker.models and "efm" in ranker_of(town(), extra=["efm", "bpr", "logistic"]).models
    with pytest.raises(WhybotError, match="Choose from efm"):
        ranker_of(town(), extra=["magic"])


def test_a_persons_reviews_of_a_place_are_held_out_together():
    reviews = tables()["reviews"]
    data = Feedback(corpus_of(pd.concat([reviews, reviews, reviews[:1].assign(user="once")])))
    held = hold_out(data, 0.2, seed=3)
    assert (held[: len(reviews)] == held[len(reviews) : -1]).all() and not held[-1]
    assert held.mean() == pytest.approx(0.2, abs=0.01)
