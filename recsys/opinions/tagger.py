"""The shipped transformer: sentences to terms and cues, each with its polarity."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, softmax

from recsys.runtime import WEIGHTS, continuations, open_model, tokenizer

MODEL = WEIGHTS / "tagger.onnx"
OUTPUTS = 7  # outside, begin, inside; negative, neutral, positive; quotable (read at the first token)
SPAN, POLARITY, QUOTABLE = slice(0, 3), slice(3, 6), 6
BATCH_TOKENS = 512  # small enough for a batch's activations to stay in the processor's cache
HASH_BASE = np.uint64(1_000_003)


class Tagger:
    """Safe to call from several threads. A sentence's tags do not depend on the others given with it."""

    def __init__(self, cues: Iterable[str] = (), model: Path = MODEL) -> None:
        self._session = open_model(model)
        self._cues: dict[int, list[np.uint64]] = {}  # number of tokens to the hashes of the cues that long
        for cue in cues:
            if ids := tokenizer().encode(cue, add_special_tokens=False).ids:
                self._cues.setdefault(len(ids), []).append(_hashes(np.array(ids), len(ids))[0])

    def tag(self, sentences: Sequence[str]) -> pd.DataFrame:
        """A row for each term or cue: sentence, start, end, polarity, confidence, quotable, implicit.

        Sentences are as `sentences.split` gives them. Confidence is the calibrated chance that the polarity is right,
        and quotable the chance that the sentence is a first-hand verdict which stands alone.
        """
        encodings = tokenizer().encode_batch(list(sentences) or [""])
        lengths = np.array([len(encoding) for encoding in encodings])
        firsts = np.cumsum(lengths) - lengths
        ids = np.fromiter(chain.from_iterable(encoding.ids for encoding in encodings), np.int64)
        logits = self._run(ids, firsts, lengths)
        logits[firsts, SPAN] = logits[firsts + lengths - 1, SPAN] = (0, -np.inf, -np.inf)

        opens = ~continuations()[ids]
        terms = _term_spans(logits, opens)
        spans = np.vstack([terms, self._cue_spans(ids, opens, terms)])
        # The polarity of a span is the mean over its words, each read at its first piece.
        running = np.vstack([np.zeros(3), np.cumsum(logits[:, POLARITY] * opens[:, None], 0, np.float64)])
        words = np.concatenate([[0], np.cumsum(opens)])
        begin, stop = spans.T
        chances = (
            softmax((running[stop] - running[begin]) / (words[stop] - words[begin])[:, None], 1)
            if len(spans)
            else running[:0]
        )
        sentence = np.searchsorted(firsts, begin, "right") - 1
        offsets = [
            (encodings[at].token_to_chars(first)[0], encodings[at].token_to_chars(last)[1])
            for at, first, last in np.column_stack([sentence, spans - firsts[sentence, None] - (0, 1)]).tolist()
        ]
        start, end = np.array(offsets, np.int32).reshape(-1, 2).T
        found = {
            "sentence": sentence,
            "start": start,
            "end": end,
            "polarity": (chances.argmax(1) - 1).astype(np.int8),
            "confidence": chances.max(1).astype(np.float32),
            "quotable": expit(logits[firsts[sentence], QUOTABLE]),
            "implicit": np.arange(len(spans)) >= len(terms),
        }
        return pd.DataFrame(found).iloc[np.argsort(begin)].reset_index(drop=True)

    def _run(self, ids: np.ndarray, firsts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        logits = np.zeros((len(ids), OUTPUTS), np.float32)
        logits[:, 0] = 1  # text too dense for the model's positions, such as a row of ideographs, has no terms
        for length in np.unique(lengths[lengths <= BATCH_TOKENS]):
            rows = firsts[lengths == length, None] + np.arange(length)
            for at in range(0, len(rows), size := BATCH_TOKENS // length):
                batch = rows[at : at + size]
                logits[batch] = self._session.run(None, {"ids": ids[batch]})[0]
        return logits

    def _cue_spans(self, ids: np.ndarray, opens: np.ndarray, terms: np.ndarray) -> np.ndarray:
        """Where the cues stand as whole words outside every term, the longest first."""
        taken = np.zeros(len(ids), bool)
        for begin, stop in terms.tolist():
            taken[begin:stop] = True
        spans = []
        for length, hashes in sorted(self._cues.items(), reverse=True):
            for begin in np.flatnonzero(np.isin(_hashes(ids, length), hashes)).tolist():
                if opens[begin + length] and not taken[begin : begin + length].any():
                    taken[begin : begin + length] = True
                    spans.append((begin, begin + length))
        return np.array(spans, np.int64).reshape(-1, 2)


def _term_spans(logits: np.ndarray, opens: np.ndarray) -> np.ndarray:
    """The first token and the one after the last of each term, from the tags of the words' first pieces."""
    words = np.flatnonzero(opens)
    outside, begin, inside = logits[words, SPAN].T
    within = np.logaddexp(begin, inside) > outside
    carries_on = within & np.roll(within, 1) & (inside > begin)
    return np.column_stack([words[within & ~carries_on], words[np.roll(within, 1) & ~carries_on]])


def _hashes(ids: np.ndarray, length: int) -> np.ndarray:
    """A hash of each run of `length` tokens."""
    count = max(0, len(ids) - length + 1)
    hashes = np.zeros(count, np.uint64)
    for shift in range(length):
        hashes = hashes * HASH_BASE + ids[shift : shift + count].astype(np.uint64)
    return hashes
