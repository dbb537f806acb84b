"""Numbers in a message: positions in a list, stars and amounts of money."""

import re
from collections.abc import Sequence

from recsys.search.facets import UNDER
from recsys.search.mention import Span
from recsys.search.wordlists import SOURCE, Token, idle, phrases, word_at

NTH = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
NUMBER = re.compile(r"\d{1,9}(\.\d+)?")
OUT_OF_FIVE = re.compile(r"\s*(/|out of)\s*5\b")
MAX_POSITION = 20


def quantities(text: str, tokens: Sequence[Token]) -> list[Span]:
    """Stars, amounts and distances."""
    spans: list[Span] = []
    for at, token in enumerate(tokens):
        number = _number(token.plain)
        if number is None or (spans and at < spans[-1].last):
            continue
        before, after = word_at(tokens, at - 1), word_at(tokens, at + 1)
        free = spans[-1].last if spans else 0
        first = max(at - (before in phrases("money")), free)
        ceiling = min(phrases("ceilings").before(tokens, first), first - free)
        if after in phrases("distances"):
            spans.append(Span("uncheckable", "", first - ceiling, at + 2))
        elif number <= 5 and after in phrases("star"):
            spans.append(Span("stars", f"{number:g}", at, at + 2))
        elif number <= 5 and (scale := OUT_OF_FIVE.match(text, token.end)):
            spans.append(Span("stars", f"{number:g}", at, sum(each.start < scale.end() for each in tokens)))
        elif first < at or after in phrases("money") or (ceiling and number > 5):
            spans.append(Span("price", f"{UNDER}{number:.10g}", first - ceiling, at + 1 + (after in phrases("money"))))
        elif 1 <= number <= 5 and token.plain[0].isdigit() and _is_rating(text, tokens, at):
            spans.append(Span("stars", f"{number:g}", at, at + 1))
    return spans


def ordinals(tokens: Sequence[Token], spans: Sequence[Span]) -> list[Span]:
    """Positions in a list, among the tokens that other spans leave."""
    covered = {at for span in spans for at in range(span.first, span.last)}
    found: list[Span] = []
    at = 0
    while at < len(tokens):
        if idiom := phrases("idioms").at(tokens, at)[0]:
            at += idiom
            continue
        if (pair := phrases("pairs").at(tokens, at))[0] == 2:
            found += [Span("ordinal", value, at + step, at + step + 1) for step, value in enumerate(pair[1].split())]
            at += 1
        elif at not in covered and (span := _ordinal(tokens, at, spans, found)) and not _is_time(tokens, span):
            found.append(span)
            at = span.last - 1
        at += 1
    return found


def _ordinal(tokens: Sequence[Token], at: int, spans: Sequence[Span], found: Sequence[Span]) -> Span | None:
    token = tokens[at]
    length, value = phrases("positions").at(tokens, at)
    if token.plain in phrases("ordinals"):
        length, value = 1, str(SOURCE["ordinals"].index(token.plain) + 1)
    elif nth := NTH.fullmatch(token.plain):
        length, value = 1, str(int(nth[1]))
    following = next((span.kind for span in spans if span.first == at + max(length, 1)), "")
    after = tokens[at + max(length, 1)] if at + max(length, 1) < len(tokens) else None
    closed = after is None or after.paused or bool(after.article) or bool(length and after.plain.isdigit())
    if length:
        modifies = following == "occasion" or not (closed or following or word_at(tokens, at + length) in idle())
        asked = token.article == "the" and word_at(tokens, at - 1) in phrases("asking")
        owned = token.article in ("a", "an") or word_at(tokens, at - 1) in phrases("unranked")
        if (
            owned
            or (modifies and not asked)
            or (
                not token.article
                and token.plain == "last"
                and at
                and word_at(tokens, at - 1) not in phrases("frames", "asking")
            )
        ):
            return None
        return Span("ordinal", value, at, at + length)
    number = _number(token.plain)
    if number is None or number % 1 or not 1 <= number <= MAX_POSITION or token.article in ("a", "an"):
        return None
    before = word_at(tokens, at - 1)
    if before in phrases("numbering") and (token.plain.isdigit() or before in ("number", "option")):
        return Span("ordinal", f"{number:g}", at - 1, at + 1)
    counted = (
        not closed
        and word_at(tokens, at + 1) not in phrases("grammar", "praise", "uncounted")
        and following not in ("shun", "wish", "price")
    )
    if (
        counted
        or word_at(tokens, at + 1) == "of"
        or (not token.plain.isdigit() and len(tokens) > 1 and (number == 1 or token.article))
    ):
        return None
    listed = (
        bool(found)
        and at - found[-1].last <= 1
        and (before in phrases("joins", "frames.perhaps") or (found[-1].last == at and tokens[at - 1].plain.isdigit()))
    )
    if at == 0 or listed or phrases("frames.surely", "asking").before(tokens, at):
        return Span("ordinal", f"{number:g}", at, at + 1)
    return None


def _is_time(tokens: Sequence[Token], span: Span) -> bool:
    """Whether a number is part of a date or an hour: "March 4th", "7:30", "8 in the evening"."""
    times, after = phrases("times"), word_at(tokens, span.last)
    minutes = len(after) == 2 and after.isdigit() and tokens[span.last].start == tokens[span.last - 1].end + 1
    dated = (
        times.at(tokens, span.last + (after == "of"))[0]
        or times.at(tokens, span.last)[0]
        or times.before(tokens, span.first)
    )
    return tokens[span.last - 1].plain[0].isdigit() and bool(minutes or dated)


def _is_rating(text: str, tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    alone = at + 1 == len(tokens) or tokens[at + 1].paused or tokens[at + 1].plain in phrases("grammar")
    marked = "." in token.plain or text.startswith("+", token.end) or phrases("floors").before(tokens, at)
    return bool(marked and (alone or "." in token.plain))


def _number(word: str) -> float | None:
    if word in phrases("numbers"):
        return SOURCE["numbers"].index(word) + 1
    return float(word) if NUMBER.fullmatch(word) else None
