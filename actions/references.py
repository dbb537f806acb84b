"""Which place a message means: by name, by position, by description, or the one being talked about."""

from actions.turn import FOCUS, Turn
from nlg.reply import Button, Reply
from nlg.voice import joined
from recsys.search.mention import Mention

BRANCHES_OFFERED = 6


class Unclear(Exception):
    """The place cannot be told; the reply says why, or asks."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def named_places(turn: Turn) -> list[str]:
    """The ids of the places that the message names or numbers, in its order."""
    found = [_resolve(turn, mention) for mention in turn.named("place", "ordinal", "unknown_place")]
    return list(dict.fromkeys(found))


def one_place(turn: Turn) -> str:
    if named := named_places(turn):
        return named[0]
    # "The Italian one" picks from the list; a description that fits all of it, or none, picks nothing.
    listed = latest(turn)
    for mention in turn.named("category"):
        members = turn.guide.search.in_category(mention.value)
        fitting = [each for each in listed if each in turn.guide.corpus.place_rows and members[turn.guide.row(each)]]
        if 0 < len(fitting) < len(listed):
            return fitting[0]
    if not turn[FOCUS]:
        raise Unclear(turn.voice.reply([turn.voice.say("no_place")]))
    return present(turn, turn[FOCUS][0])


def latest(turn: Turn) -> list[str]:
    """The ids on the last list."""
    return next(([ranked.place_id for ranked in shown.places] for shown in turn.lists()), [])


def present(turn: Turn, place_id: str) -> str:
    """The id, unless a new catalogue has dropped the place."""
    if place_id not in turn.guide.corpus.place_rows:
        raise Unclear(turn.voice.reply([turn.voice.say("gone")]))
    return place_id


def _resolve(turn: Turn, mention: Mention) -> str:
    voice = turn.voice
    if mention.kind == "unknown_place":
        raise Unclear(voice.reply([voice.say("unknown_place", name=mention.value)], buttons=[voice.button("help")]))
    if mention.kind == "ordinal":
        listed, position = latest(turn), int(mention.value)
        if not listed or not 0 < abs(position) <= len(listed):
            raise Unclear(voice.reply([voice.say("past_end" if listed else "no_place", count=len(listed))]))
        return present(turn, listed[position - 1 if position > 0 else position])
    ids = mention.value.split("\n")
    if len(ids) > 1:
        ids = next(([each] for each in (*(turn[FOCUS] or ()), *latest(turn)) if each in ids), ids)
    if len(ids) > 1:
        names = [voice.name(place_id) for place_id in ids[:BRANCHES_OFFERED]]
        offered = joined(names + ["another"] * (len(ids) > len(names)), "or")
        raise Unclear(
            voice.reply(
                [voice.say("which_branch", count=len(ids), names=offered)], buttons=[Button(n, n) for n in names]
            )
        )
    return present(turn, ids[0])
