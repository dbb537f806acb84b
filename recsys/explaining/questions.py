"""What a place's reviews say on a topic: both sides, counted and quoted."""

from dataclasses import dataclass

from recsys.explaining.case import Case
from recsys.explaining.evidence import Quote, Tally


@dataclass(frozen=True, slots=True)
class Answer:
    """With nothing filled in, the reviews don't say."""

    place_id: str
    tally: Tally | None = None  # for a topic in the aspect tree
    liked: tuple[Quote, ...] = ()
    disliked: tuple[Quote, ...] = ()
    passages: tuple[Quote, ...] = ()  # for any other, or one on which nobody gives a verdict


def opinions_on(case: Case, place_id: str, subject: str, each_side: int = 1) -> Answer:
    place = case.guide.row(place_id)
    tally = case.tally(place, subject)
    if not tally.total:
        return look_up(case, place_id, subject)
    liked, disliked = (case.quotes(place, subject, side, each_side) for side in (1, -1))
    return Answer(
        place_id, tally, liked, disliked, () if liked or disliked else case.passages(place, subject, each_side)
    )


def look_up(case: Case, place_id: str, question: str, limit: int = 2) -> Answer:
    return Answer(place_id, passages=case.passages(case.guide.row(place_id), question, limit))
