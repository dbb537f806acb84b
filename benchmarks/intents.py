"""How well messages are understood: cross-validation on the examples, and two public sets that are never trained on.

    python -m benchmarks.intents --data FOLDER

FOLDER holds utterances/sgd-restaurants and utterances/clinc150. Entities come from the catalogue in WHYBOT_HOME.
"""

import argparse
import asyncio
import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml
from sklearn.model_selection import StratifiedKFold

from bot import project
from bot.agent import load_bot

FOLDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    folder = parser.parse_args().data / "utterances"
    declined = {"out_of_scope", "nlu_fallback"}
    clinc = json.loads(gzip.decompress((folder / "clinc150" / "data_full.json.gz").read_bytes()))
    show("SGD opening searches read as recommend", sgd_searches(folder), {"recommend"})
    show("CLINC150 oos_val declined", (text for text, _ in clinc["oos_val"]), declined)
    cross_validate()


def sgd_searches(folder: Path) -> Iterator[str]:
    with gzip.open(folder / "sgd-restaurants" / "train.jsonl.gz") as lines:
        for line in lines:
            opening = json.loads(line)["turns"][0]
            if any(frame["state"]["active_intent"] == "FindRestaurants" for frame in opening["frames"]):
                yield opening["utterance"]


def show(label: str, texts: Iterable[str], right: set[str]) -> None:
    agent = load_bot().agent
    read = Counter(asyncio.run(agent.parse_message(text))["intent"]["name"] for text in texts)
    print(f"{label}: {sum(read[name] for name in right)} of {read.total()}; {read.most_common(5)}")


def cross_validate() -> None:
    from bot.nlu.classifier import EncoderIntentClassifier
    from bot.nlu.intents import IntentModel

    pipeline = {step["name"].split(".")[-1]: step for step in yaml.safe_load(project.CONFIG.read_bytes())["pipeline"]}
    settings = EncoderIntentClassifier.get_default_config() | pipeline["EncoderIntentClassifier"]
    examples = [
        (line.removeprefix("- "), entry["intent"])
        for path in project.training_files()
        for entry in yaml.safe_load(path.read_bytes()).get("nlu", ())
        for line in entry["examples"].splitlines()
    ]
    texts, intents = zip(*examples, strict=True)
    right = unsure = 0
    for train, held in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(texts, intents):
        model = IntentModel.fit([texts[i] for i in train], [intents[i] for i in train], settings["inverse_penalty"])
        for i in held:
            intent, confidence = model.rank([texts[i]])[0]
            right += intent == intents[i]
            unsure += confidence < pipeline["FallbackClassifier"]["threshold"]
    print(f"{FOLDS}-fold cross-validation: {right} of {len(texts)} right; {unsure} below the threshold")


if __name__ == "__main__":
    main()
