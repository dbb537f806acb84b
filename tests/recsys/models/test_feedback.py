import numpy as np
import pandas as pd
import pytest

from recsys.errors import WhybotError
from recsys.models.feedback import Feedback
from recsys.models.tables import corpus_of
from recsys.person import Person


def test_a_history_holds_the_latest_review_unless_a_rating_overrides_it():
    dates = ["2024-01-01", "2020-01-01", "2021-01-01"]
    data = Feedback(corpus_of(pd.DataFrame({"user": "a", "place": list("xxy"), "stars": [2, 5, 1], "date": dates})))
    history = data.history(Person("a", {"y": 4, "closed": 5}))
    assert dict(zip(history.place_ids, history.stars, strict=True)) == {"x": 2, "y": 4}
    assert history.counts.tolist() == [2, 1] and history.fresh.tolist() == [False, True]


def test_stars_suggested_by_opinions_count_but_are_never_called_the_persons_own():
    opinions = pd.DataFrame({"review": [0, 0, 1], "aspect": "food", "polarity": [1, 1, -1]})
    history = Feedback(corpus_of(pd.DataFrame({"user": "a", "place": list("xyz")}), opinions=opinions)).history(
        Person("a")
    )
    assert history.stars[0] >= 4 and history.disliked.tolist() == [False, True, False] and np.isnan(history.stars[2])
    assert not history.liked.any()


def test_a_table_without_its_columns_is_refused():
    with pytest.raises(WhybotError, match="place"):
        corpus_of(pd.DataFrame({"item": [1]}))
