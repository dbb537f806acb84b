"""The shipped tagger, on invented sentences of the kinds that benchmarks lack."""

import pytest

from recsys.domains import Domain
from recsys.opinions.finding import find_opinions


def found(text, domain="restaurants"):
    (opinions,) = find_opinions([text], Domain.load(domain))
    assert all(text[each.start : each.end] == each.term for each in opinions)
    return opinions


@pytest.mark.parametrize(
    ("text", "term", "polarities"),
    [
        ("😀 Très bien! The garlic shrimp was superb.", "garlic shrimp", "positive"),
        ("I wish the service were great.", "service", "negative neutral"),
        ("If the pizza had been hot it would have been good.", "pizza", "negative neutral"),
        ("The ramen was not good.", "ramen", "negative"),
        ("The brisket did not disappoint.", "brisket", "positive"),
        ("Get the fish tacos.", "fish tacos", "positive"),
        ("Skip the fish tacos.", "fish tacos", "negative"),
        ("I heard the burgers are great but didn't try one.", "burgers", "neutral"),
        ("The place down the street has much better pho.", "pho", "negative neutral"),
        ("loved the gongura mamsam but the service was pathetic", "gongura mamsam", "positive"),
        ("loved the gongura mamsam but the service was pathetic", "service", "negative"),
        ("The smoked duck breast noodle soup is wonderful.", "smoked duck breast noodle soup", "positive"),
    ],
)
def test_hard_cases(text, term, polarities):
    assert {each.term: each.polarity for each in found(text)}[term] in polarities.split()


@pytest.mark.parametrize(
    ("text", "domain", "aspect", "polarity"),
    [
        ("We waited an hour.", "restaurants", "waiting", "negative"),
        ("Way overpriced.", "restaurants", "value", "negative"),
        ("Nice, and not too loud.", "restaurants", "noise", "positive"),
        ("Within walking distance of everything.", "hotels", "location", "positive"),
    ],
)
def test_an_opinion_with_no_noun_is_implicit(text, domain, aspect, polarity):
    assert [(each.aspect, each.polarity, each.implicit) for each in found(text, domain)] == [(aspect, polarity, True)]


def test_a_cue_adds_nothing_to_a_term_of_its_aspect():
    assert [(each.term, each.aspect) for each in found("The waiter was rude.")] == [("waiter", "staff")]


@pytest.mark.parametrize(
    "text", ["Ravi was wonderful and the dal was too.", "Thanks to Soumen, who suggested the dal."]
)
def test_a_persons_name_is_no_aspect(text):
    assert [each.term for each in found(text) if each.aspect] == ["dal"]
