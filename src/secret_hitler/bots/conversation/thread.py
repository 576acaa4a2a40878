"""Follows who has spoken to whom, and so which remarks are still to be answered."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, get_args

from ...engine.ledger import Round, governed
from ...engine.terms import LEGISLATION
from ...talk.kinds import Question
from ...talk.phrases import Remark
from ..advice import PICK_URGES
from .standpoint import Standpoint

QUESTIONS = frozenset((*get_args(Question), "ask_opinion", "unread"))
CHARGES = ("suspect", "urge_execute", "urge_avoid")
# Spoken to the target, if there is one.
_TO_THE_TARGET = frozenset(
    (
        *get_args(Question),
        *CHARGES,
        *("greet", "thank", "sorry", "good_game", "deny", "disagree"),
        *("challenge", "plan", "retract", "credit"),
    )
)
_PICK_URGES = {"pick_me", *(kind for kinds in PICK_URGES.values() for kind in kinds)}
_ONLY_BOTS_SAY = ("nothing_new", "puzzled", "noted", "welcome", "distrust", "nagged", "refute")
# Each gets an answer of its own, where other remarks in a row share one.
_PRESSING = (QUESTIONS - {"unread"}) | {"plan", "challenge", "retract", "admit", "drew", "passed"}
_SLIGHT = ("greet", "thank", "cheer", "good_game", "agree", "disagree", "joke", "unread")
_MOST_ANSWERS = 3  # that one player is owed at a time
_WHY_REACHES = 20  # remarks back
_AN_ANSWER_COMES_WITHIN = 6  # remarks


class Opening(NamedTuple):
    """A remark to the whole table, and what bots have said to it."""

    remark: Remark
    replies: list[Remark]


class Thread:
    """No remark says what it answers, so each of a bot's settles the one that is oldest."""

    def __init__(self, me: Standpoint) -> None:
        self._me = me
        self._owed = defaultdict[int, list[Remark]](list)
        self._openings: list[Opening] = []
        for index, remark in enumerate(me.recent):
            if self._owed[remark.seat]:
                del self._owed[remark.seat][0]
            elif self._openings and not me.is_person(remark.seat):
                opening = self._first_open()
                opening.replies.extend([remark] * (opening.remark.seat != remark.seat))
            if self._calls_for_a_reply(remark):
                self._note(remark, self._spoken_to(index) - {remark.seat})

    @property
    def waiting(self) -> list[Remark]:
        return self._owed[self._me.seat]

    @property
    def owed(self) -> Remark | None:
        return next(iter(self.waiting), None)

    @property
    def opening(self) -> Opening | None:
        """What has been put to the table, unless this speaker has had its say or it is stale."""
        if not self._openings:
            return None
        me, opening = self._me, self._first_open()
        fresh = opening.remark.phrase.kind in _PRESSING
        spoke = me.seat in (remark.seat for remark in (opening.remark, *opening.replies))
        later = me.recent[_index(me, opening.remark) :]
        moved_on = opening.replies and any(r.seat == me.seat for r in later)
        return (
            None if spoke or moved_on or not (fresh or opening.remark in me.this_round) else opening
        )

    def _first_open(self) -> Opening:
        pressing = (o for o in self._openings if o.remark.phrase.kind in _PRESSING)
        return next((opening for opening in pressing if not opening.replies), self._openings[-1])

    def _note(self, remark: Remark, seats: set[int]) -> None:
        kind = remark.phrase.kind
        for seat in seats:
            self._owed[seat] = _with(self._owed[seat], remark, seat)
        # An accused player answers for themselves, and somebody else may weigh in as well.
        if seats and (remark.to or kind not in (*CHARGES, *_PICK_URGES)):
            return
        waiting = [opening for opening in self._openings if not opening.replies]
        same_line = [o.remark for o in waiting[-1:] if o.remark.seat == remark.seat]
        if same_line and weight(same_line[0], None) > weight(remark, None):
            return
        kept = [o for o in waiting if o.remark.phrase.kind in _PRESSING and o.remark != remark]
        self._openings = [*kept, Opening(remark, [])][-_MOST_ANSWERS:]

    def _spoken_to(self, index: int) -> set[int]:
        me = self._me
        remark = me.recent[index]
        phrase, kind = remark.phrase, remark.phrase.kind
        seats = set(remark.to)
        if phrase.target is not None and kind in _TO_THE_TARGET:
            # A question is for whoever is asked, though the line speaks to others too.
            seats = {phrase.target} | (set() if kind in QUESTIONS else seats)
        seats |= self._bots(*(term.by for term in phrase.terms))
        if kind in ("drew", "passed") and (row := session_told_of(me, remark)):
            seats |= self._bots(row.president, row.chancellor) - {remark.seat}
        if not seats and kind == "ask_hand":
            held = [
                row
                for row in _played_by(me, remark)
                if row.policy and phrase.round in (None, row.number)
            ]
            seats = self._bots(*(s for row in held[-1:] for s in (row.president, row.chancellor)))
        if not seats and kind == "why":
            seats = self._doer(index)
        if not remark.to and kind in _PICK_URGES and remark.round == me.view.round:
            seats.add(me.view.president)
        if not remark.to and kind not in QUESTIONS:
            seats |= self._asker(index)
        return seats

    def _bots(self, *seats: int | None) -> set[int]:
        me = self._me
        return {s for s in seats if s is not None and s in me.view.alive and not me.is_person(s)}

    def _doer(self, index: int) -> set[int]:
        """Of a pick that is asked about, or else whoever spoke last, of that player if any did."""
        me, remark = self._me, self._me.recent[index]
        asked = remark.phrase
        for row in reversed(me.view.rounds[: remark.round - (remark.phase == "nomination")]):
            picked = {"nomination": row.chancellor, row.power: row.target}.get(asked.topic or "")
            meant = asked.round in (None, row.number) and picked in (asked.seats or (picked,))
            if picked is not None and meant and self._bots(row.president):
                return {row.president}
        before = me.recent[max(0, index - _WHY_REACHES) : index]
        others = [r for r in before if r.seat != remark.seat]
        of_them = [r for r in others if r.phrase.target in asked.seats]
        return {r.seat for r in (of_them or others)[-1:]}

    def _asker(self, index: int) -> set[int]:
        """Whose question, or offer, this is the speaker's first word after."""
        recent = self._me.recent
        speaker, own_line = recent[index].seat, True
        for earlier in reversed(recent[max(0, index - _AN_ANSWER_COMES_WITHIN) : index]):
            if earlier.seat == speaker and not own_line:
                break
            own_line &= earlier.seat == speaker
            asks = earlier.phrase.kind in (*get_args(Question), "plan")
            if asks and earlier.phrase.target == speaker != earlier.seat:
                return {earlier.seat}
        return set()

    def _calls_for_a_reply(self, remark: Remark) -> bool:
        me, kind = self._me, remark.phrase.kind
        if kind in QUESTIONS or remark.to:
            return True
        if (
            me.manner.people is None
        ):  # a guess that cannot set two bots answering each other for ever
            return kind in CHARGES and remark.phrase.evidence is None
        return me.is_person(remark.seat) and kind not in _ONLY_BOTS_SAY


