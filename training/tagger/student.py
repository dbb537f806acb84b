"""The shipped network: five of MiniLM's six layers, each cut down to its strongest hidden units."""

import torch
from torch import nn
from torch.nn.functional import hardtanh
from transformers import AutoModel

from recsys.opinions.tagger import OUTPUTS

KEPT_LAYERS = (0, 1, 2, 4, 5)
WIDTH, HEADS, HIDDEN = 384, 12, 640
VOCABULARY, POSITIONS = 30522, 512
# Every product's input is clipped, in training too. Eight bits then cover it with one fixed scale, and a sentence's
# tags do not depend on its batch as they would with dynamic quantisation.
CLIP = 6.0


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.up = nn.Linear(WIDTH, HIDDEN)
        self.down = nn.Linear(HIDDEN, WIDTH)
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(2))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        batch, tokens, _ = states.shape
        qkv = self.qkv(hardtanh(states, -CLIP, CLIP)).view(batch, tokens, 3 * HEADS, WIDTH // HEADS).transpose(1, 2)
        query, key, value = qkv.split(HEADS, 1)
        attended = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5).softmax(-1) @ value
        attended = attended.transpose(1, 2).reshape(batch, tokens, WIDTH)
        states = self.norms[0](states + self.mix(hardtanh(attended, -CLIP, CLIP)))
        return self.norms[1](states + self.down(hardtanh(self.up(hardtanh(states, -CLIP, CLIP)), 0, CLIP)))


class Student(nn.Module):
    """A batch holds sentences of one length, so there is neither padding nor a mask."""

    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.layers = nn.Sequential(*(Layer() for _ in KEPT_LAYERS))
        self.head = nn.Linear(WIDTH, OUTPUTS)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.head(self.layers(self.norm(self.words(ids) + self.positions.weight[: ids.shape[1]])))

    @classmethod
    def cut_from(cls, minilm: str) -> "Student":
        source, student = AutoModel.from_pretrained(minilm), cls()
        student.words, student.norm = source.embeddings.word_embeddings, source.embeddings.LayerNorm
        positions = source.embeddings.position_embeddings.weight + source.embeddings.token_type_embeddings.weight[0]
        student.positions.weight.data = positions.data
        for ours, number in zip(student.layers, KEPT_LAYERS, strict=True):
            layer = source.encoder.layer[number]
            attention, up, down = layer.attention.self, layer.intermediate.dense, layer.output.dense
            kept = (up.weight.norm(dim=1) * down.weight.norm(dim=0)).topk(HIDDEN).indices
            qkv = (attention.query, attention.key, attention.value)
            weights = {f"qkv.{name}": torch.cat([getattr(part, name) for part in qkv]) for name in ("weight", "bias")}
            weights |= {"up.weight": up.weight[kept], "up.bias": up.bias[kept]}
            weights |= {"down.weight": down.weight[:, kept], "down.bias": down.bias}
            whole = {"mix": layer.attention.output.dense, "norms.0": layer.attention.output.LayerNorm}
            for prefix, module in (whole | {"norms.1": layer.output.LayerNorm}).items():
                weights |= module.state_dict(prefix=f"{prefix}.")
            ours.load_state_dict(weights)
        return student
