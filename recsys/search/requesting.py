"""From a message and its mentions to a new or a changed request."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from recsys.corpus import Corpus
from recsys.opinions.spelling import english
from recsys.search.concordance import Concordance
from recsys.search.freetext import NOT, SEPARATOR
from recsys.search.lexicon import Lexicon
from recsys.search.matching import Matcher
from recsys.search.mention import Mention, Span
from recsys.search.request import Request
from recsys.search.stance import leftovers, take_stances
from recsys.search.wordlists import phrases, plains

FIELDS = {
    "category": "categories",
    "dish": "dishes",
    "area": "areas",
    "wish": "wishes",
    "occasion": "occasions",
    "diet": "diets",
}
STEPS = {
    "cheaper": {"upmarket": "mid-priced"},
    "pricier": {"cheap": "mid-priced"},
}
UPSCALE = "upscale"  # what reviews call an upmarket place
BEST_STARS = 4.5  # what "five stars" asks of a mean rating


class Draft:
    """A request while one message is applied to it. What could not be checked is said once, and not carried on."""

    def __init__(
        self, corpus: Corpus, lexicon: Lexicon, matcher: Matcher, concordance: Concordance, text: str, previous: Request
    ) -> None:
        self._corpus, self._lexicon, self._matcher, self._concordance = corpus, lexicon, matcher, concordance
        self._facets = lexicon.facets
        self._text, self._tokens = text, lexicon.tokens(text)
        self._wished_before = previous.wishes
        self._start(previous)

    def finish(self, mentions: Sequence[Mention]) -> Request:
        spans = [self._span(mention) for mention in mentions]
        self._wish_ends = {span.last for span in spans if span.kind in ("wish", "price")}
        self._make_room(mentions)
        for mention, span in zip(mentions, spans, strict=True):
            self._apply(mention, span)
        self._take_words(spans)
        self._dishes_to_kinds(spans)

        fields: dict[str, Any] = {
            name: tuple(dict.fromkeys(value)) if isinstance(value, list) else value
            for name, value in self._fields.items()
        }
        fields["words"] = SEPARATOR.join(fields["words"])
        return Request(**fields)

    def _start(self, request: Request) -> None:
        self._fields: dict[str, Any] = {
            name: list(value) if isinstance(value, tuple | list) and name != "near" else value
            for name, value in asdict(request).items()
        }
        self._fields |= {"words": request.words.split(SEPARATOR) if request.words else [], "unchecked": []}

    def _make_room(self, mentions: Sequence[Mention]) -> None:
        """A new cuisine, dish or area replaces the old one, unless the message says "also"."""
        if any(phrases("additions").at(self._tokens, at)[0] for at in self._outside_lists()):
            return
        wanted = [mention for mention in mentions if not mention.negated]
        kinds = {mention.kind for mention in wanted}
        dishes = [mention.value for mention in wanted if mention.kind == "dish"]
        if "category" in kinds or dishes:
            self._fields["dishes"] = []
        if "category" in kinds or not all(map(self._suits_categories, dishes)):
            self._fields["categories"] = []
        for kind, field in (("area", "areas"), ("unknown_area", "areas"), ("occasion", "occasions")):
            if kind in kinds:
                self._fields[field] = []

    def _outside_lists(self) -> list[int]:
        """Where an addition can stand: "or" adds only when it opens a message, "too" when it closes one."""
        last = len(self._tokens) - 1
        return [at for at, token in enumerate(self._tokens) if at == {"or": 0, "too": last}.get(token.plain, at)]

    def _suits_categories(self, dish: str) -> bool:
        """Whether a dish narrows the cuisine asked for ("with good naan") and does not replace it ("sushi")."""
        standing = self._matcher.dishes.standing(dish)
        members = [self._matcher.category(name)[0] for name in self._fields["categories"]]
        within = np.logical_or.reduce([np.zeros_like(standing.serves), *members])
        if not within.any() or any(token.plain == "with" for token in self._tokens):
            return True
        places = standing.lives_on if standing.lives_on.any() else standing.serves
        return places[within].mean() > places.mean()

    def _apply(self, mention: Mention, span: Span) -> None:
        kind, value, fields = mention.kind, mention.value, self._fields
        said = self._text[mention.start : mention.end]
        if kind == "lift":
            self._lift(value)
        elif kind == "place":
            self._place(mention, span)
        elif kind == "price":
            self._price(mention, said)
        elif kind == "stars" and not mention.negated and not np.isnan(self._facets.stars).all():
            fields["min_stars"] = min(float(value), BEST_STARS)
        elif kind == "aspect":
            self._aspect(mention, span, said)
        elif kind == "wish" and mention.negated and value not in self._wished_before:
            fields["words"].append(NOT + said)
        elif kind in FIELDS and mention.negated:
            self._drop(value)
            if kind in ("category", "dish", "area"):
                fields["without"].append(value)
            elif kind == "occasion":
                fields["words"].append(NOT + said)
        elif kind in FIELDS and self._is_checkable(kind, value):
            fields["without"] = [name for name in fields["without"] if name != value]
            fields[FIELDS[kind]].append(value)
            if kind == "wish" and self._is_particular(said, value):
                fields["words"].append(said.lower())
        elif kind == "allergy":
            fields["unchecked"].append(f"no {said}")
        elif kind == "unknown_area":
            frame = phrases("frames.near", "frames.within").before(self._tokens, span.first)
            fields["unchecked"].append(self._text[self._tokens[span.first - frame].start : mention.end])
            if not mention.negated and len(self._concordance.find(self._concordance.fold.words(said))[0]):
                fields["words"].append(said.lower())
        elif kind == "uncheckable":
            fields["unchecked"].append(self._with_time(mention, span))
        elif kind != "ordinal" and not (kind == "nearby" and fields["near"]):
            fields["unchecked"].append(said)

    def _is_checkable(self, kind: str, value: str) -> bool:
        if kind == "category":
            return bool(self._matcher.category(value)[0].any())
        if kind == "wish":
            return bool(self._matcher.standing(value).any())
        return kind != "dish" or bool(self._matcher.dishes.standing(value).serves.any())

    def _is_particular(self, said: str, aspect: str) -> bool:
        """Whether a wish names one thing within its aspect, as "rooftop" and "live music" do."""
        words = plains(said)
        names = self._lexicon.vocabulary.names_aspect
        if "customer" not in self._corpus.domain.aspects[aspect].control and words[0] not in phrases("particular"):
            return False
        wish = self._corpus.domain.aspects[aspect].wish
        return (
            (names(said, aspect) or names(words[-1], aspect))
            and said.lower() not in (aspect, wish)
            and words[0] not in phrases("praise")
        )

    def _aspect(self, mention: Mention, span: Span, said: str) -> None:
        """A topic in a request is a wish if it is praised or is the aspect's own name, and otherwise free words."""
        tree, aspects = self._corpus.tree, self._corpus.domain.aspects
        key = tree.folder.key
        line = [tree.names[node] for node in tree.line(tree.nodes[mention.value])]
        wish = next((name for name in line if name in aspects and aspects[name].wish), "")
        following = [token.plain for token in self._tokens[span.last : span.last + 4]]
        praised = phrases("praise").before(self._tokens, span.first) or (
            any(word in phrases("copulas") for word in following[:1])
            and any(word in phrases("praise") for word in following)
        )
        if wish and key(said) in map(key, aspects[wish].shuns) and key(said) != key(wish):
            self._drop(wish)
            span.kind = "words"
        elif (
            wish and not mention.negated and (key(wish) in key(said).split() or (praised and mention.value in aspects))
        ):
            self._apply(Mention("wish", wish, mention.start, mention.end), span)
            if wish != mention.value:  # "good wifi" says more than "a good atmosphere"
                span.kind = "words"
        elif span.first in self._wish_ends:
            return  # the noun of "outdoor space"
        elif mention.negated or key(said) not in map(key, self._corpus.domain.generic):
            span.kind = "words"

    def _price(self, mention: Mention, said: str) -> None:
        fields, value = self._fields, mention.value
        if mention.negated:
            self._lift("price")
            return
        again = value == "cheaper" and fields["price"] == "cheap"
        if value in STEPS:
            value = STEPS[value].get(fields["price"], "cheap" if value == "cheaper" else "upmarket")
        checkable = self._facets.at_price(value) is not None
        if checkable:
            fields["price"] = value
        else:
            fields["unchecked"].append(
                said if mention.value != "affordable" or said.lower() in phrases("prices.affordable") else f"not {said}"
            )
        if value == "upmarket" and not checkable:
            self._lift("price")
            fields["words"].append(UPSCALE)
        elif (again or not checkable) and self._value_aspect():
            fields["wishes"].append(self._value_aspect())

    def _place(self, mention: Mention, span: Span) -> None:
        ids = mention.value.split("\n")
        if mention.negated:
            self._fields["without_places"] += ids
        elif frame := phrases("frames.near").before(self._tokens, span.first):
            place = self._corpus.places.iloc[self._corpus.place_rows[ids[0]]]
            if len(ids) == 1 and np.isfinite([place["latitude"], place["longitude"]]).all():
                self._fields["near"] = (float(place["latitude"]), float(place["longitude"]))
            else:
                self._fields["unchecked"].append(self._text[self._tokens[span.first - frame].start : mention.end])
        elif phrases("frames.alike").before(self._tokens, span.first):
            self._fields["like"] = ids[0]
        elif span.last - span.first == 1:  # "homesick for Mumbai" is not about the Mumbai Grill
            span.kind = "words"

    def _lift(self, what: str) -> None:
        fields = self._fields
        if what == "all":
            self._start(Request(diets=tuple(fields["diets"])))
        elif what == "price":
            fields["price"] = ""
            self._drop(self._value_aspect())
            self._drop(UPSCALE)
        elif what == "min_stars":
            fields[what] = 0.0
        elif what == "areas":
            fields |= {"areas": [], "near": None}
            self._drop("location")
        elif what == "categories":
            fields |= {"categories": [], "dishes": []}
        else:
            self._drop(what)
            fields["without"] = [name for name in fields["without"] if name != what]

    def _drop(self, value: str) -> None:
        for field in FIELDS.values():
            self._fields[field] = [name for name in self._fields[field] if name != value]
        key = self._concordance.fold.key
        self._fields["words"] = [words for words in self._fields["words"] if key(words.removeprefix(NOT)) != key(value)]

    def _take_words(self, spans: list[Span]) -> None:
        tokens, idle = self._tokens, self._lexicon.vocabulary.is_idle
        taken = [span for span in spans if span.kind != "words" and span.last > span.first]
        taken += [
            Span("own", "", at, at + 1)
            for at, token in enumerate(tokens)
            if self._lexicon.vocabulary.is_own(token.plain)
        ]
        taken += self._lexicon.retracted(self._text)
        runs = leftovers(tokens, taken)
        take_stances(tokens, sorted(taken + runs, key=lambda span: span.first))
        for run in runs:
            known = [token for token in tokens[run.first : run.last] if self._is_word(token.plain)]
            unknown = [token for token in tokens[run.first : run.last] if token not in known]
            said = " ".join(
                token.plain if token.odd else self._text[token.start : token.end].lower() for token in known
            )
            if unknown:
                self._fields["unchecked"].append(self._text[unknown[0].start : unknown[-1].end])
            if said and not idle(said):
                self._drop_words(said)
                if run.stance != "indifferent":
                    self._fields["words"].append(NOT * bool(run.stance) + said)
                if not run.stance and not unknown and not self._is_spoken_of(said):
                    self._fields["unchecked"].append(said)

    def _drop_words(self, said: str) -> None:
        self._fields["words"] = [words for words in self._fields["words"] if words.removeprefix(NOT) != said]

    def _is_word(self, word: str) -> bool:
        return english(word) or self._is_spoken_of(word)

    def _is_spoken_of(self, words: str) -> bool:
        return any(self._matcher.text.renown(word)[1] for word in plains(words))

    def _dishes_to_kinds(self, spans: Sequence[Span]) -> None:
        """A dish stands for a kind of place in "pizza or Thai", and in "a sushi place with good cocktails"."""
        fields, tokens = self._fields, self._tokens
        alternative = fields["categories"] and any(token.plain == "or" for token in tokens)
        for span in spans:
            if span.kind == "dish" and span.value in fields["dishes"] and (covered := self._facets.covered(span.value)):
                premises = phrases("premises").at(tokens, span.last)[0]
                if alternative or (premises and len(fields["dishes"]) > 1 and not fields["categories"]):
                    fields["dishes"].remove(span.value)
                    fields["categories"].append(min(covered, key=len))

    def _with_time(self, mention: Mention, span: Span) -> str:
        """ "open on" with the day or hour that follows it."""
        last = span.last
        if self._tokens[last - 1].plain in phrases("grammar", "until") and last < len(self._tokens):
            span.last = last = last + 1
        return self._text[mention.start : self._tokens[last - 1].end]

    def _value_aspect(self) -> str:
        node = self._corpus.tree.find("price")
        return "" if node is None else self._corpus.tree.names[self._corpus.tree.aspect_of[node]]

    def _span(self, mention: Mention) -> Span:
        first = sum(token.end <= mention.start for token in self._tokens)
        return Span(mention.kind, mention.value, first, sum(token.start < mention.end for token in self._tokens))
