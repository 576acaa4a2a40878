"""Finds the ballots and picks that a speaker has made, and tells each with its reason then."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from ...engine.ledger import Round
from ...engine.terms import Phase
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.phrases import Phrase
from ..advice import PICK_URGES
from ..intention import reasons
from .standpoint import Standpoint

_ABOUT_NOBODY = (
    *("chaos_next", "could_win", "could_lose", "prefers_chaos"),
    *("toss_up", "talked_into", "promised", "in_government"),
)


class PastPick(NamedTuple):
    row: Round
    phase: Phase
    target: int


def rounds(me: Standpoint, number: int | None = None) -> list[Round]:
    """That round, or all of them. Here and below, the latest comes first."""
    return [row for row in reversed(me.view.rounds) if number in (None, row.number)]


def voted_in(me: Standpoint, round: int | None = None) -> list[Round]:
    return [row for row in rounds(me, round) if row.ballots and row.ballots[me.seat] is not None]


def picks(
    me: Standpoint, round: int | None = None, phase: Phase | None = None
) -> Iterator[PastPick]:
    for row in rounds(me, round):
        for made_in, target in ((row.power, row.target), ("nomination", row.chancellor)):
            own = row.president == me.seat and phase in (None, made_in)
            if own and made_in in PICK_URGES and target is not None:
                yield PastPick(row, made_in, target)


def last_ballot(me: Standpoint) -> Phrase | None:
    return next((past_ballot(me, row) for row in voted_in(me)), None)


def last_pick(me: Standpoint, phase: Phase | None = None) -> Phrase | None:
    return next((past_pick(me, *pick) for pick in picks(me, phase=phase)), None)


def past_ballot(me: Standpoint, row: Round, further: bool = False) -> Phrase:
    assert row.ballots
    then, ja = me.at(row.number, "election"), bool(row.ballots[me.seat])
    found = _inherited(me, row, "election") or reasons.for_ballot(then, ja)
    fact = me.further(found) if further else me.reason(found)
    members = [seat for seat in reversed(then.government) if seat != me.seat]
    if fact and fact.seat in members and fact.kind not in _ABOUT_NOBODY:
        return Phrase("ja" if ja else "nein", fact.seat, row.number, fact)
    return Phrase("ja" if ja else "nein", members[0], row.number, fact, "vote")


def past_pick(
    me: Standpoint, row: Round, phase: Phase, target: int, further: bool = False
) -> Phrase:
    found = _inherited(me, row, phase) or reasons.for_pick(me.at(row.number, phase), target)
    fact = me.further(found) if further else found[0]
    if phase == "execution":
        return Phrase("shot", target, row.number, fact)
    return Phrase("picked", target, row.number, fact, cast(Topic, phase))


def _inherited(me: Standpoint, row: Round, phase: Phase) -> list[Evidence]:
    return [Evidence("inherited", me.seat)] if me.has_inherited(row.number, phase) else []