def session_told_of(me: Standpoint, remark: Remark) -> Round | None:
    """That in which the speaker says that they held those tiles."""
    told = remark.phrase
    rows = [row for row in _played_by(me, remark) if told.round in (None, row.number)]
    held = [row for row in rows if governed(row, remark.seat)]
    return held[-1] if held and told.topic not in ("peek", "investigation") else None


def _played_by(me: Standpoint, remark: Remark) -> Sequence[Round]:
    """The rounds whose session came before it, so that it means the same when it is read later."""
    early = remark.phase in ("nomination", "election", *LEGISLATION)
    return me.view.rounds[: remark.round - early]


def _index(me: Standpoint, remark: Remark) -> int:
    return next(n for n, other in enumerate(me.recent) if other is remark)


def _with(owed: list[Remark], remark: Remark, listener: int) -> list[Remark]:
    """A speaker's lesser remarks give way to their weightier ones, and a story is told once."""
    theirs = [other for other in owed if other.seat == remark.seat]
    own = weight(remark, listener)
    if own < 2 and any(weight(other, listener) > own for other in theirs):
        return owed
    stories = {"drew", "passed"}
    kept = [
        other
        for other in theirs
        if weight(other, listener) >= 2 and other.phrase != remark.phrase
        if not {other.phrase.kind, remark.phrase.kind} <= stories
        if not {other.phrase.kind, remark.phrase.kind} <= {*CHARGES}
    ][1 - _MOST_ANSWERS :]
    return [other for other in owed if other.seat != remark.seat or other in kept] + [remark]


def weight(remark: Remark, listener: int | None) -> int:
    kind = remark.phrase.kind
    if kind in _PRESSING or (kind in CHARGES and remark.phrase.target == listener):
        return 2
    return int(kind not in _SLIGHT)
