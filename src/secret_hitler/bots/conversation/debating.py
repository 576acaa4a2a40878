"""What a speaker says back to a charge, an excuse, an opinion or advice."""

from msgspec.structs import replace

from ...talk.evidence import Evidence
from ...talk.kinds import FOR_JA
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..advice import PICK_URGES, reason_holds
from ..intention import reasons
from ..intention.grounds import case_against, case_for, is_hearsay_from
from . import bargaining, deeds, explaining, points, rethinking
from .standpoint import Standpoint
from .thread import CHARGES

_PRAISE = ("trust", "not_hitler", "urge_nominate", "urge_special_election", "urge_spare")


def to_charge(me: Standpoint, remark: Remark) -> Phrase:
    if reason_holds(me.view, remark, me.fascist) is False:
        return Phrase("refute", remark.seat)
    if remark.phrase.kind == "urge_execute":
        return points.plea(me)
    if remark.phrase.topic == "hitler" and me.seat in me.view.not_hitler:
        return Phrase("innocent", evidence=Evidence("not_hitler", me.seat), topic="hitler")
    if remark.phrase.reason == "ballots" and (ballot := deeds.last_ballot(me)):
        return ballot
    denial = explaining.defend(me, remark)
    denied = me.said_itself("deny", target=remark.seat)
    cornered = denied and not denial.evidence and me.doubts(remark.seat)
    if cornered and (fact := me.fresh(case_against(me, remark.seat))):
        return Phrase("hit_back", remark.seat, evidence=fact)
    return denial


def to_excuse(me: Standpoint, remark: Remark) -> Phrase:
    """It takes somebody's word as far as the record lets it trust them."""
    speaker = remark.seat
    if breach := bargaining.breach_by(me, speaker):
        return Phrase("unconvinced", speaker, evidence=breach)
    if me.by_the_record[speaker] <= me.even + 0.1:
        return Phrase("convinced", speaker)
    return Phrase("unconvinced", speaker, evidence=me.fresh(case_against(me, speaker)))


def to_argument(me: Standpoint, remark: Remark) -> Phrase:
    phrase, speaker = remark.phrase, remark.seat
    if advised := _as_president(me, remark):
        return advised
    if phrase.target == me.seat and phrase.kind in _PRAISE:
        return Phrase("thank", speaker)
    if phrase.kind in FOR_JA and (changed := rethinking.persuaded(me)):
        return changed
    if reason_holds(me.view, remark, me.fascist) is False:
        return Phrase("refute", speaker)
    urging = phrase.kind.startswith("urge_") or phrase.kind == "pick_me"
    if urging and sum((r.seat, r.phrase) == (speaker, phrase) for r in me.this_round) > 2:
        return Phrase("nagged", speaker)
    if phrase.kind in (*FOR_JA, "urge_chaos") and me.view.phase == "election":
        against = me.ballot != FOR_JA.get(phrase.kind, False)
        if against and me.named_ballot is not None and (rebuff := _distrust(me, speaker)):
            return rebuff
        return points.ballot(me)
    subject = speaker if phrase.kind == "pick_me" else phrase.target
    if subject is not None and phrase.kind in (*CHARGES, *_PRAISE, "pick_me"):
        if verdict := _verdict(me, speaker, subject, against=phrase.kind in CHARGES):
            return verdict
        asked_already = any(r.seat != speaker for r in me.said("why", target=speaker))
        if phrase.kind == "suspect" and not (phrase.reason or phrase.evidence or asked_already):
            return Phrase("why", speaker)
        if subject == speaker and phrase.kind != "pick_me":
            return Phrase("noted", speaker, topic="liberal")
        return points.undecided_on(me, subject)
    if phrase.kind == "urge_investigate" and subject is not None and subject != me.seat:
        return points.opinion_of(me, subject)
    return (_distrust(me, speaker) if urging else None) or Phrase("noted", speaker)


def _as_president(me: Standpoint, remark: Remark) -> Phrase | None:
    """Urged to pick somebody, it says whether it means to."""
    view, phrase = me.view, remark.phrase
    if me.seat != view.president:
        return None
    if view.phase == "election" and phrase.kind in ("pick_me", "urge_nominate", "urge_avoid"):
        return deeds.last_pick(me, "nomination")
    if view.phase not in PICK_URGES:
        return None
    wants_it = phrase.kind == "pick_me" and view.phase == "nomination"
    seat = remark.seat if wants_it else phrase.target
    if seat is None or not (wants_it or phrase.kind == PICK_URGES[view.phase][0]):
        return None
    pick = points.pick(me)
    if pick.target == seat or pick.target is None:
        return replace(pick, topic="plan")
    if view.phase == "nomination" and seat in view.term_limited:
        pick = replace(pick, evidence=Evidence("term_limited", seat))
    return replace(pick, topic="instead")


def _distrust(me: Standpoint, speaker: int) -> Phrase | None:
    if not me.doubts(speaker, 0.15) or points.would_elect(me, speaker):
        return None
    return Phrase("distrust", speaker, evidence=me.reason(reasons.for_suspicion(me, speaker)))


def _verdict(me: Standpoint, speaker: int, subject: int, against: bool) -> Phrase | None:
    """By the record alone, lest it agree with somebody only because they have said so."""
    lean = me.by_the_record[subject] - me.even
    if abs(lean) < 0.06 or subject == me.seat:
        return None
    # A conflict darkens both players, but whoever has blamed one of them stands by the other.
    for row in me.view.rounds:
        rival = facts.rival_of(row, subject)
        if rival is not None and me.has_blamed(rival) and not me.has_blamed(subject):
            return Phrase("side", subject, row.number, me.fresh(case_for(me, subject)))
    found = reasons.for_suspicion(me, subject) if lean > 0 else reasons.for_trust(me, subject)
    if (lean > 0) != against and subject == speaker:
        return points.suspicion_of(me, subject) if lean > 0 else points.trust_in(me, subject)
    if (lean > 0) != against:
        return Phrase("disagree", speaker, evidence=me.reason(found))
    own = (fact for fact in found if not is_hearsay_from(fact, speaker))
    return Phrase("agree", speaker, evidence=me.fresh(own))
