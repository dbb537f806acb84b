"""Which words each review uses, and which of them tell places apart."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

BUCKETS = 2**20
CHUNK = 20_000


def word_matrix(texts: pa.Array | pa.ChunkedArray) -> sparse.csr_matrix:
    """Reviews × hashed words, 1 where the review has the word. Case, digits and punctuation are ignored."""
    blocks = [sparse.csr_matrix((0, BUCKETS), dtype=np.float32)]
    for start in range(0, len(texts), CHUNK):
        tokens = pc.ascii_split_whitespace(texts[start : start + CHUNK])
        tokens = tokens.combine_chunks() if isinstance(tokens, pa.ChunkedArray) else tokens
        # Only the distinct tokens are cleaned, which is most of the speed.
        coded = pc.dictionary_encode(tokens.flatten())
        words = pc.replace_substring_regex(pc.utf8_lower(coded.dictionary), r"[^\pL\pM]+", "")
        words, codes = words.to_numpy(zero_copy_only=False), coded.indices.to_numpy()
        buckets = (pd.util.hash_array(words, categorize=False) % BUCKETS).astype(np.int32)
        cells = ((words != "")[codes], buckets[codes], tokens.offsets.to_numpy().copy())
        block = sparse.csr_matrix(cells, (len(tokens), BUCKETS))
        block.sum_duplicates()
        block.eliminate_zeros()
        blocks.append(block.astype(np.float32))
    return sparse.vstack(blocks, "csr")


@dataclass(frozen=True)
class Vocabulary:
    """The words that are used of several places, but not of most."""

    columns: np.ndarray  # of a word matrix
    places: np.ndarray  # how many places each is used of
    rarity: np.ndarray
    counts: sparse.csr_matrix  # places × hashed words

    @classmethod
    def of(cls, counts: sparse.csr_matrix) -> "Vocabulary":
        written, places = np.count_nonzero(np.diff(counts.indptr)), np.bincount(counts.indices)
        columns = np.flatnonzero((places >= 2 + (written > 200)) & (places <= 0.6 * written))
        return cls(columns, places[columns], np.log(written / places[columns]).astype(np.float32), counts)

    def tfidf(self, counts: sparse.csr_matrix) -> sparse.csr_matrix:
        """Rows of hashed word counts as unit vectors over these words."""
        weighted = counts[:, self.columns].log1p()
        weighted.data *= self.rarity[weighted.indices]
        lengths = np.sqrt(np.asarray(weighted.power(2).sum(axis=1)).ravel())
        weighted.data /= np.repeat(lengths, np.diff(weighted.indptr))
        return weighted
