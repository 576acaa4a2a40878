"""What a speaker says unasked before a pick or a vote."""

from ...talk.kinds import FOR_JA
from ...talk.phrases import Phrase
from ..advice import PICK_URGES
from ..intention.grounds import case_for
from ..intention.reasons import NO_ONE_FACT, PERSONAL
from . import deeds, points
from .standpoint import Standpoint

_CLEAR = 0.3  # a lean that is worth speaking up for, as a share of a trusted player's advice
_NO_ARGUMENT = (*NO_ONE_FACT, "talked_into", "promised", "despite_doubt")
_CONSIDERED = 2  # nominees, since supposing a government is slow


def plead(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "execution" or me.seat == view.president:
        return None
    if not (me.has_quarrelled or me.said("urge_execute", "suspect", target=me.seat)):
        return None
    return points.plea(me)


def _lobby(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase not in PICK_URGES or me.seat == view.president:
        return None
    phrase = points.pick(me, among=_CONSIDERED)
    if phrase.target is None or not phrase.evidence or phrase.evidence.kind in _NO_ARGUMENT:
        return None
    same = [
        r for r in me.this_round if (r.phrase.kind, r.phrase.target) == (phrase.kind, phrase.target)
    ]
    if phrase.evidence.kind in PERSONAL:
        return None if same or view.phase == "nomination" else phrase
    just_heard = any(remark.phrase.evidence == phrase.evidence for remark in me.recent)
    return (
        None if len(same) >= 2 or (just_heard and (same or view.phase == "nomination")) else phrase
    )


def lobby_for_power(me: Standpoint) -> Phrase | None:
    return None if me.view.phase == "nomination" else _lobby(me)


def lobby_for_nominee(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "nomination" or me.seat == view.president or view.round == 1:
        return None
    keen = me.luck("stand") < 0.3 + 0.5 * (me.seat in view.not_hitler)
    stands = keen and me.seat not in view.term_limited and not me.has_quarrelled
    if stands and (fact := me.fresh(case_for(me, me.seat))):
        return Phrase("pick_me", evidence=fact)
    return _lobby(me)


def argue_the_vote(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "election" or me.named_ballot is not None or me.seat == view.president:
        return None
    if me.keeps_its_ballot_secret or abs(me.for_ja.total) < _CLEAR * me.judgement.heed:
        return None
    allies = [r.phrase for r in me.this_round if FOR_JA.get(r.phrase.kind) == me.ballot]
    if len(allies) >= 2 + (me.manner.pace == "lively"):
        return None
    phrase = points.ballot(me, urging=me.luck("own") < 0.7)
    fact = phrase.evidence
    if not fact or fact.kind in _NO_ARGUMENT or any(ally.evidence == fact for ally in allies):
        return None
    return None if allies and fact.kind in PERSONAL else phrase


def introduce_the_nominee(me: Standpoint) -> Phrase | None:
    if me.view.phase != "election" or me.seat != me.view.president:
        return None
    phrase = deeds.last_pick(me, "nomination")
    return (
        phrase if phrase and phrase.evidence and phrase.evidence.kind not in NO_ONE_FACT else None
    )
