"""Finds the points in one clause, and who each is about."""

from collections.abc import Iterator
from typing import get_args

import regex

from ..kinds import AboutSomebody, Language, PhraseKind, Topic
from ..phrases import Phrase
from .clauses import Clause
from .details import tiles_in
from .grammar import hedges, loose, questions, statements
from .grammar.rules import Rule
from .setting import Setting
from .tags import CODES, Token, spelled

_ABOUT_SOMEBODY = frozenset(get_args(AboutSomebody))
_URGED: dict[PhraseKind, PhraseKind] = {"will_ja": "urge_ja", "will_nein": "urge_nein"}
_OPPOSITES: dict[PhraseKind, PhraseKind] = {
    "trust": "suspect",
    "urge_nominate": "urge_avoid",
    "pick_me": "urge_avoid",
    "urge_special_election": "urge_avoid",
    "urge_execute": "urge_spare",
}


class Reader:
    """Of one line. It remembers, from clause to clause, who "you" and "she" are."""

    def __init__(
        self, speaker: int, language: Language, setting: Setting, called: int | None
    ) -> None:
        self._speaker, self._language, self._setting = speaker, language, setting
        self._called = called
        self._named: int | None = None
        self._refused: list[Token] = []  # "not 3", before it is clear for what
        self._points: list[Phrase] = []
        self.passed_over = False  # some word was part of no statement

    def read(self, clause: Clause, supposed: bool) -> list[Phrase]:
        self._called = self._called if clause.called is None else clause.called
        start = len(self._points)
        self._scan(clause, supposed or CODES["IF"] in spelled(clause.tokens))
        self._carry_over(clause, start)
        named = {token.seat for token in clause.tokens if token.tag == "P"}
        if named := named if clause.tokens else {clause.called}:
            self._named = named.pop() if len(named) == 1 else None
        return [p for p in self._points[start:] if p.kind != "drew" or clause.joint != "BECAUSE"]

    def _carry_over(self, clause: Clause, start: int) -> None:
        """A clause without a verb borrows its neighbour's: "not 3, pick 4", "4 too"."""
        tags, found = spelled(clause.tokens), self._points
        names = [token for token in clause.tokens if token.tag == "P"]
        if len(found) > start:
            if found[start].kind.startswith("urge"):
                found += self._about(_OPPOSITES.get(found[start].kind), self._refused)
            self._refused = []
        elif statements.REFUSED.fullmatch(tags):
            self._refused += names
        elif found and found[-1].kind in _ABOUT_SOMEBODY and statements.LIKEWISE.fullmatch(tags):
            found += self._about(found[-1].kind, names)

    def bare_answer(self, line: list[Token]) -> Iterator[Phrase]:
        """A line of nothing but names, or of yes or no, says what the moment makes it say."""
        tokens = [token for token in line if token.tag not in ("COMMA", "STOP")]
        tags, kind = spelled(tokens), self._setting.bare_name
        if self._setting.voting and (vote := statements.BARE_VOTE.fullmatch(tags)):
            yield Phrase("will_ja" if vote["ja"] else "will_nein")
        elif kind and (names := statements.BARE_NAMES.fullmatch(tags)):
            kind = _OPPOSITES.get(kind) if names["not"] else kind
            yield from self._about(kind, [token for token in tokens if token.tag in ("P", "ME")])

    def _scan(self, clause: Clause, supposed: bool) -> None:
        suggests = hedges.SUGGESTION.match(spelled(clause.tokens))
        tokens = clause.tokens[suggests.end() if suggests else 0 :]
        tags, found, start = spelled(tokens), self._points, len(self._points)
        asks = clause.asks and not suggests and (clause.marked or not supposed)
        # The mark of a question that a statement runs into is not the statement's.
        asks = asks and not questions.UNMISTAKABLE.search(tags, 2)
        at, fresh, flipped = 0, True, False  # fresh: no word that was passed over comes just before
        while at < len(tags):
            opens = fresh and questions.OPENING.match(tags, at)
            if asks or opens or questions.UNMISTAKABLE.match(tags, at):
                found += self._question(tokens[at:], tags[at:])
                self.passed_over = True  # a question's rule looks at only some of its words
                return
            if supposed:
                at, fresh, self.passed_over = at + 1, False, True
            elif stated := self._statement(tags, at, fresh):
                found += self._stated(*stated, tokens, flipped)
                self.passed_over |= stated[0].kind is None
                at, fresh, flipped = stated[1].end(), True, False
            elif lead := hedges.LEAD.match(tags, at):
                flipped = bool(hedges.DISBELIEF.search(lead[0]))
                at, fresh = lead.end(), len(lead[0]) > 1 or fresh or not hedges.PAST.search(tags)
            elif found and fresh and (other := statements.NOT_THAT_ONE.match(tags, at)):
                found += self._about(_OPPOSITES.get(found[-1].kind), _group(other, "who", tokens))
                at = other.end()
            elif found and tags[at] == CODES["ALSO"] and found[-1].kind in _URGED:
                found.append(Phrase(_URGED[found[-1].kind]))
            elif hedges.CLOUD.match(tags, at):
                self.passed_over = True
                break
            else:
                at, fresh, self.passed_over = at + 1, False, True
        for rule in loose.RULES if len(found) == start and not supposed else ():
            if match := rule.pattern.fullmatch(tags):
                found += self._stated(rule, match, tokens, flipped=False)
                return

    def _statement(self, tags: str, at: int, fresh: bool) -> tuple[Rule, regex.Match[str]] | None:
        if not fresh and hedges.TAKES_AN_OBJECT.match(tags, at - 1):
            return None
        for rule in statements.worth_trying(tags, at) if fresh else statements.ANYWHERE:
            if rule.only in (None, self._language) and (match := rule.pattern.match(tags, at)):
                return rule, match
        return None

    def _stated(
        self, rule: Rule, match: regex.Match[str], tokens: list[Token], flipped: bool
    ) -> Iterator[Phrase]:
        negated = bool(hedges.NEGATION.search(match[0])) != flipped
        kind = rule.negated if negated else rule.kind
        if kind == "drew":
            if saw := tiles_in(_group(match, "tiles", tokens)):
                yield Phrase("drew", saw=saw)
        elif kind in _ABOUT_SOMEBODY:
            who = _group(match, "who", tokens) or [Token("HE", "")]
            earlier = [token for token in tokens[: match.start()] if token.tag == "P"]
            who = [earlier[-1] if token.tag == "HE" and earlier else token for token in who]
            if CODES["SUSPECT"] in match[0]:  # "I'm suspicious" is no confession
                who = [token for token in who if token.tag != "I"]
            yield from self._about(kind, who, None if negated else rule.topic)
        elif kind:
            yield Phrase(kind, next(map(self._seat, _group(match, "to", tokens)), None))

    def _about(
        self, kind: PhraseKind | None, who: list[Token], topic: Topic | None = None
    ) -> Iterator[Phrase]:
        for token in who:
            if kind == "urge_nominate" and token.tag in ("I", "ME"):
                yield Phrase("pick_me")
            elif kind and (seat := self._seat(token)) is not None:
                yield Phrase(kind, seat, topic=topic)

    def _question(self, tokens: list[Token], tags: str) -> Iterator[Phrase]:
        for rule in questions.RULES:
            if not (match := rule.pattern.search(tags)):
                continue
            if rule.kind == "ask_opinion":
                yield from self._about(rule.kind, _group(match, "who", tokens))
            elif rule.kind:
                personal = rule.kind in ("why", "ask_role") or CODES["YOU"] in tags
                asked = [*_group(match, "to", tokens), *[Token("YOU", "")] * personal]
                seat = next(map(self._seat, asked), None) if self._called is None else self._called
                yield Phrase(rule.kind, None if seat == self._speaker else seat, topic=rule.topic)
            return

    def _seat(self, token: Token) -> int | None:
        return {
            "I": self._speaker,
            "ME": self._speaker,
            "YOU": self._setting.addressee if self._called is None else self._called,
            "HE": self._named,
            "PRES": self._setting.president,
            "CHANC": self._setting.chancellor,
        }.get(token.tag, token.seat)


def _group(match: regex.Match[str], name: str, tokens: list[Token]) -> list[Token]:
    if name not in match.re.groupindex or match.start(name) < 0:
        return []
    return tokens[match.start(name) : match.end(name)]
