"""Settles a line's points, from the scorer's chances and the grammar's findings."""

from collections.abc import Iterator
from typing import cast, get_args

from msgspec.structs import replace

from ....engine.terms import Tiles
from ...kinds import AboutSomebody, PhraseKind, Question, Topic
from ...phrases import Phrase
from ..details import tiles_in
from .features import features
from .line import Line
from .weights import Weights

QUESTIONS = frozenset(get_args(Question))
ABOUT_SOMEBODY = frozenset(get_args(AboutSomebody))
ASKED = "asked"  # the label of the player to whom a question is put
# The chance that a point needs, if the grammar found it, and if not.
TO_KEEP, TO_ADD = 0.6, 0.8
_STILL_ASKED, _ASKED = 0.2, 0.5  # likewise, for a question to be put to a player
# To mistake these costs little, and to miss them leaves somebody unanswered.
_COURTESIES = {"greet", "thank", "sorry", "good_game"}
_HARMLESS = QUESTIONS | _COURTESIES
_TO_KEEP_HARMLESS = 0.25
_TO_KEEP_EXPLAINED = 0.1  # in a line of which the grammar explains every word

Chances = dict[int | None, dict[str, float]]

_AT_ODDS = [
    {"trust", "suspect"},
    {"trust", "urge_execute"},
    {"urge_nominate", "urge_avoid"},
    {"urge_special_election", "urge_avoid"},
    {"urge_execute", "urge_spare"},
    {"urge_ja", "urge_nein"},
    {"will_ja", "will_nein"},
    {"agree", "disagree"},
]
_TOPICS: dict[str, dict[str, Topic]] = {
    "suspect": {"HITLER": "hitler"},
    "ask_role": {"HITLER": "hitler"},
    "why": {"JA": "vote", "NEIN": "vote", "VOTE": "vote"},
    "whom": {
        "SHOOT": "execution",
        "DIE": "execution",
        "INV": "investigation",
        "SE": "special_election",
        "PICK": "nomination",
        "CHANC": "nomination",
        "HITLER": "hitler",
        "TRUST": "trust",
        "LIB": "trust",
    },
}


def weighed(line: Line, weights: Weights) -> list[Phrase]:
    odds = {
        seat: (weights.line if seat is None else weights.player).chances(found)
        for seat, found in features(line).items()
    }
    likely = {**dict(_kept(line, odds)), **dict(_added(line, odds))}
    return [
        phrase
        for phrase, chance in likely.items()
        if not any(_at_odds(phrase, other) and rival >= chance for other, rival in likely.items())
    ]


def _kept(line: Line, odds: Chances) -> Iterator[tuple[Phrase, float]]:
    """Of the grammar's points. Those that rest on the setting are beyond the scorer, and stay."""
    for phrase in line.points:
        if phrase.kind not in ABOUT_SOMEBODY or phrase.target == line.speaker:
            chance = odds[None].get(phrase.kind, 1.0)
            if phrase.kind in ABOUT_SOMEBODY and phrase.target in odds:
                chance = max(chance, odds[phrase.target].get(phrase.kind, 1.0))
        else:
            chance = odds.get(phrase.target, {}).get(phrase.kind, 1.0)
        if phrase.kind in QUESTIONS and (phrase.target is None or phrase.target in odds):
            phrase = replace(phrase, target=_asked(line, odds, phrase.target))
        if chance > _to_keep(line, phrase.kind):
            yield phrase, chance


def _to_keep(line: Line, kind: PhraseKind) -> float:
    if line.explained:
        return 0 if kind in _COURTESIES else _TO_KEEP_EXPLAINED
    return _TO_KEEP_HARMLESS if kind in _HARMLESS else TO_KEEP


def _added(line: Line, odds: Chances) -> Iterator[tuple[Phrase, float]]:
    found = {(p.kind, p.target if p.kind in ABOUT_SOMEBODY else None) for p in line.points}
    for seat, labels in odds.items():
        for label, chance in labels.items():
            if chance <= TO_ADD or label == ASKED:
                continue
            kind = cast(PhraseKind, label)
            # The line's own scorers for a kind about somebody are about the speaker.
            about = line.speaker if seat is None and kind in ABOUT_SOMEBODY else seat
            if (kind, about) in found:
                continue
            if kind != "drew":
                target = _asked(line, odds, None) if kind in QUESTIONS else about
                if kind in ("why", "ask_role") and len(odds) == 1:
                    target = line.addressee
                yield Phrase(kind, target, topic=_topic(kind, line)), chance
            elif saw := _hand(line):
                yield Phrase(kind, saw=saw), chance


def _hand(line: Line) -> Tiles | None:
    """Not where a count may have been taken for a seat, or a colour is denied."""
    doubtful = any(token.tag in ("P", "NOT", "NO") for token in line.tokens)
    return None if doubtful else tiles_in(line.tokens)


def _asked(line: Line, odds: Chances, parsed: int | None) -> int | None:
    asked = {seat: odds[seat][ASKED] for seat in odds if seat not in (None, line.speaker)}
    likely = [seat for seat in asked if asked[seat] > (_STILL_ASKED if seat == parsed else _ASKED)]
    # A line that opens by calling a name is put to that player, whatever it asks.
    called = parsed if parsed in line.called and line.tokens[0].seat == parsed else None
    return max(likely, key=asked.__getitem__, default=called)


def _topic(kind: PhraseKind, line: Line) -> Topic | None:
    tags = {token.tag for token in line.tokens}
    if kind == "suspect" and ("NOT" in tags or len({t.seat for t in line.tokens} - {None}) > 1):
        return None  # it may be somebody else who is called Hitler, or nobody
    return next((topic for tag, topic in _TOPICS.get(kind, {}).items() if tag in tags), None)


def _at_odds(one: Phrase, other: Phrase) -> bool:
    if one.kind in ABOUT_SOMEBODY and one.target != other.target:
        return False
    kinds = {one.kind, other.kind}
    if kinds == {"suspect", "not_hitler"}:
        return "hitler" in (one.topic, other.topic)
    return kinds in _AT_ODDS
