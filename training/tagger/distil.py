"""Step 4: train the student to hold the teachers' mean beliefs about the pool."""

from pathlib import Path

import numpy as np
import torch
import typer
from safetensors.torch import load_file, save_file
from torch.nn import functional

from recsys.opinions.tagger import POLARITY, QUOTABLE, SPAN
from recsys.runtime import continuations, tokenizer
from training.tagger import examples
from training.tagger.batching import DEVICE, Tokens, pool, rows
from training.tagger.optimising import optimise
from training.tagger.student import Student
from training.tagger.teach import encode, labelled_loss

BATCH_TOKENS = 20_000 if DEVICE == "cuda" else 2_000
POLISH_STEPS, HARD_BATCH = 300, 16
MASKED = 0.015  # share of tokens hidden from the student, which must then lean on their context


def main(run: Path, start: str = "sentence-transformers/all-MiniLM-L6-v2", seed: int = 0, epochs: int = 5) -> None:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    tokens = Tokens.of(pool(run), tokenizer())
    # A word's first piece ends inside the word, whereas the teacher's token for it may end sooner: match by start.
    widths = np.array([len(tokenizer().id_to_token(id_)) for id_ in range(len(continuations()))])
    widths[tokenizer().token_to_id("[UNK]")] = 1
    starts = tokens.ends - widths[tokens.ids]
    taught = []
    for path in sorted(run.glob("beliefs-*.npz")):
        stored = np.load(path)
        ends = stored["ends"]
        teacher_token = np.searchsorted(ends, starts, "right").clip(max=len(ends) - 1)
        teacher_token[tokens.firsts] = np.searchsorted(ends, tokens.ends[tokens.firsts])
        taught.append(torch.from_numpy(stored["beliefs"][teacher_token]).to(DEVICE))
    beliefs = torch.stack(taught).mean(0)

    opens_word = ~continuations()[tokens.ids]
    opens_word[tokens.firsts] = opens_word[tokens.firsts + tokens.lengths - 1] = False
    cues = tokenizer().encode_batch((run / "cues.txt").read_text(encoding="utf-8").split("\n"))
    common = np.argsort(-np.bincount(tokens.ids))[:60]
    is_cue = np.isin(tokens.ids, np.setdiff1d([id_ for cue in cues for id_ in cue.ids], common))
    ids, counted, cued = (torch.from_numpy(array).to(DEVICE) for array in (tokens.ids, opens_word, is_cue))
    student = Student.cut_from(start).to(DEVICE)

    def loss(batch: tuple[np.ndarray, int]) -> torch.Tensor:
        at = rows(*batch)
        hidden = torch.rand(at.shape, device=DEVICE) < MASKED
        logits = student(ids[at].masked_fill(hidden, tokenizer().token_to_id("[MASK]"))).float()
        target = beliefs[at].float()
        span, polarity = (-(target[..., head] * logits[..., head].log_softmax(-1)).sum(-1) for head in (SPAN, POLARITY))
        # Polarity is read only on terms and cues; a little weight elsewhere serves the cues that operators add.
        read = torch.maximum(1 - target[..., 0], 0.05 + 0.5 * cued[at])
        quotable = functional.binary_cross_entropy_with_logits(
            logits[:, 0, QUOTABLE], target[:, 0, QUOTABLE], reduction="sum"
        )
        return (((span + read * polarity) * counted[at]).sum() + 0.5 * quotable) / BATCH_TOKENS

    distilled = run / "distilled.safetensors"
    if not distilled.exists():
        optimise(student, [each for _ in range(epochs) for each in tokens.batches(BATCH_TOKENS, rng)], loss, 4e-4)
        save_file(student.state_dict(), distilled)
    student.load_state_dict(load_file(distilled))

    # The teacher too takes praise of a rival for praise. So the student ends on our own labels for such cases, beside
    # batches of the pool that keep the rest as it is.
    hard = encode(examples.load(run / "hard.json"), tokenizer(), 0)
    lengths = (hard[..., 0] != 0).sum(1).cpu().numpy()

    def polish(batch: tuple[np.ndarray, int]) -> torch.Tensor:
        length = rng.choice(lengths)
        chosen = hard[rng.choice(np.flatnonzero(lengths == length), HARD_BATCH), :length]
        chosen[:, -1, 0] = tokenizer().token_to_id("[SEP]")
        return loss(batch) + labelled_loss(student(chosen[..., 0]).float(), chosen) / BATCH_TOKENS

    optimise(student, tokens.batches(BATCH_TOKENS, rng)[:POLISH_STEPS], polish, 6e-5)
    save_file(student.state_dict(), run / "student.safetensors")


if __name__ == "__main__":
    typer.run(main)
