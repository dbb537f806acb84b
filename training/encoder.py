"""Export the shipped sentence encoder and tokenizer: `python -m training.encoder`."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModel, AutoTokenizer

from recsys.runtime import WEIGHTS

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"


class MeanPooled(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(SOURCE, attn_implementation="eager")

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        states = self.model.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        return torch.nn.functional.normalize(self.model.encoder(states).last_hidden_state.mean(1))


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(SOURCE).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(WEIGHTS / "tokenizer.json"), pretty=False)
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "encoder.onnx"
        torch.onnx.export(
            MeanPooled().eval(),
            (torch.ones(1, 8, dtype=torch.long),),
            full,
            input_names=["ids"],
            dynamic_axes={"ids": {0: "batch", 1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights keep the sums from saturating on processors without VNNI.
        quantize_dynamic(full, WEIGHTS / "encoder.onnx", per_channel=True, reduce_range=True)


if __name__ == "__main__":
    main()
