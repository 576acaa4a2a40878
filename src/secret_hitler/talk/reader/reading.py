"""Reads a line clause by clause, and leaves alone what it cannot be sure of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

import regex
from msgspec.structs import replace

from ..kinds import AboutSomebody, Language, PhraseKind, Topic
from ..phrases import Phrase
from . import questions, statements
from .clauses import Clause, clauses
from .details import reason_for, tiles_in
from .lexicon import split
from .players import players
from .tagging import language_of_line, tagged
from .tags import CODES, Token, pattern, spelled

MOST_WORDS = 150  # above what fits in a chat line
MOST_POINTS = 8

_ABOUT_SOMEBODY = frozenset(get_args(AboutSomebody))
_OPINIONS = ("trust", "suspect", "not_hitler")
_NEGATION = pattern("NOT | NO (?= . ) (?! PREP | THIS | VOTE | P )")
# After one of these, the rest of a clause is not the writer's plain opinion.
_CLOUDS = pattern("[SAID NOT DOUBT WOULD MIGHT WAS WANT OR] | <wh>")
# After one of these, a name is its object, and not the subject of what follows.
_TAKES_AN_OBJECT = pattern("[PREP PAST PICK INV SE SHOOT PLAY TRUST SUSPECT VOTE JA NEIN MAKE DID]")
_TRAILS_OFF = pattern("(?: SAID | I? [THINK BELIEVE] NOT | NOT [THINK BELIEVE] ) [ME I WE]? $")
_OWN_VIEW = pattern("I? [THINK BELIEVE] $")
_BARE_VOTE = pattern("^ (?: (?<ja> YES ) | NO )+ $")


class Setting(NamedTuple):
    """What a line can take for granted: who "the President" is, say, or a bare "you"."""

    president: int | None = None
    chancellor: int | None = None
    addressee: int | None = None
    bare_name: PhraseKind | None = None  # what a name alone would say just now
    voting: bool = False


class Reading(NamedTuple):
    phrases: tuple[Phrase, ...]
    to: tuple[int, ...]  # the seats that the line calls by name
    asks: bool
    language: Language


def read(
    text: str, names: Sequence[str], speaker: int, language: Language, setting: Setting
) -> Reading:
    words = split(text)
    if len(words) > MOST_WORDS:
        return Reading((), (), False, language)
    language = language_of_line(words, language)
    tokens = tagged(words, language, players(tuple(names)))
    parts = [*clauses(tokens)]
    called = [*dict.fromkeys(part.called for part in parts if part.called not in (None, speaker))]
    reader = _Reader(speaker, language, setting, parts)
    phrases = [*dict.fromkeys(reader.points())][:MOST_POINTS]
    # With several players in a line, a reason might be pinned on the wrong one.
    if len({token.seat for token in tokens if token.tag == "P"} - {*called}) <= 1:
        phrases = [replace(p, reason=reason_for(p.kind, tokens)) for p in phrases]
    to = tuple(seat for seat in called if seat is not None)
    return Reading(tuple(phrases), to, any(part.asks for part in parts), language)


class _Reader:
    def __init__(
        self, speaker: int, language: Language, setting: Setting, parts: list[Clause]
    ) -> None:
        self._speaker, self._language, self._setting = speaker, language, setting
        self._parts = parts
        self._you = next((p.called for p in parts if p.called is not None), setting.addressee)
        self._named_before: int | None = None

    def points(self) -> Iterator[Phrase]:
        tags = [spelled(part.tokens) for part in self._parts]
        for at, part in enumerate(self._parts):
            self._you = self._you if part.called is None else part.called
            before = [
                t
                for t, p in zip(tags[:at], self._parts, strict=False)
                if p.sentence == part.sentence
            ]
            following = self._parts[at + 1 : at + 2]
            after = tags[at + 1] if following and following[0].sentence == part.sentence else ""
            supposed = any(CODES["IF"] in t for t in before[-1:]) or (
                after.startswith(CODES["IF"]) and at + 2 == len(tags)
            )
            reported = any(_TRAILS_OFF.search(t) for t in before[-1:])
            if not reported:
                yield from self._clause(part, tags[at], supposed)
            if self._language == "de" and (vote := _BARE_VOTE.match(tags[at])):
                # Only in German are Ja and Nein also plain yes and no.
                voted = not part.asks and not supposed and after[:1] in ("", CODES["P"])
                yield from [Phrase("urge_ja" if vote["ja"] else "urge_nein")] * voted
            named = {token.seat for token in part.tokens if token.tag == "P"}
            if named or (not part.tokens and part.called is not None):
                self._named_before = (named or {part.called}).pop() if len(named) < 2 else None

    def _clause(self, clause: Clause, tags: str, supposed: bool) -> Iterator[Phrase]:
        supposed = supposed or CODES["IF"] in tags
        asks = clause.asks and CODES["REQUEST"] not in tags
        at, fresh, flipped = 0, True, False
        found: list[Phrase] = []
        while at < len(tags):
            opens = fresh and questions.OPENING.match(tags, at)
            if (
                opens
                or questions.UNMISTAKABLE.match(tags, at)
                or (asks and at == 0 and not _joins(tags))
            ):
                yield from found
                yield from self._question(clause.tokens[at:], tags[at:])
                return
            if supposed:
                at, fresh = at + 1, False
            elif match := self._statement(tags, at, fresh):
                rule, words = match
                found += self._points(rule, words, clause.tokens, flipped)
                at, fresh, flipped = words.end(), True, False
            elif lead := statements.LEAD.match(tags, at):
                flipped = CODES["DOUBT"] in lead[0] or (len(lead[0]) > 1 and _negates(lead[0]))
                at, fresh = lead.end(), fresh or len(lead[0]) > 1 or not _has_past(tags[:at])
            elif _CLOUDS.match(tags, at):
                break
            else:
                at, fresh = at + 1, False
        yield from found

    def _statement(
        self, tags: str, at: int, fresh: bool
    ) -> tuple[statements.Rule, regex.Match[str]] | None:
        if not fresh and _TAKES_AN_OBJECT.match(tags, at - 1):
            return None
        for rule in statements.RULES:
            applies = (fresh or rule.anywhere) and rule.only in (None, self._language)
            if applies and (match := rule.pattern.match(tags, at)):
                return rule, match
        return None

    def _points(
        self, rule: statements.Rule, match: regex.Match[str], tokens: list[Token], flipped: bool
    ) -> Iterator[Phrase]:
        negated = _negates(match[0]) != flipped
        if (kind := rule.negated if negated else rule.kind) is None:
            return
        if kind == "drew":
            if saw := tiles_in(_group(match, "tiles", tokens)):
                yield Phrase("drew", saw=saw)
        elif kind in _ABOUT_SOMEBODY:
            for token in _group(match, "who", tokens):
                earlier = {t.seat for t in tokens[: match.start()] if t.tag == "P"}
                seat = (
                    earlier.pop() if token.tag == "HE" and len(earlier) == 1 else self._seat(token)
                )
                if seat is not None:
                    yield self._about(kind, seat, None if negated else rule.topic)
        else:
            to = [self._seat(token) for token in _group(match, "to", tokens)]
            yield Phrase(kind, to[0] if to else None)

    def _about(self, kind: PhraseKind, seat: int, topic: Topic | None) -> Phrase:
        if kind == "urge_nominate" and seat == self._speaker:
            return Phrase("pick_me")
        return Phrase(kind, seat, topic=topic)

    def _question(self, tokens: list[Token], tags: str) -> Iterator[Phrase]:
        for rule in questions.RULES:
            if not (match := rule.pattern.search(tags)):
                continue
            named = [self._seat(t) for part in ("who", "to") for t in _group(match, part, tokens)]
            if rule.kind == "ask_opinion":
                yield from (Phrase(rule.kind, seat) for seat in named[:1] if seat is not None)
            elif rule.kind:
                called = any(part.called is not None for part in self._parts)
                personal = called or rule.kind in ("why", "ask_role") or CODES["YOU"] in tags
                asked = named[0] if named and not called else self._you if personal else None
                yield Phrase(rule.kind, None if asked == self._speaker else asked, topic=rule.topic)
            return

    def _seat(self, token: Token) -> int | None:
        return {
            "I": self._speaker,
            "ME": self._speaker,
            "YOU": self._you,
            "HE": self._named_before,
            "PRES": self._setting.president,
            "CHANC": self._setting.chancellor,
        }.get(token.tag, token.seat)


def _group(match: regex.Match[str], name: str, tokens: list[Token]) -> list[Token]:
    if name not in match.re.groupindex or match.start(name) < 0:
        return []
    return tokens[match.start(name) : match.end(name)]


def _negates(tags: str) -> bool:
    return bool(_NEGATION.search(tags))


def _has_past(tags: str) -> bool:
    return CODES["PAST"] in tags or CODES["DID"] in tags


def _joins(tags: str) -> bool:
    """A statement that runs on into a question, whose mark is then not its own."""
    return bool(questions.UNMISTAKABLE.search(tags, 2))
