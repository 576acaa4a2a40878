"""What a speaker says unasked before a pick or a vote."""

from ...talk.kinds import PhraseKind
from ...talk.phrases import Phrase
from ..advice import FOR_JA, PICK_URGES
from . import explaining, points
from .standpoint import Standpoint

_CLEAR = 0.3  # an appeal that is worth speaking up for


def plead(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "execution" or me.seat == view.president:
        return None
    if not (me.has_quarrelled or me.said("urge_execute", "suspect", target=me.seat)):
        return None
    return Phrase("urge_spare", me.seat, evidence=me.fresh(me.defence()))


def _lobby(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase not in PICK_URGES or me.seat == view.president:
        return None
    phrase = points.pick(me, view.phase, view.president)
    same = [
        r for r in me.this_round if (r.phrase.kind, r.phrase.target) == (phrase.kind, phrase.target)
    ]
    if phrase.evidence and len(same) < 2:
        return phrase
    return None if same or view.phase == "nomination" else phrase


def lobby_for_power(me: Standpoint) -> Phrase | None:
    return None if me.view.phase == "nomination" else _lobby(me)


def lobby_for_nominee(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "nomination" or me.seat == view.president or view.round == 1:
        return None
    keen = me.luck("stand") < 0.3 + 0.5 * (me.seat in view.not_hitler)
    stands = keen and me.seat not in view.term_limited and not me.has_quarrelled
    if stands and (fact := me.fresh(me.case_for(me.seat))):
        return Phrase("pick_me", evidence=fact)
    return _lobby(me)


def argue_the_vote(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "election" or me.promise is not None or me.seat == view.president:
        return None
    ja, reason = me.ballot, points.ballot_reason(me, me.ballot)
    kind: PhraseKind = "urge_ja" if ja else "urge_nein"
    if abs(me.appeal + me.push.toward_ja) < _CLEAR:
        return None
    if me.seat == view.chancellor and not (ja or reason):  # turning down office needs explaining
        return None
    allies = [r for r in me.this_round if FOR_JA.get(r.phrase.kind) == ja]
    if len(allies) >= (2 if reason else 1) + (me.manner.pace == "lively"):
        return None
    return Phrase(
        kind if reason or me.luck("own") < 0.5 else ("will_ja" if ja else "will_nein"),
        None,
        None,
        reason,
    )


def introduce_the_nominee(me: Standpoint) -> Phrase | None:
    if me.view.phase != "election" or me.seat != me.view.president:
        return None
    phrase = explaining.explain(me, "nomination")
    return phrase if phrase.evidence else None
