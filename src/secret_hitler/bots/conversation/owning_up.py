"""Answers somebody who says that the speaker's words and deeds disagree."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...deduction.speech import broken_words
from ...talk.phrases import Phrase, Remark
from ..advice import PICK_URGES
from ..intention import moments
from ..intention.words import BLAME, PRAISE, PROMOTIONS, objected_to
from . import accounting, deeds, points
from .standpoint import Standpoint


def to_challenge(me: Standpoint, asked: Phrase) -> Phrase:
    """It owns a contradiction that is there, with its reason, and denies one that is not."""
    if asked.topic == "claim":
        return points.hand(me, asked.round)
    seats = {*asked.seats} - {me.seat}
    # An older deed is not the one that is meant, unless the line gives its round.
    involved = [
        r.number for r in me.view.rounds if r.ballots and seats & {r.president, r.chancellor}
    ]
    since = min(involved[-1], me.view.round - 1) if involved else me.view.round - 2
    for about, deed in _contradictions(me):
        timely = deed.round == asked.round if asked.round else (deed.round or 0) >= since
        fits = asked.topic is None or (deed.kind in ("ja", "nein")) == (asked.topic == "vote")
        if timely and fits and (about & seats or not seats):
            return replace(deed, topic="admitted")
    voting = me.view.phase == "election" and asked.round in (None, me.view.round)
    voting = voting and asked.topic in (None, "vote")
    for seat in seats & {*me.government} if voting and me.named_ballot is not None else ():
        promoted = seat == me.view.president and me.view.rounds[-1].special
        promoted = promoted and me.view.rounds[-2].president == me.seat
        if (not me.ballot) in (*_stances(me, me.heard, seat), *[True] * promoted):
            return replace(points.ballot(me), target=seat, topic="admitted")
    for seat in seats or (() if asked.topic else me.others):
        wavered = len({*_stances(me, me.heard, seat)}) > 1
        if wavered and not asked.round and (now := points.opinion_of(me, seat)).evidence:
            return replace(now, topic="admitted")
    # A ballot can be held against it only once it has been shown.
    if voting and me.named_ballot is not None and seats & {*me.government} and not involved:
        return points.ballot(me)
    if asked.topic == "vote" and (voted := deeds.voted_in(me)) and not asked.round:
        asked = replace(asked, round=involved[-1] if involved else voted[0].number)
    if seats or asked.topic:
        return accounting.why(me, replace(asked, kind="why"))
    return Phrase("consistent", evidence=me.fresh(me.defence()))


def _contradictions(me: Standpoint) -> Iterator[tuple[set[int | None], Phrase]]:
    """Each deed that went against its last word, with whom it concerned, the latest first."""
    own = me.own_remarks
    broken = {word.round for word in broken_words(me.view.rounds, own)}
    for row in reversed(me.view.rounds):
        for _, phase, target in deeds.picks(me, row.number):
            before = moments.heard_by(own, row.number, phase)
            wanted = [r.phrase.target for r in before[-6:] if r.phrase.kind == PICK_URGES[phase][0]]
            stance = _stances(me, before, target)[-1:]
            if stance == [phase not in PROMOTIONS] and phase != "investigation":
                yield {target}, deeds.past_pick(me, row, phase, target)
            elif wanted and target not in wanted:
                yield {target, *wanted}, deeds.past_pick(me, row, phase, target)
        if row.ballots and (ja := row.ballots[me.seat]) is not None and row.president != me.seat:
            before, members = (
                moments.heard_by(own, row.number, "election"),
                {row.president, row.chancellor},
            )
            crossed = {
                s for s in members if s is not None and _stances(me, before, s)[-1:] == [not ja]
            }
            if crossed or row.number in broken:
                yield {*(crossed or members)}, deeds.past_ballot(me, row)


def _stances(me: Standpoint, heard: Sequence[Remark], seat: int) -> list[bool]:
    """For each time that it spoke of that seat, whether it spoke well."""
    own = [remark.phrase for remark in heard if remark.seat == me.seat != seat]
    return [
        phrase.kind in PRAISE
        for phrase in own
        if objected_to(phrase) == seat
        or (phrase.target == seat and phrase.kind in (*BLAME, *PRAISE))
    ]
