"""What a test conversation can expect of a reply."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from bot.turn import Turn

# Each part of a reply, as the strings that expectations are matched against.
PARTS: dict[str, Callable[[Turn], list[str]]] = {
    "places": lambda turn: [place.name for place in turn.places],
    "quotes": lambda turn: [quote.text for quote in turn.quotes],
    "tips": lambda turn: [f"{tip.advice} {tip.term}" for tip in turn.tips],
    "buttons": lambda turn: [button.payload for button in turn.buttons],
}
KEYS = ("intent", "has", "lacks", *PARTS)
LIST_TESTS = ("is", "has", "lacks", "first", "count", "min", "max")
_COUNTS = ("count", "min", "max")


def normalised(expect: Mapping[str, Any]) -> dict[str, Any]:
    """Expectations in their long form. Raises ValueError for one that is misspelt, since it would check nothing."""
    _only(expect, KEYS)
    long: dict[str, Any] = {key: _strings(key, value) for key, value in expect.items() if key not in PARTS}
    for part in PARTS.keys() & expect.keys():
        tests = expect[part]
        if not isinstance(tests, dict):
            tests = {"count" if type(tests) is int else "is": tests}
        _only(tests, LIST_TESTS)
        for test in tests.keys() & _COUNTS:
            if type(tests[test]) is not int:
                raise ValueError(f"`{test}` of {part} must be a whole number")
        long[part] = {test: value if test in _COUNTS else _strings(test, value) for test, value in tests.items()}
    return long


def differences(turn: Turn, expect: Mapping[str, Any]) -> Iterator[str]:
    """A line for each normalised expectation that the reply does not meet. Case never matters."""
    if "intent" in expect and turn.intent not in expect["intent"]:
        yield f"intent: expected {' or '.join(expect['intent'])}, got {turn.intent}"
    yield from (f"text: expected it to have {s!r}" for s in expect.get("has", ()) if not _within(s, [turn.text]))
    yield from (f"text: expected it to lack {s!r}" for s in expect.get("lacks", ()) if _within(s, [turn.text]))
    for part, strings_of in PARTS.items():
        found = strings_of(turn)
        for test, wanted in expect.get(part, {}).items():
            if not _passes(test, wanted, found):
                yield f"{part}: expected {test} {wanted}, got {found}"


def _passes(test: str, wanted: Any, found: list[str]) -> bool:
    match test:
        case "is":
            return [s.casefold() for s in found] == [s.casefold() for s in wanted]
        case "first":
            return _passes("is", wanted, found[: len(wanted)])
        case "has":
            return all(_within(s, found) for s in wanted)
        case "lacks":
            return not any(_within(s, found) for s in wanted)
        case "min":
            return len(found) >= wanted
        case "max":
            return len(found) <= wanted
    return len(found) == wanted


def _within(wanted: str, found: list[str]) -> bool:
    return any(wanted.casefold() in text.casefold() for text in found)


def _strings(key: str, value: object) -> list[str]:
    values: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in values):
        raise ValueError(f"`{key}` must be text or a list of texts; put quotes around {value!r}")
    return values


def _only(given: Mapping[str, Any], known: tuple[str, ...]) -> None:
    for key in given:
        if key not in known:
            raise ValueError(f"`{key}` is not a check; the checks here are {', '.join(known)}")
