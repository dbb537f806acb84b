"""Where whybot keeps its state."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder named by WHYBOT_HOME, else the user's data folder."""
    return Path(os.environ.get("WHYBOT_HOME") or platformdirs.user_data_dir("whybot")).expanduser().absolute()
