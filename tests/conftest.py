import pytest

from recsys.demo import demo_catalogue
from recsys.guide import Guide


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """One home for the whole run, so that the demo is built and the Rasa model trained only once."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHYBOT_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def demo(shared_home):
    """The invented town, mined by the shipped tagger."""
    return Guide(demo_catalogue(), demo=True)
