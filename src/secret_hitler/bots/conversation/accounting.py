"""Answers for one act, in any round: why it was done."""

from typing import cast

from msgspec.structs import replace

from ...deduction.speech import broken_words
from ...engine.ledger import Round, governed, hand_claim
from ...engine.terms import Phase
from ...talk.evidence import Evidence
from ...talk.kinds import FOR_JA, PhraseKind, Topic
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..advice import PICK_URGES
from ..intention import reasons
from ..intention.grounds import case_against
from ..intention.words import BLAME, PRAISE, PROMOTIONS
from . import deeds, explaining, points
from .standpoint import Standpoint

_VAGUE = (*reasons.NO_ONE_FACT, "others_worse")


def why(me: Standpoint, asked: Phrase) -> Phrase:
    """The question's `topic`, `round`, `seats` and `ja` each narrow down which act is meant."""
    if asked.round and asked.round > me.view.round:
        return Phrase("never")
    match asked.topic:
        case "vote":
            return _ballot(me, asked)
        case "policy" | "president_hand" | "chancellor_hand" | "peek":
            return _tile(me, asked)
        case "fascist" | "trust":
            return _opinion(me, asked)
        case topic if topic in PICK_URGES:
            return _pick(me, asked, cast(Phase, topic))
    if not asked.seats and not asked.round:
        return explaining.explain(me)
    for row in deeds.rounds(me, asked.round):
        said = [r.phrase for r in me.own_remarks if r.round == row.number]
        for _, phase, target in deeds.picks(me, row.number):
            if target in asked.seats or not asked.seats:
                return _pick(me, replace(asked, round=row.number), phase)
        for phrase in reversed(said):
            about = {phrase.target, phrase.evidence and phrase.evidence.seat}
            if about & {*asked.seats} and (phrase.kind in BLAME or phrase.kind in PRAISE):
                return _opinion(me, asked)
            if about & {*asked.seats} and phrase.kind in FOR_JA:
                stood = about & {row.president, row.chancellor}
                return _ballot(me, asked) if stood else _opinion(me, asked)
    return _opinion(me, asked) if asked.seats else _ballot(me, asked)


def _is_repeated(me: Standpoint, answer: Phrase) -> bool:
    """Then the asker wants more than they have had."""
    said = [r.phrase for r in me.this_round if r.seat == me.seat]
    return any(
        (p.kind, p.target, p.round) == (answer.kind, answer.target, answer.round) for p in said
    )


def _ballot(me: Standpoint, asked: Phrase) -> Phrase:
    view, about = me.view, {*asked.seats}
    voted = deeds.voted_in(me, asked.round)
    if view.phase == "election" and asked.round in (None, view.round):
        spoke = me.named_ballot is not None and asked.ja in (None, me.named_ballot)
        if (spoke and about <= {*me.government}) or not voted:
            deeper = me.further(reasons.for_ballot(me, me.ballot))
            return replace(told := points.ballot(me), evidence=deeper or told.evidence)
    with_them = [row for row in voted if about & {row.president, row.chancellor} or not about]
    fitting = [r for r in with_them if r.ballots and asked.ja in (None, r.ballots[me.seat])]
    # A ballot of long ago is not the one that is meant, unless the question points to it.
    fitting = [row for row in fitting if about or row in voted[:2]]
    if not (rows := fitting or with_them or (voted if asked.round else [])):
        return Phrase("never", topic="vote")
    answer = deeds.past_ballot(me, rows[0])
    if _is_repeated(me, answer) and (more := explaining.deeper(me, answer)) and more.evidence:
        return more
    if fitting:
        return answer
    went_back = any(
        word.round == rows[0].number for word in broken_words(view.rounds, me.own_remarks)
    )
    return replace(answer, topic="admitted" if went_back else "in_fact")


def _pick(me: Standpoint, asked: Phrase, phase: Phase) -> Phrase:
    picks = [*deeds.picks(me, asked.round, phase)]
    meant = [pick for pick in picks if pick.target in asked.seats]
    urged = [
        r
        for r in me.said_itself(PICK_URGES[phase][0], lately=not (asked.round or asked.seats))
        if asked.round in (None, r.round)
        if r.phrase.target in asked.seats or not asked.seats
    ]
    fresh = bool(picks) and picks[0].row.number == me.view.round
    if urged and not fresh and not (meant and meant[0].row.number >= urged[-1].round):
        return _advice(me, urged[-1])
    now = me.view.rounds[-1]
    just_named = (
        phase != "nomination" and now.president == me.seat and now.chancellor in asked.seats
    )
    if not picks and just_named and not any(row.power == phase for row in me.view.rounds):
        return _pick(me, asked, "nomination")  # nobody can have thought that there was a shot
    if not picks:
        deciding = (me.view.phase, me.view.president) == (phase, me.seat)
        return points.pick(me) if deciding else Phrase("never", topic=cast(Topic, phase))
    row, _, target = (meant or picks)[0]
    answer = deeds.past_pick(me, row, phase, target)
    if passed_over := tuple(seat for seat in asked.seats if seat not in (target, me.seat)):
        fact = _against(me, row, phase, passed_over[0]) or answer.evidence
        return Phrase("picked", target, row.number, fact, "instead", seats=passed_over)
    if _is_repeated(me, answer):
        more = deeds.past_pick(me, row, phase, target, further=True)
        answer = more if more.evidence else replace(answer, topic="reason")
    vague = answer.evidence and answer.evidence.kind in _VAGUE
    return (vague and _by_elimination(me, row, phase, target)) or answer


