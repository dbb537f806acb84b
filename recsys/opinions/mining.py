"""Running the tagger over many texts: on every core, in bounded memory, and resuming after an interruption."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd

from recsys.domains import Domain
from recsys.opinions import sentences
from recsys.opinions.tagger import MODEL, Tagger

CHUNK = 200_000  # characters tagged at a go, and kept as one checkpoint


def mine(
    texts: Sequence[str], domain: Domain, checkpoints: Path | None = None, advance: Callable[[int], object] = int
) -> pd.DataFrame:
    """A row for each term or cue: review (its index in `texts`), start, end, sentence_start, sentence_end, term,
    polarity, confidence, quotable, implicit. `advance` is told how many more characters are done."""
    cues = sorted(cue for aspect in domain.aspects.values() for cue in aspect.cues)
    tagger = Tagger(cues)
    method = hashlib.sha256(MODEL.read_bytes() + json.dumps(cues).encode()).hexdigest() if checkpoints else ""

    def work(first: int, stop: int) -> pd.DataFrame:
        chunk = texts[first:stop]
        if checkpoints is None:
            found = _tag(tagger, chunk)
        else:
            saved = checkpoints / f"{hashlib.sha256(json.dumps([method, chunk]).encode()).hexdigest()}.parquet"
            if not saved.exists():
                _tag(tagger, chunk).to_parquet(partial := saved.with_suffix(f".{first}"))
                partial.replace(saved)
            found = pd.read_parquet(saved)
        advance(sum(map(len, chunk)))
        return found.assign(review=found["review"] + first)

    if checkpoints:
        checkpoints.mkdir(parents=True, exist_ok=True)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    ends = np.cumsum([len(text) + 1 for text in texts])
    cuts = [0, *(np.flatnonzero(np.diff(ends // CHUNK)) + 1).tolist(), len(texts)]
    with ThreadPoolExecutor(cores) as pool:
        return pd.concat(pool.map(work, cuts, cuts[1:]), ignore_index=True)


def _tag(tagger: Tagger, texts: Sequence[str]) -> pd.DataFrame:
    spans = [(review, *span) for review, text in enumerate(texts) for span in sentences.split(text)]
    found = tagger.tag([texts[review][start:end] for review, start, end in spans])
    review, opening, closing = np.array(spans, np.int32).reshape(-1, 3)[found.pop("sentence")].T
    start, end = found["start"] + opening, found["end"] + opening
    terms = [texts[at][first:stop] for at, first, stop in zip(review.tolist(), start, end, strict=True)]
    return found.assign(
        review=review,
        start=start,
        end=end,
        sentence_start=opening,
        sentence_end=closing,
        term=pd.Series(terms, dtype=object),
    )
