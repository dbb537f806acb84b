"""Many sentences as flat arrays of tokens, served in batches of one length."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
STRIDE = 10_000  # a character's position is its sentence's number times this, plus its offset


@dataclass(frozen=True)
class Tokens:
    ids: np.ndarray
    ends: np.ndarray  # the position after each token; ascending, so that a character's token can be searched for
    firsts: np.ndarray  # the index of each sentence's first token
    lengths: np.ndarray

    @classmethod
    def of(cls, texts: list[str], tokenizer: Tokenizer) -> "Tokens":
        ids, ends, lengths = [], [], list[int]()
        for at in range(0, len(texts), 50_000):
            encodings = tokenizer.encode_batch(texts[at : at + 50_000])
            ids.append(np.fromiter(chain.from_iterable(each.ids for each in encodings), np.int64))
            ends.append(np.fromiter((end for each in encodings for _, end in each.offsets), np.int64))
            lengths += map(len, encodings)
        positions = np.concatenate(ends) + STRIDE * np.repeat(np.arange(len(texts)), lengths)
        return cls(
            np.concatenate(ids), np.maximum.accumulate(positions), np.cumsum([0, *lengths[:-1]]), np.array(lengths)
        )

    def batches(self, size: int, rng: np.random.Generator) -> list[tuple[np.ndarray, int]]:
        """In random order, the first tokens of about `size` tokens' worth of sentences, and their common length."""
        order = rng.permutation(len(self.lengths))
        order = order[np.argsort(self.lengths[order], kind="stable")]
        batches = []
        for group in np.split(order, np.flatnonzero(np.diff(self.lengths[order])) + 1):
            length = int(self.lengths[group[0]])
            parts = np.array_split(group, min(len(group), -(-len(group) * length // size)))
            batches += [(self.firsts[part], length) for part in parts]
        return [batches[index] for index in rng.permutation(len(batches))]


def rows(firsts: np.ndarray, length: int) -> torch.Tensor:
    """A batch as sentences × tokens indices into the flat arrays."""
    return torch.from_numpy(firsts).to(DEVICE, non_blocking=True)[:, None] + torch.arange(length, device=DEVICE)


def pool(run: Path) -> list[str]:
    """The unlabelled sentences."""
    return (run / "pool.txt").read_text(encoding="utf-8").split("\n")
