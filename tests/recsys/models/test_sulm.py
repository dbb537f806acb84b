from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from recsys.models.feedback import Feedback
from recsys.models.sulm import Sulm
from recsys.person import Person


@pytest.fixture(scope="module")
def sulm(data):
    return Sulm.fit(data)


def impact(sulm, data, person, place, aspect):
    weights, utilities = sulm.impacts(data.history(person), data.corpus.place_rows[place])
    return weights[data.corpus.tree.nodes[aspect]], utilities[data.corpus.tree.nodes[aspect]]


def test_impacts_are_signed_and_weights_never_negative(sulm, data):
    for person in (Person(), Person("u4"), Person(ratings={"p2": 1, "p3": 5})):
        assert (
            np.prod(impact(sulm, data, person, "p2", "curry")) > 0 > np.prod(impact(sulm, data, person, "p3", "curry"))
        )
        assert all((sulm.impacts(data.history(person), place)[0] >= 0).all() for place in range(41))


def test_utility_is_the_chance_of_praise(sulm, data):
    chances = [expit(impact(sulm, data, Person(), place, "service")[1]) for place in ("p0", "p2", "p1")]
    np.testing.assert_allclose(chances, [0.95, 0.6, 0.25], atol=0.15)


def test_the_aspect_that_moves_the_rating_matters_more(sulm, data):
    assert impact(sulm, data, Person(), "p7", "service")[0] > 3 * impact(sulm, data, Person(), "p7", "value")[0]


def test_stated_tastes_count_at_once(sulm, data):
    plain, fan, foe = (
        impact(sulm, data, person, "p7", "curry")
        for person in (Person(), Person(likes=("curry",)), Person(dislikes=("curry",)))
    )
    assert fan[0] > plain[0] and fan[1] > plain[1] > 0 > foe[1]
    scores = sulm.scores(data.history(Person(dislikes=("curry",))))
    assert not scores.split(np.eye(41))[scores.subjects.index("curry")].any()


def test_a_place_is_credited_only_the_way_that_its_own_reviews_lean(sulm, data):
    liked, disliked = (tally.toarray().T for tally in data.corpus.tallies)
    credit = sulm.scores(data.history(Person("u0"))).split(np.eye(41))
    assert (credit > 0).any() and (credit < 0).any()
    assert (liked > np.maximum(disliked, 1))[credit > 0].all() and (disliked > 1)[credit < 0].all()


def test_ratings_by_criterion_stand_in_for_text(data):
    corpus = data.corpus
    rated = np.select([data.places == 7, data.places == 8], [5, 2], np.nan)
    data = Feedback(replace(corpus, criteria=pd.DataFrame({"value": rated}), opinions=corpus.opinions[:0]))
    sulm = Sulm.fit(data)
    assert impact(sulm, data, Person(), "p7", "value")[1] > 1 > -1 > impact(sulm, data, Person(), "p8", "value")[1]
    assert sulm.recommend(data, Person(), 1).index[0] == "p7"
