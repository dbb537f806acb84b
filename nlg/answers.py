"""Wording what the reviews say on a topic, and what a manager should fix."""

from collections.abc import Sequence

from nlg.reply import Reply
from nlg.voice import Voice, joined, sentences
from recsys.explaining.case import Finding
from recsys.explaining.questions import Answer


def answers(voice: Voice, found: Sequence[Answer], note: str = "") -> Reply:
    """Answers about one place, each on its own topic."""
    place_id = found[0].place_id
    name, lines = voice.name(place_id), []
    for answer in found:
        if tally := answer.tally:
            facts = voice.say(
                "both_sides", subject=voice.noun(tally.subject), liked=tally.liked, disliked=tally.disliked
            )
            lines.append(voice.say("answer", name=name, facts=facts))
        elif answer.passages:
            lines.append(voice.say("passages", name=name))
        for sign, quotes in (("+", answer.liked), ("−", answer.disliked), ("•", answer.passages)):
            lines += [f"{sign} {said}" for quote in quotes if (said := voice.quote(quote))]
    return voice.about(place_id, [*(lines or [voice.say("silence", name=name)]), note], "aspects", "tips", "details")


def fixes(voice: Voice, place_id: str, problems: Sequence[Finding], strengths: Sequence[Finding]) -> Reply:
    lines = [voice.say("fixes" if problems else "no_fixes", name=voice.name(place_id))]
    lines += [
        sentences(f"{number}. {voice.complaint(each.tally)}.", voice.quote(each.quote))
        for number, each in enumerate(problems, 1)
    ]
    if strengths:
        lines.append(voice.say("strengths", facts=joined([voice.praise(each.tally) for each in strengths])))
    return voice.about(place_id, lines, "evidence", "tips")
