"""Step 5: calibrate the student on the held-out sentences and write it as int8 ONNX."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch
import typer
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static
from safetensors.torch import load_file
from scipy.optimize import minimize_scalar

from recsys.opinions.tagger import MODEL, POLARITY
from recsys.runtime import tokenizer
from training.tagger import examples
from training.tagger.examples import Example
from training.tagger.student import Student


class Sentences(CalibrationDataReader):
    def __init__(self, held_out: list[Example]) -> None:
        self._feeds: Iterator = ({"ids": np.array([tokenizer().encode(example.text).ids])} for example in held_out)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._feeds, None)


class Int8Embedding(torch.nn.Module):
    """The word table, two thirds of the weights, at one byte a number and one scale a word."""

    def __init__(self, table: torch.Tensor) -> None:
        super().__init__()
        self.scales = table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.table = (table / self.scales).round().to(torch.int8)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.table[ids].float() * self.scales[ids]


def main(run: Path, out: Path = MODEL) -> None:
    student = Student().eval().requires_grad_(False)
    student.load_state_dict(load_file(run / "student.safetensors"))
    held_out = examples.load(run / "dev.json")
    temperature = _temperature(student, held_out)
    print(f"temperature {temperature:.3f}")
    student.head.weight[POLARITY] /= temperature
    student.head.bias[POLARITY] /= temperature
    student.words = Int8Embedding(student.words.weight.data)  # type: ignore[assignment]

    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "tagger.onnx"
        torch.onnx.export(
            student,
            (torch.ones(2, 8, dtype=torch.long),),
            full,
            input_names=["ids"],
            dynamic_axes={"ids": {0: "batch", 1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        nodes = onnx.load(full).graph.node
        products = [
            node.name
            for node in nodes
            if node.name.endswith(tuple(f"/{name}/MatMul" for name in ("qkv", "mix", "up", "down")))
        ]
        quantize_static(
            full,
            out,
            Sentences(held_out),
            op_types_to_quantize=["MatMul"],
            nodes_to_quantize=products,
            per_channel=True,
            reduce_range=True,  # seven-bit weights keep the sums from saturating on processors without VNNI
            activation_type=QuantType.QUInt8,
            extra_options={"OpTypesToExcludeOutputQuantization": ["MatMul"]},
        )


def _temperature(student: Student, held_out: list[Example]) -> float:
    """The divisor of the polarity logits that makes the held-out labels likeliest (Guo et al., 2017)."""
    logits, labels = [], []
    for example in held_out:
        encoding = tokenizer().encode(example.text)
        outputs = student(torch.tensor([encoding.ids]))[0, :, POLARITY]
        for span in example.spans:
            if span.polarity is not None and (token := encoding.char_to_token(span.start)) is not None:
                logits.append(outputs[token])
                labels.append(span.polarity + 1)

    def loss(temperature: float) -> float:
        return torch.nn.functional.cross_entropy(torch.stack(logits) / temperature, torch.tensor(labels)).item()

    return minimize_scalar(loss, bounds=(0.3, 5), method="bounded").x


if __name__ == "__main__":
    typer.run(main)
