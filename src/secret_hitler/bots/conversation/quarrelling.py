"""What a speaker says unasked about other players: disputes, defences, opinions and sides."""

from ...deduction.contradictions import accusation, disproved, in_conflict
from ...talk.evidence import Evidence
from ...talk.phrases import Phrase
from .. import facts
from ..intention.grounds import case_against, case_for, is_hearsay_from
from ..intention.words import objected_to
from . import deeds, explaining, points
from .standpoint import Standpoint
from .thread import CHARGES


def duty(me: Standpoint) -> Phrase | None:
    """What it says at any table, however quiet."""
    for row in me.view.rounds[-2:]:
        own = [r.phrase for r in me.recent if r.seat == me.seat and r.phrase.round == row.number]
        kinds = {phrase.kind for phrase in own}
        rival = facts.rival_of(row, me.seat)
        accuser = rival is not None and (in_conflict(row) or accusation(row) == (rival, me.seat))
        if accuser and "dispute" not in kinds:
            return Phrase("dispute", rival, row.number)
        fired = row.power == "execution" and row.power_used and row.president == me.seat
        if fired and row.target is not None and "shot" not in kinds:
            return deeds.past_pick(me, row, "execution", row.target)
    return None


def call_out(me: Standpoint) -> Phrase | None:
    """Somebody has just voted against their word."""
    if me.view.phase != "nomination":
        return None
    for word in me.hearsay.broken_words:
        fact = Evidence("broke_word", word.seat, round=word.round)
        if word.round == me.view.round - 1 and word.seat in me.others and me.fresh([fact]):
            weighs = me.doubts(word.seat) and fact in case_against(me, word.seat)
            if weighs and not points.would_elect(me, word.seat):
                return Phrase("suspect", word.seat, evidence=fact)
            if me.is_person(word.seat):  # a bot explains itself unasked
                return Phrase("why", word.seat, evidence=fact, topic="vote")
    return None


def defend(me: Standpoint) -> Phrase | None:
    """Against another bot. A person's charge is always answered."""
    charges = [r for r in me.this_round[-2:] if r.seat != me.seat and _charges(r.phrase, me.seat)]
    if not charges or me.said_itself("deny", "dispute", "urge_spare"):
        return None
    denial = explaining.defend(me, charges[-1])
    return denial if denial.evidence else None


def _charges(phrase: Phrase, seat: int) -> bool:
    if phrase.kind == "urge_nein":
        return objected_to(phrase) == seat
    return phrase.kind in CHARGES and phrase.target == seat


def hit_back(me: Standpoint) -> Phrase | None:
    last = me.this_round[-1] if me.this_round else None
    if not last or (last.seat, last.phrase.kind) != (me.seat, "deny"):
        return None
    accuser = last.phrase.target
    if accuser is None or not me.doubts(accuser) or me.luck("hit") > me.manner.character.combative:
        return None
    fact = me.fresh(case_against(me, accuser))
    if not fact or points.would_elect(me, accuser):
        return None
    return Phrase("hit_back", accuser, evidence=fact)


def take_sides(me: Standpoint) -> Phrase | None:
    for row in me.news:
        if not (in_conflict(row) or accusation(row)) or facts.rival_of(row, me.seat) is not None:
            continue
        rival = facts.rival_of(row, row.president)
        assert rival is not None
        friend, foe = sorted((row.president, rival), key=lambda seat: me.fascist[seat])
        if me.fascist[foe] - me.fascist[friend] < 0.08:
            continue
        # The conflict itself, and the policy that came of it, count against both alike.
        own = [f for f in case_against(me, foe) if f.round != row.number or foe in disproved(row)]
        credit = [fact for fact in case_for(me, friend) if fact.kind != "not_hitler"]
        fact = me.fresh([*credit, *(fact for fact in own if fact.count != 1)])
        if fact or not me.said("side", target=friend):
            return Phrase("side", friend, row.number, fact)
    return None


def opine(me: Standpoint) -> Phrase | None:
    if me.view.phase in ("election", "execution"):
        return None
    wary = me.luck("mood") < 0.35 + me.manner.character.combative / 2
    for phrase in (points.suspect(me), points.trust(me))[:: 1 if wary else -1]:
        seat = phrase.target
        if seat is None or not phrase.evidence or me.said(phrase.kind, target=seat):
            continue
        if not me.fresh([phrase.evidence]):
            continue
        if me.trusts(seat, 0.14) or (me.doubts(seat, 0.14) and not points.would_elect(me, seat)):
            return phrase
    return None


def chime_in(me: Standpoint) -> Phrase | None:
    """Backs or opposes what another bot has just said of somebody, or thanks it for its trust."""
    last = me.this_round[-1] if me.this_round else None
    if not last or last.seat == me.seat or me.is_person(last.seat):
        return None
    kind, subject = last.phrase.kind, last.phrase.target
    if subject is None or kind not in (*CHARGES, "trust", "side", "urge_nominate"):
        return None
    if subject == me.seat:
        return None if kind in CHARGES else Phrase("thank", last.seat)
    if not (me.doubts(subject, 0.1) or me.trusts(subject, 0.1)):
        return None
    found = (case_against if me.doubts(subject) else case_for)(me, subject)
    fact = me.fresh(fact for fact in found if not is_hearsay_from(fact, last.seat))
    agrees = me.doubts(subject) == (kind in CHARGES)
    return Phrase("agree" if agrees else "disagree", last.seat, evidence=fact)
