"""whybot away from its checkout, and its checkout as a plain Rasa project."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parent.parent
UV = find_uv_bin()

pytestmark = pytest.mark.slow


def run(*command, cwd, given=""):
    done = subprocess.run(list(map(str, command)), cwd=cwd, input=given, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the files as they are now, committed or not."""
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Copy", cwd=copy)
    return copy


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installation_chats_and_passes_its_own_tests(repository, tmp_path, monkeypatch, route):
    monkeypatch.setenv("WHYBOT_HOME", str(tmp_path / "home"))
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(UV, "build", "--python", sys.executable, "--out-dir", tmp_path, repository, cwd=tmp_path)
        [source] = tmp_path.glob("*.whl")
    run(UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    run(UV, "pip", "install", "--python", tmp_path / "venv", source, cwd=tmp_path)
    shutil.rmtree(repository)
    whybot = tmp_path / "venv" / "bin" / "whybot"
    reply = json.loads(run(whybot, "chat", "--json", cwd=tmp_path, given='{"user": "sam", "text": "cheap indian"}\n'))
    assert len(reply["places"]) == 3
    assert " 0 failed" in run(whybot, "test", cwd=tmp_path)


def test_plain_rasa_validates_trains_and_tests_and_leaves_nothing_untracked(repository, monkeypatch):
    monkeypatch.setenv("RASA_TELEMETRY_ENABLED", "false")
    for arguments in ("data validate", "train", "test core --stories tests --no-plot --fail-on-prediction-errors"):
        run(sys.executable, "-m", "rasa", *arguments.split(), cwd=repository)
    assert run("git", "status", "--porcelain", cwd=repository) == ""
