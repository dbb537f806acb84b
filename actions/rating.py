"""The action that takes a rating."""

from dataclasses import replace

from actions import references
from actions.base import PlaceAction
from actions.turn import PENDING, Turn
from nlg.reply import Reply


class Rate(PlaceAction):
    intent = "rate"

    @staticmethod
    def awaited(turn: Turn) -> str | None:
        """The place for which the bot asked "how many stars?", if the message is only a number in reply."""
        is_number = len(turn.mentions) == 1 and bool(turn.named("ordinal", "stars"))
        return (turn.before(PENDING) or {}).get("rate") if is_number else None

    def answer(self, turn: Turn) -> Reply:
        awaited = self.awaited(turn)
        return self.about(turn, references.present(turn, awaited)) if awaited else super().answer(turn)

    def about(self, turn: Turn, place_id: str) -> Reply:
        voice, name = turn.voice, turn.voice.name(place_id)
        numbers = [float(each.value) for each in (turn.mentions if self.awaited(turn) else turn.named("stars"))]
        if not numbers or not 1 <= numbers[0] <= 5:
            turn[PENDING] = {"rate": place_id}
            buttons = [voice.button("stars", place_id, stars=count) for count in range(1, 6)]
            return voice.reply([voice.say("how_many_stars", name=name)], [place_id], buttons)
        turn.remember(replace(turn.person, ratings={**turn.person.ratings, place_id: numbers[0]}))
        return voice.about(place_id, [voice.say("rated", name=name, stars=numbers[0])], "similar")
