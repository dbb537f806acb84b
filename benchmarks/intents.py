"""How well messages are understood: on three sets that are never trained on.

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

from bot.agent import load_bot
from bot.turn import NOT_UNDERSTOOD

MESSAGES = Path(__file__).with_name("messages.tsv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    folder = parser.parse_args().data / "utterances"
    clinc = json.loads(gzip.decompress((folder / "clinc150" / "data_full.json.gz").read_bytes()))
    show("SGD opening searches read as recommend", sgd_searches(folder), "recommend")
    show("CLINC150 oos_val declined", (text for text, _ in clinc["oos_val"]), NOT_UNDERSTOOD)
    written_apart()


def sgd_searches(folder: Path) -> Iterator[str]:
    with gzip.open(folder / "sgd-restaurants" / "train.jsonl.gz") as lines:
        for line in lines:
            opening = json.loads(line)["turns"][0]
            if any(frame["state"]["active_intent"] == "FindRestaurants" for frame in opening["frames"]):
                yield opening["utterance"]


def show(label: str, texts: Iterable[str], right: str) -> None:
    read = Counter(map(_intent, texts))
    print(f"{label}: {read[right]} of {read.total()}; {read.most_common(5)}")


def written_apart() -> None:
    """Model-written messages on the demo, by a writer who had not seen the examples."""
    pairs = [line.split("\t") for line in MESSAGES.read_text(encoding="utf-8").splitlines()]
    wrong = Counter((meant, read) for meant, text in pairs if (read := _intent(text)) != meant)
    print(f"Messages written apart: {len(pairs) - wrong.total()} of {len(pairs)} right; {wrong.most_common(8)}")


def _intent(text: str) -> str:
    name = asyncio.run(load_bot().agent.parse_message(text))["intent"]["name"]
    return name.partition(".")[0].replace("nlu_fallback", NOT_UNDERSTOOD)


if __name__ == "__main__":
    main()
