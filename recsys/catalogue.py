"""Catalogues on disk: immutable folders on a shelf, of which a small file names the current one."""

import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timezone
from pathlib import Path

from filelock import FileLock

from recsys import encoder
from recsys.errors import WhybotError
from recsys.home import home

FORMAT = 1
POINTER = "current.json"


def shelf() -> Path:
    """Where `whybot build` puts the operator's catalogue."""
    return home() / "catalogue"


def current(shelf: Path) -> Path | None:
    """The folder of the shelf's current catalogue, whose name is its version; None if nothing was built."""
    if not (shelf / POINTER).exists():
        return None
    manifest = json.loads((shelf / POINTER).read_text())
    if manifest["format"] > FORMAT or manifest["encoder"] != encoder.NAME:
        raise WhybotError(f"The catalogue in {shelf} was built by a newer whybot. Upgrade whybot, or build it again.")
    return shelf / manifest["version"]


def lock(shelf: Path) -> FileLock:
    """Held by whoever writes to the shelf; a second writer waits its turn."""
    shelf.mkdir(parents=True, exist_ok=True)
    return FileLock(shelf / "lock", is_singleton=True)


@contextmanager
def drafting(shelf: Path) -> Iterator[Path]:
    """A folder to write a catalogue into, which becomes current in one step if the block ends well."""
    version = f"v{datetime.now(timezone.utc):%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:6]}"
    draft, pointer = shelf / version, shelf / POINTER
    try:
        with lock(shelf):
            previous = json.loads(pointer.read_text())["version"] if pointer.exists() else None
            draft.mkdir()
            try:
                yield draft
                (draft / POINTER).write_text(
                    json.dumps({"format": FORMAT, "version": version, "encoder": encoder.NAME})
                )
                for path in filter(Path.is_file, draft.rglob("*")):
                    with path.open("r+b") as file:
                        os.fsync(file.fileno())
            except BaseException:
                shutil.rmtree(draft, ignore_errors=True)
                raise
            (draft / POINTER).replace(pointer)
            # The previous one stays, since a running chat may have it open.
            for old in shelf.glob("v*"):
                if old.name not in (version, previous):
                    shutil.rmtree(old, ignore_errors=True)
    except OSError as error:
        raise WhybotError(
            f"Cannot write the catalogue in {shelf}: {error.strerror or error}. "
            "Free some space or set WHYBOT_HOME to another folder; any earlier catalogue still serves."
        ) from error
