"""What a speaker says back to a question, a charge, advice or a courtesy."""

from typing import cast

from ...engine.terms import Phase
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..advice import FOR_JA, PICK_URGES, reason_holds
from . import explaining, points
from .standpoint import Standpoint
from .thread import CHARGES, QUESTIONS

_PRAISE = ("trust", "not_hitler", "urge_nominate", "urge_special_election", "urge_spare")


def answer(me: Standpoint, remark: Remark) -> Phrase:
    phrase, speaker = remark.phrase, remark.seat
    if phrase.kind in QUESTIONS:
        return _to_question(me, remark)
    if phrase.kind in CHARGES and phrase.target == me.seat:
        return _to_charge(me, remark)
    match phrase.kind:
        case "greet" | "good_game":
            greeted = any(r.seat == me.seat for r in me.said("greet", target=speaker))
            return Phrase("good_luck" if greeted else "greet", speaker)
        case "good_luck":
            return Phrase("thank", speaker)
        case "trust" if phrase.target == speaker and not me.doubts(speaker):
            return Phrase("noted", speaker, topic="liberal")
        case "thank":
            return Phrase("welcome", speaker)
        case "deny" | "disagree":
            return explaining.explain(me, None)
    if phrase.target == me.seat and phrase.kind in (*_PRAISE, "agree"):
        return Phrase("thank", speaker)
    return _to_argument(me, remark)


def persuaded(me: Standpoint) -> Phrase | None:
    """What has been said has turned its ballot. That happens once an election at most."""
    view = me.view
    if view.phase != "election" or me.seat == view.president:
        return None
    own = [remark.phrase.kind for remark in me.this_round if remark.seat == me.seat]
    if "persuaded_ja" in own or "persuaded_nein" in own:
        return None
    toward_ja, by = me.push
    if by is None:
        return None
    before = me.appeal > 0 if me.promise is None else me.promise
    if (toward_ja > 0) == before or (me.appeal + toward_ja > 0) == before:
        return None
    return Phrase("persuaded_nein" if before else "persuaded_ja", by)


def _to_question(me: Standpoint, remark: Remark) -> Phrase:
    phrase, view = remark.phrase, me.view
    match phrase.kind:
        case "why":
            return explaining.explain(me, phrase.topic)
        case "whom" if phrase.topic == "execution" != view.phase:  # nobody has the gun
            return points.suspect(me)
        case "whom" if phrase.topic in PICK_URGES:
            return points.pick(me, cast(Phase, phrase.topic), remark.seat)
        case "whom" if phrase.topic == "trust":
            return points.trust(me)
        case "whom":
            return points.suspect(me, hitler=phrase.topic == "hitler")
        case "ask_opinion" if phrase.target is not None:
            return points.opinion_of(me, phrase.target)
        case "ask_hand":
            return points.hand(me)
        case "ask_vote":
            return explaining.ballot(me)
        case "ask_role":
            proof = me.defence()
            if phrase.topic == "hitler":
                proof = [fact for fact in proof if fact.kind in ("not_hitler", "cleared")]
            return Phrase("innocent", evidence=me.fresh(proof), topic=phrase.topic)
        case "ask_deck":
            return points.deck(me)
        case "ask_advice" if view.phase == "election":
            ja = me.ballot
            return Phrase("urge_ja" if ja else "urge_nein", evidence=points.ballot_reason(me, ja))
        case "ask_advice" if view.phase in PICK_URGES:
            return points.pick(me, view.phase, view.president)
        case "ask_advice":
            return points.suspect(me)
    return Phrase("puzzled", remark.seat)


def _to_charge(me: Standpoint, remark: Remark) -> Phrase:
    if reason_holds(me.view, remark, me.fascist) is False:
        return Phrase("refute", remark.seat)
    if remark.phrase.kind == "urge_execute":
        return Phrase("urge_spare", me.seat, evidence=me.fresh(me.defence()))
    denial = explaining.defend(me, remark.seat)
    denied = any(r.seat == me.seat for r in me.said("deny", target=remark.seat))
    if denial.evidence or not denied:
        return denial
    if fact := me.fresh(me.case_against(remark.seat)):
        return Phrase("hit_back", remark.seat, evidence=fact)
    return Phrase("nagged", remark.seat)


def _to_argument(me: Standpoint, remark: Remark) -> Phrase:
    phrase, speaker = remark.phrase, remark.seat
    if changed := persuaded(me):
        return changed
    if reason_holds(me.view, remark, me.fascist) is False:
        return Phrase("refute", speaker)
    urging = phrase.kind.startswith("urge_") or phrase.kind == "pick_me"
    if urging and sum((r.seat, r.phrase) == (speaker, phrase) for r in me.this_round) > 1:
        return Phrase("nagged", speaker)
    if phrase.kind in FOR_JA and me.view.phase == "election":
        ja = me.ballot
        reason = points.ballot_reason(me, ja)
        if ja != FOR_JA[phrase.kind] and me.doubts(speaker, 0.15) and not reason:
            return Phrase("distrust", speaker, evidence=me.fresh(me.case_against(speaker)))
        return Phrase("will_ja" if ja else "will_nein", evidence=reason)
    subject = speaker if phrase.kind in ("pick_me", "deny") else phrase.target
    if subject is not None and phrase.kind in (*CHARGES, *_PRAISE, "pick_me", "deny"):
        if verdict := _verdict(me, speaker, subject, against=phrase.kind in CHARGES):
            return verdict
        asked_already = any(r.seat != speaker for r in me.said("why", target=speaker))
        if phrase.kind == "suspect" and not (phrase.reason or phrase.evidence or asked_already):
            return Phrase("why", speaker)
        if phrase.kind in ("suspect", "trust") and subject not in (speaker, me.seat):
            return Phrase("unsure", subject)
    if urging and me.doubts(speaker, 0.15):
        return Phrase("distrust", speaker, evidence=me.fresh(me.case_against(speaker)))
    return Phrase("noted", speaker)


def _verdict(me: Standpoint, speaker: int, subject: int, against: bool) -> Phrase | None:
    """By the record alone, lest it agree with somebody only because they have said so."""
    lean = me.by_the_record[subject] - me.even
    if abs(lean) < 0.06 or subject == me.seat:
        return None
    # A conflict darkens both players, but whoever has blamed one of them stands by the other.
    for row in me.view.rounds:
        rival = facts.rival_of(row, subject)
        if rival is not None and me.has_blamed(rival) and not me.has_blamed(subject):
            return Phrase("side", subject, row.number, me.fresh(me.case_for(subject)))
    fact = me.fresh(me.case_against(subject) if lean > 0 else me.case_for(subject))
    if (lean > 0) != against and (not fact or subject == speaker):
        return Phrase("suspect" if lean > 0 else "trust", subject, evidence=fact)
    return Phrase("agree" if (lean > 0) == against else "disagree", speaker, evidence=fact)
