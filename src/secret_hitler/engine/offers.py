"""What each seat may do now. The engine accepts exactly what is offered here."""

from itertools import product

from . import actions as a
from .errors import Rule
from .state import State, is_legislating, term_limited, veto_unlocked
from .terms import MAX_PLAYERS, PARTIES, Phase, Subject, Tiles, tiles

PICKS: dict[Phase, type[a.Pick]] = {
    "nomination": a.Nominate,
    "investigation": a.Investigate,
    "special_election": a.CallSpecialElection,
    "execution": a.Execute,
}
STORIES: dict[Subject, tuple[Tiles, ...]] = {
    "president_hand": tuple(tiles(liberal=n, fascist=3 - n) for n in range(4)),
    "chancellor_hand": tuple(tiles(liberal=n, fascist=2 - n) for n in range(3)),
    "investigation": tuple(product(PARTIES, repeat=1)),
    "peek": tuple(product(PARTIES, repeat=3)),
}
# Actions are immutable, so the common ones are made once.
_BALLOTS = (a.Vote(True), a.Vote(False))
_PICK_OF = {phase: [pick(seat) for seat in range(MAX_PLAYERS)] for phase, pick in PICKS.items()}


def legal_actions(state: State, seat: int) -> tuple[a.Action, ...]:
    """The choices in the decision that play waits for; none if it does not wait for this seat."""
    if seat not in state.pending:
        return ()
    phase = state.phase
    if phase == "election":
        return _BALLOTS
    if phase in PICKS:
        picks, barred = _PICK_OF[phase], _ineligible(state)
        return tuple([picks[s] for s in state.alive if s != seat and s not in barred])
    if phase == "discard":
        return tuple([a.Discard(party) for party in PARTIES if party in state.hand])
    if phase == "enact":
        enact = [a.Enact(party) for party in PARTIES if party in state.hand]
        may_veto = veto_unlocked(state) and not state.veto_refused
        return (*enact, a.ProposeVeto()) if may_veto else tuple(enact)
    if phase == "veto":
        return (a.AnswerVeto(True), a.AnswerVeto(False))
    return (a.Peek(),)


def optional_actions(state: State, seat: int) -> tuple[a.Action, ...]:
    """What a seat may do although nobody waits for it: change its ballot, or make a claim."""
    ballot = state.ballots[seat]
    if state.phase == "election" and ballot is not None:
        return (a.Vote(not ballot), *claims(state, seat))
    return claims(state, seat)


def claims(state: State, seat: int) -> tuple[a.Claim, ...]:
    """Every story is offered, whatever the truth is."""
    if silence(state, seat):
        return ()
    return tuple(
        a.Claim(claim.round, claim.about, story)
        for claim in state.open_claims
        if claim.seat == seat
        for story in STORIES[claim.about]
    )


def silence(state: State, seat: int) -> Rule | None:
    """The rule that keeps this seat from speaking, if any."""
    if state.outcome is not None:
        return None
    if seat not in state.alive:
        return "dead"
    return "government_silent" if is_legislating(state, seat) else None


def bar(state: State, target: int) -> Rule | None:
    """The rule that keeps the President from picking this seat now, if any."""
    if target == state.president:
        return "target_self"
    if target not in state.alive:
        return "target_dead"
    if target in _ineligible(state):
        return "term_limited" if state.phase == "nomination" else "already_investigated"
    return None


def _ineligible(state: State) -> tuple[int | None, ...]:
    if state.phase == "nomination":
        return term_limited(state)
    return state.investigated if state.phase == "investigation" else ()
