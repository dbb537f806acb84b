"""Writes a visit's opinions up as a review, in the diner's voice."""

import re
from random import Random

from training.demo.dishes import Dish
from training.demo.opinions import Opinion
from training.demo.phrases import Phrasebook
from training.demo.sources import read
from training.demo.visits import Visit

TONE = {1: "good", 0: "middling", -1: "bad"}
HAS_ITS_OWN_TURN = re.compile(r"\b(but|though|sadly|unfortunately|honestly|so|and)\b|[,:;]")
CHANCE_OF_A_TURN = 0.6


class Writer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._phrasebook = Phrasebook(rng)
        self._dishes = read("phrases/dishes")
        self._aspects = read("phrases/aspects")
        self._occasions = read("phrases/occasions")
        self._verdicts = read("phrases/verdicts")
        self._voices = read("phrases/voices")

    def opinion_range(self, visit: Visit) -> tuple[int, int]:
        fewest, most = self._voices[visit.diner.voice]["opinions"]
        return fewest, most

    def review(self, visit: Visit, opinions: list[Opinion], stars: int) -> str:
        self._phrasebook.start_review()
        voice = self._voices[visit.diner.voice]
        occasion = self._occasion(visit) if self._rng.random() < voice["occasion"] else None
        tags = [*voice["tags"], *visit.place.tags]
        if occasion:
            tags += ["one visit", *self._occasions[occasion]["tags"]]
        if visit.diner.vegetarian:
            tags.append("vegetarian")
        blanks = {"place": visit.place.name, "partner": visit.diner.partner}

        sentences = [self._phrasebook.draw(self._occasions[occasion]["bank"], tags, blanks)] if occasion else []
        sentences += self._body(opinions, voice["turns"], tags, blanks, stars)
        if self._rng.random() < voice["verdict"]:
            sentences.append(self._phrasebook.draw(self._verdicts[stars], tags, blanks))

        if voice.get("unpunctuated"):
            return re.sub(r"[.,:;!?']", "", " ".join(sentences).lower())
        if stars == 5 and all(opinion.polarity > 0 for opinion in opinions) and self._rng.random() < voice["exclaims"]:
            sentences[-1] += "!"
        return " ".join(text[0].upper() + text[1:] + ("" if text[-1] in "!?" else ".") for text in sentences)

    def _occasion(self, visit: Visit) -> str:
        fitting = [
            name
            for name in visit.place.occasions
            if visit.diner.voice in self._occasions[name].get("voices", self._voices)
        ]
        return self._rng.choice(fitting)

    def _body(
        self, opinions: list[Opinion], turns: dict[str, str], tags: list[str], blanks: dict[str, str], stars: int
    ) -> list[str]:
        """What agrees with the stars comes first, so a review changes its tone only once or twice."""
        lead = 1 if stars >= 3 else -1
        run_on = "same" in turns
        sentences: list[str] = []
        previous = None
        for opinion in sorted(opinions, key=lambda opinion: -lead * opinion.polarity):
            sentence = self._sentence(opinion, tags, blanks)
            turning = previous is not None and opinion.polarity == -lead != previous
            if turning and (
                run_on or (self._rng.random() < CHANCE_OF_A_TURN and not HAS_ITS_OWN_TURN.search(sentence))
            ):
                sentence = f"{self._phrasebook.expand(turns[TONE[opinion.polarity]])} {sentence}".strip()
            elif run_on and sentences:
                sentence = f"{self._phrasebook.expand(turns['same'])} {sentence}"
            sentences.append(sentence)
            previous = opinion.polarity
        return sentences

    def _sentence(self, opinion: Opinion, tags: list[str], blanks: dict[str, str]) -> str:
        subject, tone = opinion.subject, TONE[opinion.polarity]
        if not isinstance(subject, Dish):
            return self._phrasebook.draw(self._aspects[subject][tone], tags, blanks)
        reason = self._rng.choice(subject.praise if opinion.polarity > 0 else subject.faults)
        return self._phrasebook.draw(
            self._dishes[tone],
            [*tags, "drink" if subject.drink else "food"],
            {
                **blanks,
                **self._dishes["grammar"]["plural" if subject.plural else "singular"],
                "dish": subject.name,
                "reason": self._phrasebook.expand(reason),
            },
        )
