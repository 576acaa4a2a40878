"""Answers "why?": about what was just said, which goes deeper each time, or about a deed."""

from typing import cast

from msgspec.structs import replace

from ...engine.ledger import Round
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.phrases import Phrase
from .. import facts
from ..advice import FOR_JA
from . import points
from .standpoint import Standpoint

_AGAINST = (
    *("suspect", "dispute", "hit_back", "distrust", "nein", "shot"),
    *("urge_avoid", "urge_execute", "urge_investigate"),
)
_FOR = ("trust", "side", "ja", "urge_nominate", "urge_special_election", "urge_spare")
_SELF = ("deny", "innocent", "pick_me")
_STILL_IN_THE_AIR = 5  # remarks


def explain(me: Standpoint, topic: Topic | None) -> Phrase:
    if topic in ("president_hand", "chancellor_hand", "peek"):
        return points.hand(me)
    if topic == "vote":
        return ballot(me)
    if topic and (deed := _deed(me, topic)):
        return deed
    in_the_air = me.recent[-_STILL_IN_THE_AIR:]
    if not me.said("suspect", target=me.seat):  # so it is not being asked for a defence
        in_the_air = max(in_the_air, me.this_round, key=len)
    own = [r.phrase for r in in_the_air if r.seat == me.seat]
    if deeper := next(filter(None, (_deeper(me, phrase) for phrase in reversed(own))), None):
        return deeper
    if _under_a_cloud(me):
        return defend(me, None)
    lately = me.view.rounds[-2:]
    if any(row.president == me.seat for row in lately) and (deed := _deed(me, None)):
        return deed
    return ballot(me) if any(row.chancellor is not None for row in lately) else defend(me, None)


def defend(me: Standpoint, accuser: int | None) -> Phrase:
    fact = me.fresh(me.defence())
    return (
        Phrase("innocent", evidence=fact)
        if accuser is None
        else Phrase("deny", accuser, None, fact)
    )


def ballot(me: Standpoint) -> Phrase:
    """The one that it is about to cast, or else its last."""
    if me.view.phase == "election":
        ja = me.ballot
        return Phrase("will_ja" if ja else "will_nein", evidence=points.ballot_reason(me, ja))
    cast = [row for row in me.view.rounds if row.ballots and row.ballots[me.seat] is not None]
    return past_ballot(me, cast[-1]) if cast else Phrase("unsure")


def past_ballot(me: Standpoint, row: Round) -> Phrase:
    assert row.ballots
    assert row.chancellor is not None
    ja = row.ballots[me.seat]
    members = [seat for seat in (row.chancellor, row.president) if seat != me.seat]
    members.sort(key=lambda seat: me.fascist[seat], reverse=not ja)
    enacted = sum(earlier.policy == "fascist" for earlier in me.view.rounds[: row.number - 1])
    at_stake = enacted >= me.view.rules.hitler_zone
    for seat in members:
        case = me.case_for(seat) if ja else me.case_against(seat)
        if not ja and at_stake and seat == row.chancellor not in me.view.not_hitler:
            case.append(Evidence("could_be_hitler", seat))
        # What came of that government cannot have been the reason for voting on it.
        if fact := me.fresh(fact for fact in case if not _came_of(fact, row)):
            return Phrase("ja" if ja else "nein", seat, row.number, fact)
    return Phrase("ja" if ja else "nein", members[0], row.number)


def shot(me: Standpoint, row: Round) -> Phrase:
    assert row.target is not None
    reasons = [*me.case_against(row.target), Evidence("elimination", row.target)]
    return Phrase("shot", row.target, row.number, me.fresh(reasons))


def _came_of(fact: Evidence, row: Round) -> bool:
    return (fact.round or 0) >= row.number or (bool(row.policy) and fact.count is not None)


def _deeper(me: Standpoint, said: Phrase) -> Phrase | None:
    kind, target = said.kind, said.target
    if kind in FOR_JA:
        further = ballot(me)
    elif kind in _SELF or (target == me.seat and kind in _FOR):
        further = defend(me, None)
    elif kind in ("agree", "disagree") and said.evidence:
        further = points.opinion_of(me, said.evidence.seat)
    elif kind == "why" and (charges := [r for r in me.said("suspect") if r.seat == target]):
        accused = charges[-1].phrase.target  # it had asked for the grounds of that charge
        return None if accused is None else points.opinion_of(me, accused)
    elif target is not None and kind in _AGAINST:
        worst = target == max(me.others, key=lambda seat: me.fascist[seat])
        case = [*me.case_against(target), *[Evidence("elimination", target)] * worst]
        further = Phrase("suspect", target, evidence=me.fresh(case))
    elif target is not None and kind in _FOR:
        further = Phrase("trust", target, evidence=me.fresh(me.case_for(target)))
    else:
        return Phrase(kind) if kind == "nothing_new" else None
    if further.evidence:
        return further
    # Its reasons are ones that others have given, which is not the same as having none.
    if not said.evidence and target is not None and further.kind in ("trust", "suspect"):
        case = me.case_for(target) if further.kind == "trust" else me.case_against(target)
        return Phrase("nothing_new", target if case else None)
    return Phrase("nothing_new")


def _deed(me: Standpoint, topic: Topic | None) -> Phrase | None:
    for row in reversed(me.view.rounds):
        if row.president != me.seat:
            continue
        explained = row.power in ("investigation", "special_election", "execution")
        if row.target is not None and explained and topic in (row.power, None):
            if row.power == "execution":
                return shot(me, row)
            why = me.case_for(row.target) if row.power == "special_election" else []
            why += [Evidence("untested", row.target)] * (
                not facts.has_governed(me.view, row.target)
            )
            return Phrase("picked", row.target, row.number, me.fresh(why), cast(Topic, row.power))
        if row.chancellor is not None and topic in ("nomination", None):
            why = [fact for fact in me.case_for(row.chancellor) if not _came_of(fact, row)]
            earlier = replace(me.view, rounds=me.view.rounds[: row.number - 1])
            if not facts.has_governed(earlier, row.chancellor):
                why.append(Evidence("needs_testing", row.chancellor))
            return Phrase("picked", row.chancellor, row.number, me.fresh(why), "nomination")
    return None


def _under_a_cloud(me: Standpoint) -> bool:
    charged = me.said("suspect", "urge_execute", "urge_avoid", target=me.seat)
    return me.has_quarrelled or bool(charged) or any(facts.excuses(me.view, me.seat))
