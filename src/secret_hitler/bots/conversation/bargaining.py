"""Accepts, refuses or counters a plan, and speaks up when a deal has been broken."""

from typing import cast

from msgspec.structs import replace

from ...engine.terms import FAILURES_TO_CHAOS
from ...talk.citations import Citation, CitationKind
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.phrases import Phrase, Remark, Term
from .. import facts
from ..intention import reasons
from ..intention.promises import PHASE_OF, Promise, State
from ..intention.words import BLAME
from . import deeds, explaining, points
from .standpoint import Standpoint

_FAVOURS = ("nominate", "ja", "special_election", "spare", "skip")
_NO_TRUCE = 0.8  # with somebody who is this likely to be a Fascist
_SAFE_ENOUGH = 0.08  # a chance of being Hitler
_SETTLED: dict[State, CitationKind] = {"kept": "deal_kept", "broken": "deal_broken"}
_OUTCOMES = _SETTLED | dict[State, CitationKind](waiting="deal_open", due="deal_open")
_GRUDGE, _OWN_GRUDGE = 2, 5  # rounds, for a deal broken with another player and with itself
_MOST_CITED = 4


def to_plan(me: Standpoint, remark: Remark) -> Phrase:
    plan, proposer = remark.phrase, remark.seat
    terms = tuple(_spelt_out(term, me.seat, remark) for term in plan.terms)
    view = me.view
    if view.phase == "election" and not plan.condition:
        done = Term("nominate", view.president, me.government[1:])
        if terms == (done,) and (made := next(deeds.picks(me, view.round), None)):
            return deeds.past_pick(me, *made)
        # "Pick me, and I'll pick you" may come just after the pick.
        terms = tuple(term for term in terms if term != done or term.by != me.seat)
    if not terms or any(
        term.move in PHASE_OF and not term.whom for term in terms if term.move != "nein"
    ):
        return Phrase("noted", proposer, topic="plan")
    threats = (t for t in terms if me.seat in t.whom and t.move in ("execute", "nein"))
    if any(threats):
        return explaining.defend(me, remark)
    if not plan.condition and any(_is_promised(me, term, proposer) for term in terms):
        return Phrase("accept", proposer, topic="in_fact", terms=terms[:1])
    # Whoever accepts an office is expected to vote for it.
    backing = Term("ja", me.seat, (proposer,))
    offered = terms == (Term("nominate", proposer, (me.seat,)),)
    terms += (backing,) * (offered and not _objection(me, backing, proposer, plan))
    if any(seat not in me.view.alive for term in terms for seat in term.whom):
        return Phrase("refuse", proposer)
    asked = [term for term in terms if term.by != proposer]
    if not asked and me.seat not in (*remark.to, plan.target):
        # Telling the table what one means to do is no promise to whoever answers.
        named = [seat for term in terms for seat in term.whom if seat != me.seat]
        return points.opinion_of(me, named[0]) if named else Phrase("noted", proposer)
    for term in asked:
        if objection := _objection(me, term, proposer, plan):
            return Phrase("refuse", proposer, evidence=objection)
    for term in asked:
        stranger = term.whom == (proposer,) and not me.trusts(proposer)
        if stranger and term.move == "nominate" and term.by == me.seat and asked == [*terms]:
            in_return = Term("nominate", proposer, (me.seat,))
            return Phrase("plan", proposer, terms=(term, in_return), condition=plan.condition)
    return Phrase("accept", proposer, terms=terms, condition=plan.condition)


def to_answer(me: Standpoint, remark: Remark) -> Phrase | None:
    """To a yes or a no, if its own counter-offer is still open."""
    own = [r.phrase for r in me.said_itself("plan", "accept", target=remark.seat)]
    if not own or own[-1].kind != "plan":
        return None
    agreed = remark.phrase.kind == "agree"
    return replace(own[-1], kind="accept") if agreed else Phrase("let_go", remark.seat)


