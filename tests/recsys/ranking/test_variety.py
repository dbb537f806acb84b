import numpy as np
import pandas as pd

from recsys.ranking.variety import chains, diversify

SCORES = np.array([3, 2.95, 2.9, 2.85, 2.8, 0])
APART = np.arange(6)


def listed(scores=SCORES, chain=APART, seed=0, alike=None, n=3):
    alike = np.eye(len(scores)) if alike is None else alike
    return diversify(scores, np.arange(len(scores)), n, chain, lambda rows, others: alike[rows][:, others], seed)


def test_branches_are_known_by_their_names():
    names = ["Joe's Pizza", "JOES PIZZA - Soho", "Joe’s Pizza (Airport)", "Joe's Pizza Old Town", "Joe's Bar", "!", "?"]
    places = pd.DataFrame({"id": list("abcdefg"), "name": names, "area": "Old Town", "city": ""})
    assert chains(places).tolist() == [0, 0, 0, 0, 1, 2, 3]


def test_a_chain_never_fills_the_list_however_many_branches_lead():
    scores, chain = np.append(np.linspace(9, 8, 100), 0), np.append(np.zeros(100, int), 1)
    assert listed(scores, chain) == [(0, "score"), (1, "score"), (100, "variety")]


def test_a_chain_is_listed_when_there_is_nothing_else():
    assert len(listed(chain=np.zeros(6, int), n=9)) == 6


def test_a_near_twin_gives_way():
    alike = np.eye(6)
    alike[1, 0] = 0.99
    assert listed(alike=alike, n=2) == [(0, "score"), (2, "variety")]


def test_exploration_is_seeded_owned_up_to_and_stays_near_the_top():
    lists = [listed(seed=seed) for seed in range(40)]
    assert lists == [listed(seed=seed) for seed in range(40)]
    assert {each[2] for each in lists} == {(2, "score"), (3, "exploration"), (4, "exploration")}
    assert {each[0] for each in lists} == {(0, "score")}
