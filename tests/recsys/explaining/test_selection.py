from itertools import combinations

import numpy as np
import pytest

from recsys.explaining.selection import select


@pytest.mark.parametrize("seed", range(40))
def test_the_selection_equals_brute_force(seed):
    rng = np.random.default_rng(seed)
    parents = [int(rng.integers(-1, node)) for node in range(10)]
    utilities = {node: float(rng.normal(0.5)) for node in range(10) if rng.random() < 0.8}

    def above(node):
        return set() if parents[node] < 0 else {parents[node]} | above(parents[node])

    sets = [nodes for size in range(4) for nodes in combinations(utilities, size)]
    allowed = [nodes for nodes in sets if not any(above(node) & set(nodes) for node in nodes)]
    assert set(select(utilities, parents, 3)) == set(max(allowed, key=lambda nodes: sum(map(utilities.get, nodes))))
