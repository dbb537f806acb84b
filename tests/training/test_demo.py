import csv
import re
from collections import Counter
from statistics import mean

import pytest

from training.demo.dishes import load_dishes
from training.demo.tables import DEMO_FOLDER, SEED, write_town


def rows(name):
    with (DEMO_FOLDER / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def reviews():
    return rows("reviews")


def where(reviews, **wanted):
    return [review for review in reviews if wanted.items() <= review.items()]


def mentions(reviews, words):
    return sum(words.lower() in review["text"].lower() for review in reviews)


def test_the_committed_files_are_what_the_generator_writes(tmp_path):
    write_town(tmp_path, SEED)
    for name in ("places.csv", "reviews.csv", "friends.csv"):
        identical = (tmp_path / name).read_text("utf-8") == (DEMO_FOLDER / name).read_text("utf-8")
        assert identical, f"{name} is stale: run python -m training.demo"


def test_most_places_are_well_reviewed_and_three_are_new(reviews):
    counts = Counter(review["place_id"] for review in reviews)
    assert sorted(counts) == sorted(place["place_id"] for place in rows("places"))
    assert 3300 <= len(reviews) <= 3700
    assert sum(2 <= count <= 5 for count in counts.values()) == 3
    assert sum(35 <= count <= 100 for count in counts.values()) >= 52


def test_nobody_reviews_a_place_twice(reviews):
    assert len({(review["user_id"], review["place_id"]) for review in reviews}) == len(reviews)


def test_few_sentences_repeat(reviews):
    sentences = Counter(text for review in reviews for text in re.split(r"(?<=[.!?]) ", review["text"]))
    assert len(sentences) > 0.8 * sentences.total()
    assert max(sentences.values()) <= 10


def test_no_pattern_syntax_reaches_a_review(reviews):
    assert not [review["text"] for review in reviews if re.search(r"[$|()]|  ", review["text"])]


def test_saffron_room_is_the_best_rated_established_place(reviews):
    stars = {place["place_id"]: where(reviews, place_id=place["place_id"]) for place in rows("places")}
    means = {place: mean(int(row["stars"]) for row in own) for place, own in stars.items() if len(own) > 5}
    assert max(means, key=means.get) == "saffron-room"


def test_saffron_room_is_known_for_its_lamb_curry_and_its_sweet_tea(reviews):
    own = where(reviews, place_id="saffron-room")
    counts = Counter({dish: mentions(own, dish) for dish in load_dishes()})
    assert counts.most_common(2) == [("lamb curry", 25), ("Thai tea", 9)]
    assert mentions(own, "too sweet") >= 6


def test_maya_has_only_her_friends_word_for_saffron_room(reviews):
    friends = {row["friend_id"] for row in where(rows("friends"), user_id="maya")}
    fans = {review["user_id"] for review in where(reviews, place_id="saffron-room", stars="5")}
    assert len(friends & fans) >= 4
    assert not where(reviews, place_id="saffron-room", user_id="maya")


def test_tom_has_a_history_and_no_friends(reviews):
    assert len(where(reviews, user_id="tom")) == 20
    assert not [row for row in rows("friends") if "tom" in row.values()]


def test_priya_never_orders_meat(reviews):
    own = where(reviews, user_id="priya")
    eaten = [dish for dish in load_dishes().values() if mentions(own, dish.name)]
    assert eaten and all(dish.vegetarian for dish in eaten)
