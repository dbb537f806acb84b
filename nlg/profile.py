"""Wording what the bot knows of a person."""

from collections.abc import Sequence

from nlg.reply import Reply
from nlg.voice import Voice, capitalised, joined, term
from recsys.person import Person


def tastes(voice: Voice, person: Person, dropped: Sequence[str] = ()) -> list[str]:
    groups = {"diets": person.diets, "likes": person.likes, "dislikes": person.dislikes, "no_longer": dropped}
    return [voice.say(key, things=joined([term(name) for name in names])) for key, names in groups.items() if names]


def profile(voice: Voice, person: Person, reviews: int) -> Reply:
    facts = tastes(voice, person)
    known = voice.guide.corpus.place_rows
    if rated := [
        f"{voice.name(place_id)} ★{stars:g}" for place_id, stars in person.ratings.items() if place_id in known
    ]:
        facts.append(voice.say("ratings", things=joined(rated)))
    facts += [voice.say("history", count=reviews)] if reviews else []
    return voice.reply([voice.say("profile" if facts else "no_profile"), *(f"• {capitalised(fact)}" for fact in facts)])
