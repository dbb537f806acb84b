import io

from bot.channels import terminal
from nlg.reply import Button, Reply


def test_names_and_reviews_cannot_steer_the_terminal():
    reply = Reply("[red]A\x1b[2J\x9b\u202e\rB\nC", buttons=(Button("Why \x07A?", "why A?"), Button("More", "more")))
    assert terminal.shown(reply) == "[red]A[2J B\nC\n[a] Why A?  [b] More"


def test_a_letter_presses_its_button_and_quit_leaves(bot, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("cheap indian\nb\nquit\nunheard\n"))
    terminal.run(None)
    out, errors = capsys.readouterr()
    listed, explained = out.split("> b\n")
    assert listed.split("[b] Why ")[1].split("?")[0] in explained.splitlines()[0]
    assert "unheard" not in out and "demo" in errors
