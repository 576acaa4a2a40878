"""The questions that a speaker puts to the others."""

from typing import cast

from ...engine.ledger import Round, hand_claim
from ...talk.kinds import FOR_JA, Topic
from ...talk.phrases import Phrase
from .. import facts
from ..advice import PICK_URGES
from .standpoint import Standpoint
from .thread import QUESTIONS


def ask_a_person(me: Standpoint) -> Phrase | None:
    """Less often while they do not answer."""
    view = me.view
    people = [seat for seat in me.others if me.is_person(seat)]
    if not people or (view.phase != "election" and view.phase not in PICK_URGES):
        return None
    person = people[int(me.luck("whom to ask") * len(people))]
    asked = [
        r for r in me.heard if r.phrase.kind in QUESTIONS and r.phrase.target == person != r.seat
    ]
    if asked:
        answered = any(r.seat == person and r.round >= asked[-1].round for r in me.heard)
        if view.round - asked[-1].round < (2 if answered else 4):
            return None
    if view.phase == "election":
        if person == view.president:
            mine = view.chancellor == me.seat
            return (
                Phrase("why", person, topic="nomination") if view.round > 3 and not mine else None
            )
        spoke = any(r.seat == person for r in me.this_round)
        return None if spoke or person == view.chancellor else Phrase("ask_vote", person)
    if me.seat == view.president and view.round > 1:
        return Phrase("whom", person, topic=cast(Topic, view.phase))
    for row in me.news:
        story = hand_claim(row, person)
        if row.policy == "fascist" and person in (row.president, row.chancellor) and not story:
            return Phrase("ask_hand", person)
        explained = {r.seat for r in me.said(*FOR_JA)} | _foregone(me, row)
        if person in _loners(me, row) and person not in explained:
            return Phrase("why", person, topic="vote")
    if view.round > 2 and person != view.president:
        return Phrase("whom", person, topic="trust" if me.luck("whom") < 0.3 else None)
    return None


def challenge(me: Standpoint) -> Phrase | None:
    """Puts another bot on the spot."""
    view = me.view
    bots = [seat for seat in me.others if not me.is_person(seat)]
    if view.phase == "election" and view.chancellor in bots:
        unproven = view.hitler_zone and view.chancellor not in view.not_hitler
        if unproven and not me.said("ask_role", lately=False):
            return Phrase("ask_role", view.chancellor, topic="hitler")
    for row in me.news:
        loners = [seat for seat in _loners(me, row) if seat in bots]
        explained = {r.seat for r in me.said(*FOR_JA)} | _foregone(me, row)
        if loner := [s for s in loners if s not in explained and not me.said("why", target=s)]:
            return Phrase("why", loner[0], topic="vote")
    return None


def _loners(me: Standpoint, row: Round) -> list[int]:
    """Those who voted with at most one other, and not with the speaker."""
    cast = row.ballots or ()
    return [
        s for s, ja in enumerate(cast) if cast.count(ja) <= 2 and ja not in (None, cast[me.seat])
    ]


def _foregone(me: Standpoint, government: Round) -> set[int | None]:
    """Those whose ballot on it needs no explaining: its members, and their rivals."""
    members = (government.president, government.chancellor)
    return {facts.rival_of(row, seat) for row in me.view.rounds for seat in members} | {*members}
