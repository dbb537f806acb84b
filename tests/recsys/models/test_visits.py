import numpy as np

from recsys.models.feedback import Feedback
from recsys.models.visits import WeightedAls
from recsys.person import Person
from tests.planted import CURRY, PIZZA, tables, town


def test_folding_in_solves_the_least_squares_problem(data):
    model = WeightedAls.fit(data)
    own = model.vectors[[0, 25]].astype(float)
    taste = np.linalg.solve(np.eye(own.shape[1]) + (model.alpha - 1) * own.T @ own, model.alpha * own.sum(axis=0))
    values = model.scores(data.history(Person(ratings={"p0": 5, "p25": 4}))).values
    np.testing.assert_allclose(values, model.vectors @ taste, atol=1e-5)


def test_counts_decide_between_two_tastes():
    for counts, kind in (([30, 1], CURRY), ([1, 30], PIZZA)):
        reviews = tables()["reviews"].assign(count=1)
        reviews.loc[:1, ["user", "place", "stars", "count"]] = [
            ["new", "p2", 5, counts[0]],
            ["new", "p22", 5, counts[1]],
        ]
        data = Feedback(town(reviews=reviews))
        assert {*WeightedAls.fit(data).recommend(data, Person("new"), 5).index} <= {*kind}
