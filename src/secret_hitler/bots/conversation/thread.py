"""Follows who has spoken to whom, and so which remark a speaker has yet to answer."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from ...talk.kinds import Question
from ...talk.phrases import Remark
from ..advice import PICK_URGES
from .standpoint import Standpoint

QUESTIONS = frozenset((*get_args(Question), "ask_opinion", "unread"))
CHARGES = ("suspect", "urge_execute", "urge_avoid")
# Spoken to the target, if there is one.
_TO_THE_TARGET = (*get_args(Question), "greet", "thank", "sorry", "good_game", "deny", "disagree")
_PICK_URGES = {"pick_me", *(kind for kinds in PICK_URGES.values() for kind in kinds)}
_ONLY_BOTS_SAY = ("nothing_new", "puzzled", "noted", "welcome", "distrust", "nagged", "refute")
_WHY_REACHES = 20  # remarks back


class Opening(NamedTuple):
    """A remark to the whole table, and what bots have said since."""

    remark: Remark
    replies: Sequence[Remark]


def owed(me: Standpoint) -> Remark | None:
    return next(iter(waiting(me)), None)


def waiting(me: Standpoint) -> list[Remark]:
    """Whoever has waited longest is answered first, so each remark of its own settles one."""
    unanswered: dict[int, Remark] = {}
    for index, remark in enumerate(me.recent):
        if remark.seat == me.seat:
            if unanswered:
                del unanswered[next(iter(unanswered))]
        elif me.seat in spoken_to(me, index):
            earlier = unanswered.get(remark.seat)
            if earlier is None or _urgency(me, remark) >= _urgency(me, earlier):
                unanswered[remark.seat] = remark
    return [*unanswered.values()]


def opening(me: Standpoint) -> Opening | None:
    """The latest question to the table, or else a person's latest point, unless it has replied."""
    statement = None
    for index in reversed(range(len(me.recent))):
        remark = me.recent[index]
        if remark.seat == me.seat:
            break
        asks, to = remark.phrase.kind in QUESTIONS, spoken_to(me, index)
        # An accused player answers for themselves, and somebody else may weigh in as well.
        if not _calls_for_a_reply(me, remark) or (to and (asks or remark.to)):
            continue
        if not asks and (statement or remark.round != me.view.round):
            continue
        replies = [
            reply
            for reply in me.recent[index + 1 :]
            if reply.seat not in (remark.seat, *to) and not me.is_person(reply.seat)
        ]
        if asks:
            return Opening(remark, replies)
        statement = Opening(remark, replies)
    return statement


def spoken_to(me: Standpoint, index: int) -> set[int]:
    remark = me.recent[index]
    kind, target = remark.phrase.kind, remark.phrase.target
    if not _calls_for_a_reply(me, remark):
        return set()
    seats = set(remark.to)
    if target is not None and kind in (*_TO_THE_TARGET, *CHARGES):
        seats.add(target)
    if not seats and kind == "why":
        before = me.recent[max(0, index - _WHY_REACHES) : index]
        seats.update([r.seat for r in before if r.seat != remark.seat][-1:])
    if not remark.to and kind in _PICK_URGES and remark.round == me.view.round:
        seats.add(me.view.president)
    return seats - {remark.seat}


def _calls_for_a_reply(me: Standpoint, remark: Remark) -> bool:
    kind = remark.phrase.kind
    if kind in QUESTIONS or remark.to:
        return True
    if me.manner.people is None:  # a guess that cannot set two bots answering each other for ever
        return kind in CHARGES and remark.phrase.evidence is None
    return me.is_person(remark.seat) and kind not in _ONLY_BOTS_SAY


def _urgency(me: Standpoint, remark: Remark) -> int:
    kind = remark.phrase.kind
    if kind in QUESTIONS:
        return 1 if kind == "unread" else 3
    return 2 if kind in CHARGES and remark.phrase.target == me.seat else 1
