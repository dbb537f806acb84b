from actions.services import people

MINE = """
conversations:
  - name: starts as a stranger
    user: sam
    turns: [{say: no, intent: deny}, {say: what do you know about me, lacks: vegan}]
  - name: expects too much
    turns: [{say: cheap indian, places: 9}]
"""
STORY = """
version: "3.1"
stories:
  - story: misread
    steps: [{user: hello, intent: help}, {action: action_greet}]
"""


def test_the_shipped_stories_and_conversations_pass(bot, whybot):
    status, out, errors = whybot("test")
    assert status == 0, out + errors
    assert "ok   story" in out and "ok   conversation" in out


def test_failures_are_shown_and_real_people_are_untouched(bot, whybot, tmp_path):
    people().save_profile("terminal:sam", {"diets": ["vegan"]})
    (tmp_path / "mine.yml").write_text(MINE)
    (tmp_path / "story.yml").write_text(STORY)
    status, out, _ = whybot("test", tmp_path)
    assert status == 1 and "1 passed, 2 failed" in out
    assert "> hello: expected help, got greet" in out and "expected action_greet, got action_help" in out
    assert "turn 1: > cheap indian" in out and "places: expected count 9, got [" in out
    assert people().profile("terminal:sam") == {"diets": ["vegan"]}
    assert people().talkers() == []


def test_finding_no_tests_is_not_a_pass(whybot, tmp_path):
    status, _, errors = whybot("test", tmp_path)
    assert status == 2 and "Found no tests" in errors