def price(me: Standpoint, asker: int) -> Phrase:
    """What it wants for its Ja."""
    if me.view.phase == "election" and points.would_elect(me, asker):
        return points.ballot(me)
    in_return = Term("nominate", asker, (me.seat,))
    offer = Phrase("plan", asker, terms=(Term("ja", me.seat, (asker,)), in_return))
    objection = _objection(me, offer.terms[0], asker, offer)
    return Phrase("refuse", asker, evidence=objection, topic="vote") if objection else offer


def deals(me: Standpoint, asker: int) -> Phrase:
    """Its last deal with the asker, and how the table's promises have turned out."""
    accepted = me.said_itself("accept", target=asker, lately=False)
    own = [r.phrase for r in accepted if r.phrase.topic != "in_fact"]
    shown = [p for p in me.promises if p.state in _OUTCOMES and not (own and p.state != "broken")]
    cited = dict.fromkeys(
        Citation(_OUTCOMES[p.state], (p.by, p.to), p.round if p.state in _SETTLED else None)
        for p in sorted(shown, key=lambda promise: promise.state != "broken")
    )
    citations = (*cited,)[:_MOST_CITED]
    breaches = [p for p in shown if (p.by, p.to, p.state) == (asker, me.seat, "broken")]
    if breaches:
        term = Term(breaches[-1].move, asker, breaches[-1].whom)
        return Phrase("broken_deal", asker, breaches[-1].round, terms=(term,))
    if own:
        return replace(own[-1], kind="cite", target=None, topic="plan", citations=citations)
    return Phrase("cite", citations=citations or (Citation("no_deals"),))


def why_not(me: Standpoint, asker: int) -> Phrase | None:
    """Why it refused that player a deal, or broke one, whichever came last."""
    owned = reminded(me, asker)
    for remark in reversed(me.said_itself("refuse", target=asker, lately=False)):
        if remark.round >= ((owned and owned.round) or 0):
            return replace(remark.phrase, topic="reason")
    return owned


def to_a_debt(me: Standpoint, creditor: int) -> Phrase:
    """To somebody who says that it has broken its word."""
    given = [p for p in me.promises if (p.by, p.to) == (me.seat, creditor)]
    if not given:
        return Phrase("never", creditor, topic="plan")
    if given[-1].state == "broken":
        return _excuse(me, given[-1])
    if given[-1].state == "kept":
        return Phrase("consistent", creditor, given[-1].round, topic="plan")
    return reminded(me, creditor) or deals(me, creditor)


def breach_by(me: Standpoint, seat: int) -> Evidence | None:
    """One that it has yet to forgive."""
    for promise in reversed(me.promises):
        grudge = _OWN_GRUDGE if promise.to == me.seat else _GRUDGE
        if (promise.by, promise.state) == (seat, "broken") and (
            me.view.round <= promise.round + grudge
        ):
            return Evidence("broke_deal", seat, round=promise.round)
    return None


def reckoning(me: Standpoint) -> Phrase | None:
    """Any table hears it, however quiet."""
    for promise in me.promises:
        if promise.state != "broken" or promise.round < me.view.round - 1:
            continue
        told = {(r.phrase.kind, r.phrase.round) for r in me.recent if r.seat == me.seat}
        if promise.to == me.seat and ("broken_deal", promise.round) not in told:
            return Phrase("broken_deal", promise.by, promise.round)
        if promise.by == me.seat and ("renege", promise.round) not in told:
            return _excuse(me, promise)
    return None


def _excuse(me: Standpoint, broken: Promise) -> Phrase:
    row, phase = me.view.rounds[broken.round - 1], PHASE_OF[broken.move]
    if phase == "election":
        deed = deeds.past_ballot(me, row)
    else:
        deed = deeds.past_pick(me, *next(deeds.picks(me, row.number, phase)))
    fact, then = deed.evidence, me.at(row.number, phase)
    # What it had come to hold against them says more than what it liked in another.
    for seat in broken.whom if broken.move in ("nominate", "special_election") else ():
        if then.doubts(seat):
            fact = reasons.for_suspicion(then, seat)[0]
    topic = "vote" if phase == "election" else cast(Topic, phase)
    return Phrase("renege", broken.to, broken.round, fact, topic)


