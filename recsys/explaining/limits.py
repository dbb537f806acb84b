"""Which dishes a person's diets and refusals rule out."""

from collections.abc import Iterable

import numpy as np

from recsys.opinions.tree import AspectTree


class Limits:
    def __init__(self, tree: AspectTree, diets: Iterable[str] = (), refused: Iterable[str] = ()) -> None:
        self._tree = tree
        self.diets = tuple(name for name in dict.fromkeys(diets) if name in tree.domain.diets)
        self._diets = [tree.domain.diets[name] for name in self.diets]
        self._excluded = {content for diet in self._diets for content in diet.excludes}
        self._refused = [(tree.find(name), set(tree.folder.words(name))) for name in refused]
        self._contains, self._known = tree.table["contains"].to_numpy(), tree.table["known"].to_numpy()

    def rules_out(self, node: int) -> bool:
        """Whether the node is known to break a limit."""
        if not self._excluded.isdisjoint(self._contains[node]):
            return True
        return any(refused in self._tree.line(node) or words <= self._words(node) for refused, words in self._refused)

    def allows(self, node: int) -> bool:
        """Whether it may be suggested: under a diet, a dish of unknown contents may not."""
        tree, words = self._tree, self._words(node)
        above = {tree.names[each] for each in tree.line(node)}
        return not self.rules_out(node) and all(
            self._known[node]
            or not above.isdisjoint(diet.groups)
            or any(set(tree.folder.words(filling)) <= words for filling in diet.fillings)
            for diet in self._diets
        )

    def unfit(self, nodes: np.ndarray) -> list[int]:
        return (
            [node for node in np.unique(nodes).tolist() if self.rules_out(node)] if self.diets or self._refused else []
        )

    def _words(self, node: int) -> set[str]:
        return set(self._tree.folder.words(self._tree.names[node]))
