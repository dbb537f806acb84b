import pytest

from bot.testing.checks import differences, normalised
from bot.testing.conversations import read_conversations
from bot.turn import Turn
from nlg.reply import GivenTip, NamedPlace
from recsys.errors import WhybotError

TURN = Turn(
    "Try the lamb curry.",
    places=(NamedPlace("1", "Dosa Corner"), NamedPlace("2", "Tiffin House")),
    tips=(GivenTip("1", "lamb curry", "try", 9, 1),),
    intent="tips",
)


@pytest.mark.parametrize(
    ("key", "met", "unmet"),
    [
        ("intent", ["why", "tips"], "why"),
        ("has", "LAMB", ["lamb", "tea"]),
        ("lacks", "tea", ["tea", "lamb"]),
        ("places", 2, 3),
        ("places", ["dosa corner", "Tiffin House"], ["Tiffin House", "Dosa Corner"]),
        ("places", {"first": "Dosa Corner"}, {"first": "Tiffin House"}),
        ("tips", {"has": "try lamb curry"}, {"has": "avoid lamb curry"}),
        ("tips", {"lacks": "avoid"}, {"lacks": "lamb"}),
        ("tips", {"max": 1}, {"max": 0}),
        ("quotes", {"min": 0}, {"min": 1}),
    ],
)
def test_each_check_can_pass_and_fail(key, met, unmet):
    assert not list(differences(TURN, normalised({key: met})))
    assert len(list(differences(TURN, normalised({key: unmet})))) == 1


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        ("{say: hi, hass: x}", "`hass` is not a check"),
        ("{say: hi, places: {most: 1}}", "`most` is not a check"),
        ("{say: hi, places: {min: many}}", "whole number"),
        ("{has: x}", "needs `say`"),
        ("{say: [", "as YAML"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, turn, cause):
    (tmp_path / "mine.yml").write_text(f"conversations:\n- name: mine\n  turns: [{turn}]")
    with pytest.raises(WhybotError, match=f"mine.yml.*{cause}"):
        read_conversations(tmp_path / "mine.yml")
