"""Gives a speaker's reasons for what it just said, deeper each time, and its defence."""

from msgspec.structs import replace

from ...talk.kinds import FOR_JA
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..advice import PICK_URGES, reason_holds
from ..intention import reasons
from ..intention.words import BLAME, PRAISE
from . import deeds, ledger, points
from .standpoint import Standpoint

_SELF = ("deny", "innocent", "pick_me")
_PLAIN_TO_SEE = (
    *("fascist_policies", "claimed_three_fascist", "ballots", "backed", "executed"),
    *("voted_for_fascist", "voted_against_liberal", "broke_word"),
)
_STILL_IN_THE_AIR = 5  # remarks


def explain(me: Standpoint) -> Phrase:
    """To a bare "why?"."""
    in_the_air = me.recent[-_STILL_IN_THE_AIR:]
    if not me.said("suspect", target=me.seat):  # so it is not being asked for a defence
        in_the_air = max(in_the_air, me.this_round, key=len)
    own = [r.phrase for r in in_the_air if r.seat == me.seat]
    if more := next(filter(None, (deeper(me, phrase) for phrase in reversed(own))), None):
        return more
    if _under_a_cloud(me):
        return defend(me, None)
    lately = me.view.rounds[-2:]
    if any(row.president == me.seat for row in lately) and (deed := deeds.last_pick(me)):
        return deed
    return ballot(me) if any(row.chancellor is not None for row in lately) else defend(me, None)


def last_word(me: Standpoint) -> Phrase | None:
    """If it is still in the air."""
    return next((r.phrase for r in me.recent[::-1][:_STILL_IN_THE_AIR] if r.seat == me.seat), None)


def granted(me: Standpoint, objection: Remark) -> Phrase:
    """To an objection to its argument, it gives a better one, or says that it has none."""
    about = {*objection.phrase.seats} - {me.seat}
    opinions = [r.phrase for r in me.said_itself(*BLAME, *PRAISE)]
    said = next((phrase for phrase in reversed(opinions) if phrase.target in about), last_word(me))
    more = deeper(me, said) if said and said.evidence else None
    fact = more.evidence if more and said and more.evidence != said.evidence else None
    if fact and fact.kind not in reasons.PERSONAL:
        return Phrase("granted", objection.seat, evidence=fact, topic="reason")
    return Phrase("granted", objection.seat)


def defend(me: Standpoint, charge: Remark | None) -> Phrase:
    """It does not deny what the ledger shows."""
    fact = me.fresh(me.defence())
    if charge is None:
        return Phrase("innocent", evidence=fact)
    if charge.phrase.kind == "suspect" and charge.phrase.topic != "hitler":
        found = [fact for fact in me.defence() if fact.kind != "not_hitler"]
        # A person who accuses it is owed its best defence, though the table has heard that.
        fact = me.fresh(found) or (me.further(found) if me.is_person(charge.seat) else None)
    given = charge.phrase.evidence.kind if charge.phrase.evidence else charge.phrase.reason
    if given == "saw_fascist":
        return Phrase("deny", charge.seat, topic="investigation")
    cited = charge.phrase.evidence and not me.is_person(charge.seat)
    shown = given in _PLAIN_TO_SEE and (cited or reason_holds(me.view, charge, me.fascist))
    return Phrase("deny", charge.seat, None, fact, "admitted" if shown else None)


def ballot(me: Standpoint) -> Phrase:
    """The one that it is about to cast, or else its last."""
    if me.view.phase == "election":
        return points.ballot(me)
    return deeds.last_ballot(me) or Phrase("unsure")


def deeper(me: Standpoint, said: Phrase) -> Phrase | None:
    if said.kind == "nothing_new":
        return said
    if said.kind == "deck":
        return Phrase("cite", citations=ledger.deck_count(me.view))
    if said.kind == "why" and (charges := [r for r in me.said("suspect") if r.seat == said.target]):
        accused = charges[-1].phrase.target  # it had asked for the grounds of that charge
        return None if accused is None else points.opinion_of(me, accused)
    further = _further(me, said)
    return further if further is None or further.evidence else Phrase("nothing_new")


def _further(me: Standpoint, said: Phrase) -> Phrase | None:
    """The same point with a reason that it has yet to give, if it has one."""
    kind, target, view = said.kind, said.target, me.view
    row = view.rounds[said.round - 1] if said.round else None
    if kind in FOR_JA and view.phase == "election":
        return replace(points.ballot(me), evidence=me.further(reasons.for_ballot(me, me.ballot)))
    if kind in FOR_JA and said.topic == "nomination":
        return Phrase("nothing_new")
    if kind in (*FOR_JA, "ja", "nein"):
        voted = deeds.voted_in(me, said.round)
        return deeds.past_ballot(me, voted[0], further=True) if voted else None
    if kind in _SELF or (target == me.seat and kind in PRAISE):
        return defend(me, None)
    if kind in ("picked", "shot") and row:
        told = (deeds.past_pick(me, *pick, further=True) for pick in deeds.picks(me, row.number))
        return next((deed for deed in told if (deed.kind, deed.target) == (kind, target)), None)
    if view.phase in PICK_URGES and kind == PICK_URGES[view.phase][0] and target in me.for_pick:
        return replace(said, evidence=me.further(reasons.for_pick(me, target)))
    if kind == "side" and row and target is not None:
        # A conflict darkens both, so it may doubt the one whom it believes.
        rival = facts.rival_of(row, target)
        return None if rival is None else points.choice(me, (target, rival), worst=False)
    if kind == "prefer":
        kind = "suspect" if said.topic == "fascist" else "trust"
    if (
        kind in ("agree", "disagree", "refuse", "unconvinced")
        and said.evidence
        and said.evidence.seat != me.seat
    ):
        target = said.evidence.seat
        kind = "suspect" if me.doubts(target, 0) else "trust"
    if target is None or kind not in (*BLAME, *PRAISE):
        return None
    if not (me.doubts(target, 0) if kind in BLAME else me.trusts(target, 0)):
        return points.opinion_of(me, target) if me.last_opinion(target) else Phrase("nothing_new")
    if kind in BLAME:
        return Phrase("suspect", target, evidence=me.further(reasons.for_suspicion(me, target)))
    return Phrase("trust", target, evidence=me.further(reasons.for_trust(me, target)))


def _under_a_cloud(me: Standpoint) -> bool:
    charged = me.said("suspect", "urge_execute", "urge_avoid", target=me.seat)
    return me.has_quarrelled or bool(charged) or any(facts.excuses(me.view, me.seat))
