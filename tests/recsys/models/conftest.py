import pytest

from recsys.models.feedback import Feedback
from tests.planted import town


@pytest.fixture(scope="session")
def data():
    return Feedback(town())
