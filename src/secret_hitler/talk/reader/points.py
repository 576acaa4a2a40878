"""Turns the chance of each label into phrases."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from ...engine.terms import from_letters
from ..kinds import Condition, Move, PhraseKind
from ..phrases import Phrase, Term
from . import labels
from .pieces import folded
from .setting import Reading

# By label and the seat that bears it, or None for the line as a whole.
Chances = Mapping[tuple[str, int | None], float]

_MOST_POINTS = 8
_MOST_OFFERED = 3
# Acting on a misread opinion is worse than missing one. A misread question costs only an answer.
_SURE, _SURE_OF_A_QUESTION, _SURE_OF_AN_ASIDE = 0.85, 0.5, 0.4
_WORTH_ASKING, _WORTH_ASKING_OF_A_QUESTION = 0.2, 0.03  # an asker has nothing to lose
_SURE_OF_A_REASON = 0.8  # since bots refute one that the ledger does not bear out
_OPPOSITES = (
    *({"trust", "suspect"}, {"urge_execute", "urge_spare"}, {"urge_nominate", "urge_avoid"}),
    *({f"{how}_ja", f"{other}_nein"} for how in ("urge", "will") for other in ("urge", "will")),
    *({"urge_ja", "will_ja"}, {"urge_nein", "will_nein"}, {"agree", "disagree"}),
)
_ARGUMENTS = (
    *("suspect", "trust", "urge_ja", "urge_nein", "will_ja", "will_nein", "because"),
    *("urge_nominate", "urge_avoid", "urge_execute"),
)
_RETORTS = (("challenge", "reason"), ("challenge", "plan"))
_LOOK_UPS = ("ask_record", "ask_rules")
_ABOUT_OTHERS = ("why", "whom", "ask_deck", "ask_record", "challenge")
_IN_A_ROUND = ("why", "ask_hand", "ask_deck", "ask_record", "challenge", "drew", "passed")
_ROUND = "round|runde|ronda|tour|manche|turno?|rd?"
_NUMBERED_ROUND = re.compile(rf"\b(?:{_ROUND}) ?#?(\d\d?)\b|\b(\d\d?)\S* (?:{_ROUND})\b")


class Line(NamedTuple):
    text: str
    speaker: int
    round: int | None  # in which it is said, if that is known
    chances: Chances

    def reading(self) -> Reading:
        found = sorted(self._points(), key=lambda point: -point[0])
        sure: list[Phrase] = []
        for chance, phrase in found:
            if chance >= _needed(phrase.kind) and not any(_clash(phrase, p) for p in sure):
                sure.append(phrase)
        # The players in the order in which they are named, and then the rest.
        named = [*dict.fromkeys(seat for _, seat in self.chances if seat is not None), None]
        sure = sorted(
            sure[:_MOST_POINTS],
            key=lambda p: (
                p.kind not in labels.COURTESIES,
                named.index(p.target),
                labels.KINDS.index(p.kind),
            ),
        )
        likely = [phrase for chance, phrase in found if chance >= _WORTH_ASKING or not sure]
        maybe = [p for p in likely if p.kind not in (*labels.ASIDES, *labels.COURTESIES)]
        if any(phrase.kind not in (*labels.ASIDES, *labels.COURTESIES) for phrase in sure):
            maybe = []
        asked = (p for p in sure if p.kind in labels.QUESTIONS or (p.kind, p.topic) in _RETORTS)
        to = {*self._seats("to"), *(phrase.target for phrase in asked)}
        spoken_to = sorted(seat for seat in to if seat is not None and seat != self.speaker)
        return Reading(tuple(sure), tuple(spoken_to), tuple(maybe[:_MOST_OFFERED]))

    def _points(self) -> Iterator[tuple[float, Phrase]]:
        least = _WORTH_ASKING_OF_A_QUESTION if "?" in self.text else _WORTH_ASKING
        for (label, seat), chance in self.chances.items():
            if chance < least or label not in labels.KINDS:
                continue
            kind = cast(PhraseKind, label)
            if seat is not None and kind in labels.ABOUT_SOMEBODY:
                if (kind, seat) == ("urge_nominate", self.speaker):
                    yield chance, Phrase("pick_me")
                elif (kind, seat) != ("challenge", self.speaker):
                    yield chance, self._detailed(kind, seat, seat)
            elif seat is None:
                yield from ((chance, phrase) for phrase in self._of_the_line(kind))
        suspects = sorted((c, s) for (label, s), c in self.chances.items() if label == "one_of")
        if (
            len(suspects) > 1
            and (chance := (suspects[-1][0] + suspects[-2][0]) / 2) > _WORTH_ASKING
        ):
            seats = self._seats("one_of", min(suspects[-2][0], 0.5))
            if 1 < len(seats) <= 5:
                yield chance, Phrase("one_of", seats=seats)

    def _of_the_line(self, kind: PhraseKind) -> Iterator[Phrase]:
        if kind in labels.QUESTIONS:
            # A second player is asked only if that is beyond doubt.
            likeliest = self._best("asked") if self._others("asked") else self._best("to")
            asked = sorted({likeliest, *self._seats("asked", 0.9)} - {None, self.speaker})  # type: ignore[type-var]
            questions = [self._detailed(kind, seat) for seat in asked or (None,)]
            yield from questions
            if kind in _LOOK_UPS and (second := self._second_topic(questions[0])):
                yield replace(questions[0], topic=second)
        elif kind in ("observe", "mourn", "credit", "retract"):
            if seats := self._seats(kind):
                yield from (Phrase(kind, seat) for seat in seats[:2])
            elif kind in ("credit", "retract"):
                yield Phrase("cheer" if kind == "credit" else kind)
        elif kind in ("drew", "passed"):
            hand = self._likeliest(f"{kind}:", least=0.3)
            peeked = self._likeliest(f"{kind}.") == "peek"
            if hand:
                saw = from_letters(hand if peeked else sorted(hand))
                yield Phrase(kind, None, self._round(), topic="peek" if peeked else None, saw=saw)
        elif kind == "plan":
            yield self._plan()
        else:
            yield Phrase(kind, reason=self._reason(kind))

    def _detailed(self, kind: PhraseKind, target: int | None, bearer: int | None = None) -> Phrase:
        topic: Any = self._likeliest(f"{kind}.", bearer, least=0.1 if kind in _LOOK_UPS else 0.5)
        about = self._seats("about") if kind in _ABOUT_OTHERS else ()
        return Phrase(
            kind,
            target,
            self._round() if kind in _IN_A_ROUND else None,
            topic="vote" if topic in ("ja", "nein") else topic,
            reason=self._reason(kind),
            seats=tuple(seat for seat in about if seat != target or kind != "why"),
            ja={"ja": True, "nein": False}.get(topic),
        )

    def _second_topic(self, first: Phrase) -> Any:
        rest = {
            key: c for key, c in self.chances.items() if key[0] != f"{first.kind}.{first.topic}"
        }
        return self._replace(chances=rest)._likeliest(f"{first.kind}.")

    def _plan(self) -> Phrase:
        doer = self._best("by")
        doer = None if doer == self.speaker else doer
        terms = [
            Term(cast(Move, move), by, self._whom(side, move))
            for side, by in (("want", doer), ("give", self.speaker))
            if (move := self._likeliest(f"{side}:", least=0.4))
        ]
        partner = doer if doer is not None else self._best("to")
        partner = None if partner == self.speaker else partner
        condition = cast(Condition | None, self._likeliest("if:"))
        return Phrase("plan", partner, terms=tuple(terms), condition=condition)

    def _whom(self, side: str, move: str) -> tuple[int, ...]:
        if move in ("ja", "nein"):
            return self._seats(side)[:3]
        return (
            ()
            if move in ("liberal", "truce") or (seat := self._best(side, 0.3)) is None
            else (seat,)
        )

    def _best(self, label: str, least: float = 0.5) -> int | None:
        return max(self._seats(label, least), key=lambda s: self.chances[label, s], default=None)

    def _reason(self, kind: PhraseKind) -> Any:
        """With several players judged in a line, it might be pinned on the wrong one."""
        judged = {seat for label in ("suspect", "trust") for seat in self._seats(label)}
        fits = kind in _ARGUMENTS and len(judged) <= 1
        return self._likeliest("for.", least=_SURE_OF_A_REASON) if fits else None

    def _round(self) -> int | None:
        which = self._likeliest("round:")
        if numbered := _NUMBERED_ROUND.search(folded(self.text)):
            which = numbered[1] or numbered[2]
        if which == "last":
            return self.round - 1 or None if self.round else None
        return int(which) or None if which and which.isdigit() else None

    def _likeliest(self, prefix: str, seat: int | None = None, least: float = 0.5) -> str | None:
        """The rest of the likeliest label that begins so."""
        found = [
            (chance, label.removeprefix(prefix))
            for (label, bearer), chance in self.chances.items()
            if bearer == seat and chance >= least and label.startswith(prefix)
        ]
        return max(found)[1] if found else None

    def _seats(self, label: str, least: float = 0.5) -> tuple[int, ...]:
        found = (s for (name, s), c in self.chances.items() if name == label and c >= least)
        return tuple(sorted(seat for seat in found if seat is not None))

    def _others(self, label: str) -> tuple[int, ...]:
        return tuple(seat for seat in self._seats(label) if seat != self.speaker)


def _needed(kind: PhraseKind) -> float:
    if kind in labels.ASIDES:
        return _SURE_OF_AN_ASIDE
    harmless = (*labels.QUESTIONS, *labels.COURTESIES, "ask_opinion", "challenge")
    return _SURE_OF_A_QUESTION if kind in harmless else _SURE


def _clash(one: Phrase, other: Phrase) -> bool:
    return one == other or (one.target == other.target and {one.kind, other.kind} in _OPPOSITES)
