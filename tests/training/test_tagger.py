import shutil

import pytest

from recsys.opinions.tagger import Tagger
from training.tagger import examples, sources


def test_the_invented_labels_mark_their_own_words():
    invented = sources.invented()
    assert len(invented) > 900 and not any(set("[]{}") & set(example.text) for example in invented)
    words = [example.text[span.start : span.end] for example in invented for span in example.spans]
    marked = sources.MARKUP.findall((sources.LABELS / "invented.txt").read_text(encoding="utf-8"))
    assert words == [word for _, word, _ in marked]


@pytest.mark.slow
def test_a_planted_label_passes_from_a_teacher_through_the_student_into_onnx(tmp_path):
    from huggingface_hub import hf_hub_download
    from transformers import RobertaConfig, RobertaModel

    from training.tagger import distil, export, label, teach

    config = RobertaConfig(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32)
    RobertaModel(config).save_pretrained(tmp_path / "tiny")
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(hf_hub_download("FacebookAI/roberta-base", name), tmp_path / "tiny")
    planted = [
        examples.Example(f"{opening} gongura mamsam today", [examples.Span(len(opening) + 1, len(opening) + 15, -1)])
        for opening in 24 * ["We had", "Try the"]
    ]
    examples.save(planted, tmp_path / "train.json")
    examples.save(planted, tmp_path / "hard.json")
    examples.save(planted[:2], tmp_path / "dev.json")
    (tmp_path / "pool.txt").write_text("\n".join(example.text for example in planted[:4]))
    (tmp_path / "cues.txt").write_text("overpriced")

    teach.main(tmp_path, str(tmp_path / "tiny"), epochs=60, rate=1e-2)
    label.main(tmp_path)
    distil.main(tmp_path, epochs=30)
    export.main(tmp_path, tmp_path / "tagger.onnx")
    found = Tagger(model=tmp_path / "tagger.onnx").tag(["We had gongura mamsam today"])
    assert found[["start", "end", "polarity"]].to_numpy().tolist() == [[7, 21, -1]]
