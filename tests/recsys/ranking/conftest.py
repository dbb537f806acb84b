import pytest

from recsys.ranking.fitting import fit_ranker
from recsys.ranking.goals import Goals
from recsys.ranking.ranker import Ranker
from tests.planted import town


@pytest.fixture(scope="session")
def ranker_of(tmp_path_factory):
    def fitted(corpus, goals=None, **options):
        folder = tmp_path_factory.mktemp("ranker")
        fit_ranker(corpus, folder, **options)
        return Ranker(corpus, folder, goals or Goals())

    return fitted


@pytest.fixture(scope="session")
def ranker(ranker_of):
    return ranker_of(town())
