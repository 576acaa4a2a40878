"""What each seat may do now. The engine accepts exactly what is offered here."""

from itertools import product
from typing import assert_never, get_args

from . import actions as a
from .errors import Rule
from .position import Position
from .powers import POWERS
from .state import State
from .terms import MAX_PLAYERS, PARTIES, Phase, Subject, Tiles, tiles
from .variants import in_force, merlin


def _stories(about: Subject) -> tuple[Tiles, ...]:
    match about:
        case "president_hand":
            return tuple(tiles(liberal=n, fascist=3 - n) for n in range(4))
        case "chancellor_hand":
            return tuple(tiles(liberal=n, fascist=2 - n) for n in range(3))
        case "investigation" | "top_tile":
            return tuple(product(PARTIES, repeat=1))
        case "peek":
            return tuple(product(PARTIES, repeat=3))
        case _:
            assert_never(about)


STORIES: dict[Subject, tuple[Tiles, ...]] = {about: _stories(about) for about in get_args(Subject)}
PICKS: dict[Phase, type[a.Pick]] = {
    "nomination": a.Nominate,
    "assassination": a.Assassinate,
    **{power: entry.pick for power, entry in POWERS.items() if entry.pick},
}
# Actions are immutable, so the common ones are made once.
_BALLOTS = (a.Vote(True), a.Vote(False))
_PICK_OF = {phase: [pick(seat) for seat in range(MAX_PLAYERS)] for phase, pick in PICKS.items()}


def legal_actions(state: State, seat: int) -> tuple[a.Action, ...]:
    """The choices in the decision that play waits for; none if it does not wait for this seat."""
    if seat not in state.pending:
        return ()
    match phase := state.phase:
        case "election":
            return _BALLOTS
        case "nomination":
            picks = _PICK_OF[phase]
            return tuple([picks[nominee] for nominee in state.nominees(seat)])
        case "discard":
            return tuple([a.Discard(party) for party in PARTIES if party in state.hand])
        case "enact":
            enact = [a.Enact(party) for party in PARTIES if party in state.hand]
            may_veto = state.veto_unlocked and not state.veto_refused
            return (*enact, a.ProposeVeto()) if may_veto else tuple(enact)
        case "veto":
            return (a.AnswerVeto(True), a.AnswerVeto(False))
        case "assassination":
            return tuple([_PICK_OF[phase][target] for target in merlin.suspects(state)])
        case "ended":
            return ()
        case _:  # type-checks only while every other phase is a power
            if POWERS[phase].pick is None:
                return POWERS[phase].choices
            return tuple(
                [_PICK_OF[phase][target] for target in state.alive if not bar(state, target)]
            )


def optional_actions(state: State, seat: int) -> tuple[a.Action, ...]:
    """What a seat may do although nobody waits for it: change its ballot, or make a claim."""
    ballot = state.ballots[seat]
    if state.phase == "election" and ballot is not None:
        return (a.Vote(not ballot), *claims(state, seat))
    return claims(state, seat)


def claims(state: Position, seat: int) -> tuple[a.Claim, ...]:
    """Every story is offered, whatever the truth is."""
    if silence(state, seat):
        return ()
    return tuple(
        a.Claim(claim.round, claim.about, story)
        for claim in state.open_claims
        if claim.seat == seat
        for story in STORIES[claim.about]
    )


def silence(state: Position, seat: int) -> Rule | None:
    """The rule that keeps this seat from both claims and talk, if any."""
    if state.phase in ("ended", "assassination"):
        return None
    if seat not in state.alive:
        return "dead"
    return "government_silent" if state.is_legislating(seat) else None


def talk_ban(state: Position, seat: int) -> Rule | None:
    """The rule that keeps this seat from talking, if any."""
    bans = (variant.talk_ban() for variant in in_force(state.rules) if state.outcome is None)
    return next(filter(None, bans), None) or silence(state, seat)


def bar(state: State, target: int) -> Rule | None:
    """The rule that keeps whoever is awaited from picking this seat, if any. It is their secret."""
    if (phase := state.phase) == "assassination":
        return None if target in merlin.suspects(state) else "target_teammate"
    if target == state.president:
        return "target_self"
    if target not in state.alive:
        return "target_dead"
    match phase:
        case "nomination":
            return None if target in state.nominees(state.president) else "term_limited"
        case "election" | "discard" | "enact" | "veto" | "ended":
            return None
        case _:
            if target not in state.targets(phase, state.president):
                return "already_investigated"
            bars = (variant.bar(state, target) for variant in in_force(state.rules))
            return next(filter(None, bars), None)