def breaks_a_truce(me: Standpoint, phrase: Phrase) -> bool:
    return phrase.kind in BLAME and any(
        (p.by, p.to, p.move, p.state) == (me.seat, phrase.target, "truce", "waiting")
        for p in me.promises
    )


def _spelt_out(term: Term, listener: int, plan: Remark) -> Term:
    """ "Back me" often leaves out who, and "I'll pick you" whom."""
    proposer, addressed = plan.seat, listener in (*plan.to, plan.phrase.target)
    own = term.move in ("liberal", "truce") or (term.move == "nominate" and addressed)
    by = listener if term.by is None and own else term.by
    whom = tuple(seat for seat in term.whom if seat != by or term.move == "nein")
    if not whom and term.move in ("nominate", "ja", "spare"):
        whom = (listener if by == proposer else proposer,)
    return Term(term.move, by, whom)


def _is_promised(me: Standpoint, term: Term, to: int) -> bool:
    promised = ((p.by, p.to, p.move, p.whom) for p in me.promises if p.state in ("waiting", "due"))
    return term.by == me.seat and (me.seat, to, term.move, term.whom) in promised


def reminded(me: Standpoint, by: int) -> Phrase | None:
    """Of its latest deal with that player: it owns a breach, or says that it has not forgotten."""
    for promise in reversed(me.promises):
        if (promise.by, promise.to) != (me.seat, by):
            continue
        if promise.state == "broken":
            return _excuse(me, promise) if promise.round >= me.view.round - 3 else None
        if promise.state in ("waiting", "due"):
            return Phrase(
                "accept", by, topic="in_fact", terms=(Term(promise.move, me.seat, promise.whom),)
            )
    return None


def _objection(me: Standpoint, term: Term, proposer: int, plan: Phrase) -> Evidence | None:
    view = me.view
    if (proposer in term.whom or term.move == "truce") and (breach := breach_by(me, proposer)):
        return breach
    for promise in me.promises:
        same = promise.move == term.move == "nominate" and promise.state in ("waiting", "due")
        # Or one player could have the whole table promise them the office.
        if same and (promise.by == term.by or {*promise.whom} & {*term.whom} - {me.seat}):
            return Evidence("spoken_for", promise.by)
    voting = view.phase == "election" and not plan.condition and term.by in (None, me.seat)
    on_this_one = voting and (
        not term.whom or {*term.whom} & {*me.government} or term.move == "skip"
    )
    if on_this_one and term.move in ("ja", "nein", "skip") and not me.would_vote(term.move == "ja"):
        return me.reason(reasons.for_ballot(me, me.ballot))
    if term.move == "truce" and me.fascist[proposer] > _NO_TRUCE:
        return me.reason(reasons.for_suspicion(me, proposer))
    for seat in term.whom:
        if seat == me.seat or term.move not in PHASE_OF:
            continue
        if term.move in _FAVOURS and me.doubts(seat):
            return me.reason(reasons.for_suspicion(me, seat))
        risky = view.hitler_zone and me.suspicion.hitler[seat] > _SAFE_ENOUGH
        if term.move in ("nominate", "ja") and risky and seat not in view.not_hitler:
            return Evidence("could_be_hitler", seat)
        if term.move == "skip" and _turns_until(me, seat) + view.tracker >= FAILURES_TO_CHAOS:
            return Evidence("out_of_reach", seat)
        if term.move not in _FAVOURS and seat != proposer and me.trusts(seat):
            return me.reason(reasons.for_trust(me, seat))
        # A Fascist policy would be evidence of its own.
        if term.move in ("execute", "nein") and not me.doubts(seat) and plan.condition != "fascist":
            return Evidence("nothing_against", seat)
        if term.move == "skip" and me.fascist[seat] >= me.fascist[view.president]:
            return Evidence("unproven", seat)
    return None


def _turns_until(me: Standpoint, seat: int) -> int:
    in_turn = facts.next_presidents(me.view)
    return in_turn.index(seat) + 1 if seat in in_turn else FAILURES_TO_CHAOS
