"""Readers of the labelled sets and the raw reviews; docs/tagger.md says where each comes from."""

import ast
import csv
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import yaml

from training.tagger.examples import Example, Span

LABELS = Path(__file__).parent / "labels"
POLARITIES = {"negative": -1, "neutral": 0, "positive": 1, "-": -1, "0": 0, "+": 1}
MARKUP = re.compile(r"([\[{])([^|\[{]+)\|([-+0])[\]}]")


def test_sets(data: Path) -> dict[str, list[Example]]:
    folder = data / "opinions"
    return {
        "SemEval-2014 restaurants": semeval(folder / "semeval-2014/Restaurants_Test_Gold.xml"),
        "SemEval-2014 laptops": semeval(folder / "semeval-2014/Laptops_Test_Gold.xml"),
        "MAMS test": semeval(folder / "mams/test.xml"),
        "OATS hotels dev": oats(folder / "oats-hotels/dev.txt"),
        "OATS food products dev": oats(folder / "oats-food-products/dev.txt"),
    }


def semeval(path: Path, convention: str = "house") -> list[Example]:
    return [
        Example(
            sentence.findtext("text", ""),
            sorted(
                Span(int(term.attrib["from"]), int(term.attrib["to"]), POLARITIES.get(term.attrib["polarity"]))
                for term in sentence.iter("aspectTerm")
            ),
            convention,
        )
        for sentence in ElementTree.parse(path).iter("sentence")
    ]


def oats(path: Path) -> list[Example]:
    """OATS gives words without offsets, so each is taken where it first stands. Its opinion words serve as cues."""
    examples = []
    for line in filter(None, path.read_text().splitlines()):
        text, _, quadruples = line.partition("####")
        said: dict[tuple[int, int, bool], set[int | None]] = {}
        for term, _, polarity, opinion in ast.literal_eval(quadruples):
            for words, cue in ((term, False), (opinion, True)):
                if words != "NULL" and (found := re.search(rf"\b{re.escape(words)}\w*", text)):
                    said.setdefault((*found.span(), cue), set()).add(POLARITIES.get(polarity))
        spans = [
            Span(start, end, ways.pop() if len(ways) == 1 else None, cue) for (start, end, cue), ways in said.items()
        ]
        examples.append(Example(text, sorted(spans, key=lambda span: span.start), "oats"))
    return examples


def reviews(data: Path) -> dict[str, pd.Series]:
    """Review texts by row number. Chicago's test reviews and the hotels with odd ids are kept for measuring."""
    chicago = pd.read_csv(data / "chicago/reviews.csv.gz")
    hotels = pd.read_csv(data / "hotels/reviews.csv.gz")
    texts = {
        "chicago": chicago["text"][chicago["split"] != "test"],
        "hyderabad": pd.read_csv(data / "hyderabad/reviews.csv")["Review"],
        "hotels": hotels["text"][hotels["hotel_id"] % 2 == 0],
        "instruments": pd.read_csv(data / "instruments/reviews.csv.gz")["reviewText"],
        "phoenix": pd.read_json(data / "phoenix/review.jsonl.gz", lines=True)["text"],
    }
    return {name: series.dropna() for name, series in texts.items()}


def model_labelled(texts: dict[str, pd.Series]) -> list[Example]:
    """Our labels on real sentences. Only offsets are kept here, since the text is not ours to pass on."""
    with (LABELS / "offsets.tsv").open() as file:
        return [
            Example(
                texts[row["source"]][int(row["row"])][int(row["start"]) : int(row["end"])],
                [
                    Span(int(start), int(end), POLARITIES[polarity], bool(cue))
                    for cue, start, end, polarity in re.findall(r"(~?)(\d+):(\d+):(.)", row["spans"])
                ],
                quotable=row["quotable"] == "Q",
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def invented() -> list[Example]:
    return list(map(_marked, (LABELS / "invented.txt").read_text(encoding="utf-8").splitlines()))


def framed(dishes: list[str], each: int, rng: random.Random) -> list[Example]:
    """Sentences on rivals, hearsay and people's names, with their gaps filled at random."""
    fillings = yaml.safe_load((LABELS / "fillings.yml").read_bytes()) | {"dish": dishes}
    frames = (LABELS / "frames.txt").read_text(encoding="utf-8").splitlines()
    return [_marked(re.sub(r"@(\w+)", lambda gap: rng.choice(fillings[gap[1]]), frame)) for frame in each * frames]


def _marked(line: str) -> Example:
    """A sentence written as `Q The [term|+] was fine but we {waited|-} an hour.`"""
    marked, spans = line[2:], list[Span]()
    for found in MARKUP.finditer(marked):
        start = found.start() - 4 * len(spans)
        spans.append(Span(start, start + len(found[2]), POLARITIES[found[3]], found[1] == "{"))
    return Example(MARKUP.sub(r"\2", marked), spans, quotable=line[0] == "Q")
