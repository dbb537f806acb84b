import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot import model, project
from recsys.errors import WhybotError


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A copy of the Rasa project, and an empty home."""
    shutil.copytree(project.ROOT / "data", tmp_path / "data", ignore=shutil.ignore_patterns("*.csv"))
    monkeypatch.setattr(project, "ROOT", tmp_path)
    for name in ("CONFIG", "DOMAIN"):
        original = getattr(project, name)
        monkeypatch.setattr(project, name, shutil.copy(original, tmp_path / original.name))
    monkeypatch.setenv("WHYBOT_HOME", str(tmp_path / "home"))
    return tmp_path


@pytest.mark.parametrize("name", ["config.yml", "domain.yml", "data/rules.yml", "data/nlu/new.yml"])
def test_a_changed_file_needs_another_model(root, name):
    before = model.fingerprint()
    with (root / name).open("a") as file:
        file.write("# changed\n")
    assert model.fingerprint() != before


def test_of_those_that_start_together_one_trains(root, monkeypatch):
    trained = []
    monkeypatch.setattr(model, "_train_apart", lambda archive: (trained.append(archive), archive.touch()))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: model.trained_model(), range(4))) == set(trained)
    assert len(trained) == 1


def test_failed_training_says_why_and_leaves_no_model(root, monkeypatch):
    python = root / "python"
    python.write_text("#!/bin/sh\ntouch model.tar.gz\necho contradicting rules >&2\nexit 1\n")
    python.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(python))
    with pytest.raises(WhybotError, match="contradicting rules"):
        model.trained_model()
    assert not list((root / "home").rglob("*.tar.gz"))


def test_a_tensorflow_component_turns_the_stand_ins_off(root):
    assert project.is_light()
    project.CONFIG.write_text(project.CONFIG.read_text() + "  - name: TEDPolicy\n")
    assert not project.is_light()
