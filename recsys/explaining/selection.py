"""DEAML's constrained tree selection (Gao et al., 2019): the best few nodes, none of them an ancestor of another."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from recsys.opinions.tree import ROOT

Choice = tuple[float, tuple[int, ...]]


def select(utilities: Mapping[int, float], parents: Sequence[int], most: int) -> list[int]:
    """Up to `most` of the nodes with the greatest summed utility, the most useful first."""
    children = defaultdict(set)
    for node in utilities:
        while node != ROOT:
            children[parents[node]].add(node)
            node = parents[node]

    def best(node: int) -> list[Choice]:
        """G(node, t): for each t, the best choice of at most t nodes from the subtree."""
        table: list[Choice] = [(0.0, ())] * (most + 1)
        for child in sorted(children[node]):
            below = best(child)
            # J(node, s, t) = max over a of J(node, s - 1, t - a) + G(child_s, a)
            table = [
                max((table[t - a][0] + below[a][0], table[t - a][1] + below[a][1]) for a in range(t + 1))
                for t in range(most + 1)
            ]
        if utilities.get(node, 0) > 0:
            table[1:] = [max(choice, (utilities[node], (node,))) for choice in table[1:]]
        return table

    return sorted(best(ROOT)[most][1], key=lambda node: -utilities[node])
