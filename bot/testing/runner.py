"""Finding the tests, running them apart from real people's data, and reporting."""

import os
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from actions.services import guide, people
from bot import project
from bot.agent import load_bot
from bot.testing.conversations import read_conversations, read_document
from bot.testing.stories import story_faults
from recsys.errors import WhybotError
from recsys.home import home
from recsys.people.database import URL_VARIABLE


def run(paths: Sequence[Path], own_catalogue: bool) -> bool:
    """Print a line for each test, and say whether all passed. It repoints this process's home and database."""
    files = list(dict.fromkeys(_files(paths or project.TESTS)))
    stories = [path for path in files if read_document(path).get("stories")]
    conversations = [(path, conversation) for path in files for conversation in read_conversations(path)]
    if not stories and not conversations:
        raise WhybotError("Found no tests. Name .yml files of stories or conversations, or folders that hold some.")
    load_bot()  # from the real home, where the model may be trained already
    if own_catalogue and guide().demo:
        raise WhybotError("No catalogue is built in this home. Run `whybot build REVIEWS`, or leave out --catalogue.")
    if not own_catalogue and not guide().demo:
        os.environ["WHYBOT_HOME"] = str(home() / "testing")  # a home with no catalogue serves the demo
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[URL_VARIABLE] = f"sqlite:///{Path(scratch, 'people.sqlite')}"
        passed = [_report("story", path, *result) for path in stories for result in story_faults(path)]
        passed += [_report("conversation", path, c.name, c.faults()) for path, c in conversations]
        people().close()
    print(f"\n{sum(passed)} passed, {len(passed) - sum(passed)} failed")
    return all(passed)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise WhybotError(f"{path} does not exist. Name a .yml file of tests, or a folder of them.")
        yield from project.yaml_files(path) if path.is_dir() else [path]


def _report(kind: str, path: Path, name: str, faults: list[str]) -> bool:
    print(f"FAIL {kind}: {name} ({path})" if faults else f"ok   {kind}: {name}", flush=True)
    for fault in faults:
        print(textwrap.indent(fault, " " * 7))
    return not faults