def _advice(me: Standpoint, urged: Remark) -> Phrase:
    """Why it urged that pick."""
    said = urged.phrase
    if urged.round < me.view.round and said.kind != "urge_investigate":
        kind: PhraseKind = "trust" if said.kind in PRAISE else "suspect"
        return Phrase(kind, said.target, urged.round, said.evidence)
    more = explaining.deeper(me, said)
    return more if more and more.evidence and more.kind != "unsure" else said


def _by_elimination(me: Standpoint, row: Round, phase: Phase, target: int) -> Phrase | None:
    """What spoke against the player whom it trusted most of the rest."""
    then = me.at(row.number, phase)
    rest = sorted({*then.view.alive} - {me.seat, target}, key=lambda seat: then.fascist[seat])
    fact = _against(me, row, phase, rest[0]) if rest else None
    if fact is None:
        return None
    return Phrase("picked", target, row.number, fact, "instead", seats=(rest[0],))


def _against(me: Standpoint, row: Round, phase: Phase, seat: int) -> Evidence | None:
    """What kept it from giving that seat the office."""
    then = me.at(row.number, phase)
    if phase == "nomination" and seat in then.view.term_limited:
        return Evidence("term_limited", seat)
    doubted = phase in PROMOTIONS and then.doubts(seat)
    return next(iter(case_against(then, seat)), None) if doubted else None


def _tile(me: Standpoint, asked: Phrase) -> Phrase:
    """Its story of that session, and what that story makes of the policy."""
    rows = [row for row in deeds.rounds(me, asked.round) if governed(row, me.seat)]
    if not rows:
        return Phrase("never", topic="policy")
    rows = [r for r in rows if {*asked.seats} & {r.president, r.chancellor} - {me.seat}] or rows
    meant = (r for r in rows if r.policy == "fascist" or r.number >= me.view.round - 1)
    row = next(meant, rows[0])
    presided = row.president == me.seat
    if not (saw := hand_claim(row, me.seat)):
        return Phrase("no_hand", round=row.number)
    found = [*me.defence(), *facts.excuses(me.view, me.seat)]
    fact = next((fact for fact in found if fact.round == row.number), None)
    return Phrase(
        "drew", None, row.number, fact, "president_hand" if presided else "chancellor_hand", saw
    )


def _opinion(me: Standpoint, asked: Phrase) -> Phrase:
    kinds = {"fascist": BLAME, "trust": PRAISE}.get(asked.topic or "", (*BLAME, *PRAISE))
    said = [
        r
        for r in me.said_itself(*kinds, lately=False)
        if asked.round in (None, r.round) and r.phrase.target != me.seat
        if r.phrase.target in asked.seats or not asked.seats
    ]
    seat = said[-1].phrase.target if said else next(iter(asked.seats), None)
    if seat is None:
        return explaining.explain(me)
    now = points.opinion_of(me, seat)
    nominated = [r for r in me.view.rounds[-2:] if (r.president, r.chancellor) == (me.seat, seat)]
    if nominated and not said and asked.topic == "trust":
        return deeds.past_pick(me, nominated[-1], "nomination", seat)
    if not said:
        contrary = {"fascist": "suspect", "trust": "trust"}.get(asked.topic or "", now.kind)
        # Its Nein or its nod may have said as much, so only a firm opinion is set against it.
        return (
            replace(now, topic="in_fact") if now.kind in {"suspect", "trust"} - {contrary} else now
        )
    remark = said[-1]
    blamed = remark.phrase.kind in BLAME
    if remark.round < me.view.round - 1 or asked.round:
        then = me.at(remark.round, "nomination" if remark.phase != "election" else "election")
        found = (reasons.for_suspicion if blamed else reasons.for_trust)(then, seat)
        fact = remark.phrase.evidence or found[0]
        return Phrase("suspect" if blamed else "trust", seat, remark.round, fact)
    more = explaining.deeper(me, remark.phrase)
    return more if more and (more.evidence or me.said("nothing_new")) else now
