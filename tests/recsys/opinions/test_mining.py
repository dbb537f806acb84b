import pandas as pd
import pytest

from recsys.domains import Domain
from recsys.opinions import mining

DOMAIN = Domain.load("restaurants")
TEXTS = [
    f"Visit {number}. The soup was {word}, and we waited an hour."
    for number, word in enumerate(10 * ["superb", "cold"])
]


def test_a_text_is_tagged_alike_alone_and_in_company():
    together = mining.mine(["Awful, AWFUL greasy fries!!!", *TEXTS], DOMAIN)
    alone = mining.mine(TEXTS[:1], DOMAIN)
    assert len(alone) == 2
    pd.testing.assert_frame_equal(
        together[together["review"] == 1].drop(columns="review").reset_index(drop=True), alone.drop(columns="review")
    )


def test_an_interrupted_run_resumes_where_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "CHUNK", 200)
    whole, tag, tagged = mining.mine(TEXTS, DOMAIN), mining._tag, []

    def fail_late(tagger, texts):
        if TEXTS[-1] in texts:
            raise KeyboardInterrupt
        return tag(tagger, texts)

    monkeypatch.setattr(mining, "_tag", fail_late)
    with pytest.raises(KeyboardInterrupt):
        mining.mine(TEXTS, DOMAIN, tmp_path)
    monkeypatch.setattr(mining, "_tag", lambda tagger, texts: tagged.append(texts) or tag(tagger, texts))
    pd.testing.assert_frame_equal(mining.mine(TEXTS, DOMAIN, tmp_path), whole)
    assert [texts[-1] for texts in tagged] == TEXTS[-1:]


@pytest.mark.parametrize("texts", [[], [""], ["   ", "😀"], ["寿" * 2000], ["!" * 3000]])
def test_text_with_nothing_to_find_gives_no_rows(texts):
    assert mining.mine(texts, DOMAIN).empty
