import subprocess
import sys


def test_the_command_line_loads_nothing_heavy():
    code = "import sys, bot.cli; print(*{'rasa', 'numpy', 'sqlalchemy', 'pandas'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"


def test_an_unusable_home_gets_a_sentence_and_status_2(whybot, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WHYBOT_HOME", str(tmp_path / "file"))
    status, out, errors = whybot("chat")
    assert (status, out) == (2, "")
    assert errors.startswith("whybot: ") and errors.count("\n") == 1
