"""The one place that decides what a seat may know. All of it is an allow-list."""

from typing import assert_never

from msgspec import Struct

from . import events as e
from .ledger import Round
from .rules import Rules
from .state import State, in_hitler_zone, term_limited, veto_unlocked
from .terms import Outcome, Phase, Role, Subject, Tiles


class Board(Struct, frozen=True, kw_only=True):
    """What everyone at the table can see right now."""

    round: int
    phase: Phase
    pending: tuple[int, ...]
    president: int
    chancellor: int | None
    liberal_policies: int
    fascist_policies: int
    tracker: int
    draw_pile: int
    discard_pile: int
    alive: tuple[int, ...]
    term_limited: tuple[int, ...]
    investigated: tuple[int, ...]
    not_hitler: tuple[int, ...]
    hitler_zone: bool
    veto_unlocked: bool


class Sighting(Struct, frozen=True, gc=False):
    """The truth behind a claim. A President also sees the hand that they pass."""

    round: int
    about: Subject
    saw: Tiles


class View(Board, frozen=True, kw_only=True):
    """All that one seat, or a spectator, knows of a game."""

    rules: Rules
    rounds: tuple[Round, ...]
    outcome: Outcome | None
    seat: int | None
    role: Role | None
    known_roles: tuple[Role | None, ...]  # by seat, as shown at the deal
    hand: Tiles | None
    ballot: bool | None
    sightings: tuple[Sighting, ...]


def board(state: State) -> Board:
    limited = term_limited(state)
    return Board(
        round=state.round,
        phase=state.phase,
        pending=state.pending,
        president=state.president,
        chancellor=state.chancellor,
        liberal_policies=state.liberal_policies,
        fascist_policies=state.fascist_policies,
        tracker=state.tracker,
        draw_pile=len(state.deck),
        discard_pile=len(state.discards),
        alive=state.alive,
        term_limited=tuple([seat for seat in state.alive if seat in limited]),
        investigated=state.investigated,
        not_hitler=state.not_hitler,
        hitler_zone=in_hitler_zone(state),
        veto_unlocked=veto_unlocked(state),
    )


def known_roles(state: State, seat: int | None) -> tuple[Role | None, ...]:
    role = None if seat is None else state.roles[seat]
    knows_team = role == "fascist" or (role == "hitler" and state.rules.hitler_knows_fascists)
    # Whoever knows the whole Fascist team knows the Liberals too.
    return tuple([r if knows_team or s == seat else None for s, r in enumerate(state.roles)])


def hand(state: State, seat: int | None) -> Tiles | None:
    holder = state.president if state.phase == "discard" else state.chancellor
    return state.hand if state.hand and seat == holder else None


def ballot(state: State, seat: int | None) -> bool | None:
    return state.ballots[seat] if seat is not None and state.phase == "election" else None


def redact(event: e.Event, seat: int | None) -> e.Event | None:
    """The event as this seat sees it, or None if it sees nothing of it."""
    match event:
        case e.Voted():
            return event if seat == event.seat else None
        case (
            e.RoundBegan()
            | e.Nominated()
            | e.BallotsRevealed()
            | e.Enacted()
            | e.Claimed()
            | e.PowerGranted()
            | e.VetoProposed()
            | e.VetoAnswered()
            | e.SpecialElectionCalled()
            | e.Executed()
            | e.Ended()
        ):
            return event
        case e.Drew():
            return event if seat == event.president else e.Drew(event.president, None)
        case e.Passed():
            if seat in (event.president, event.chancellor):
                return event
            return e.Passed(event.president, event.chancellor, None)
        case e.Shuffled():
            return e.Shuffled(None)
        case e.Investigated():
            if seat == event.president:
                return event
            return e.Investigated(event.president, event.target, None)
        case e.Peeked():
            return event if seat == event.president else e.Peeked(event.president, None)
        case _:
            assert_never(event)


def sighting(event: e.Event | None, round: int) -> Sighting | None:
    """The secret that an event still holds after redaction, if any."""
    match event:
        case e.Drew() if event.hand:
            return Sighting(round, "president_hand", event.hand)
        case e.Passed() if event.hand:
            return Sighting(round, "chancellor_hand", event.hand)
        case e.Investigated() if event.party:
            return Sighting(round, "investigation", (event.party,))
        case e.Peeked() if event.tiles:
            return Sighting(round, "peek", event.tiles)
    return None
