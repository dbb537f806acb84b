import pandas as pd

from recsys.models.area import Area
from recsys.models.feedback import Feedback
from recsys.models.tables import corpus_of
from recsys.person import Person


def test_nearer_places_score_higher_before_anyone_has_made_the_trip():
    places = pd.DataFrame({"id": list("abcde"), "latitude": [51.5, 51.5001, 51.53, 52, None], "longitude": 0.1})
    data = Feedback(corpus_of(pd.DataFrame({"place": ["a"]}), places))
    values = Area.fit(data).recommend(data, Person(ratings={"a": 5}))
    assert values["b"] > values["c"] > values["d"] and values["e"] == 0
