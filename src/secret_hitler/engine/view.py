"""The one place that decides what a seat may know. All of it is an allow-list."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import asdict, replace

from . import events as e
from .knowledge import PossibleRoles, certain, narrowed, possible_roles, roles_in_play
from .ledger import Round
from .position import Position
from .rules import Rules
from .state import State
from .terms import Outcome, Phase, Role, Subject, Tiles
from .variants import merlin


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
    chaos_loses: bool = False  # for the Liberals, if failed elections bring it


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
    known_roles: tuple[Role | None, ...]  # by seat, as shown at the deal or the assassination
    hand: Tiles | None
    ballot: bool | None
    sightings: tuple[Sighting, ...]
    # Empty unless the deal told this seat something like "one of these two roles".
    narrowed_roles: PossibleRoles = ()

    @property
    def possible_roles(self) -> PossibleRoles:
        """For each seat, the roles that it may hold, by what was shown at the deal."""
        unsure = self.narrowed_roles or (roles_in_play(self.rules),) * len(self.known_roles)
        pairs = zip(self.known_roles, unsure, strict=True)
        return tuple([(known,) if known else roles for known, roles in pairs])


def board(state: Position) -> Board:
    limited = state.term_limited
    return Board(
        round=state.round,
        phase=state.phase,
        pending=state.pending,
        president=state.president,
        chancellor=state.chancellor,
        liberal_policies=state.liberal_policies,
        fascist_policies=state.fascist_policies,
        tracker=state.tracker,
        draw_pile=state.draw_pile,
        discard_pile=state.discard_pile,
        alive=state.alive,
        term_limited=tuple([seat for seat in state.alive if seat in limited]),
        investigated=state.investigated,
        not_hitler=state.not_hitler,
        hitler_zone=state.hitler_zone,
        veto_unlocked=state.veto_unlocked,
        chaos_loses=state.chaos_loses,
    )


def public_view(at: Position, rounds: tuple[Round, ...]) -> View:
    """A spectator's, where the secrets are not to be had."""
    return View(
        **asdict(board(at)),
        rules=at.rules,
        rounds=rounds,
        outcome=at.outcome,
        seat=None,
        role=None,
        known_roles=(None,) * at.rules.players,
        hand=None,
        ballot=None,
        sightings=(),
    )


def known_roles(state: State, seat: int | None) -> tuple[Role | None, ...]:
    return certain(_possible_now(state, seat))


def narrowed_roles(state: State, seat: int | None) -> PossibleRoles:
    return narrowed(state.rules, _possible_now(state, seat))


def _possible_now(state: State, seat: int | None) -> PossibleRoles:
    dealt = possible_roles(state.rules, state.roles, seat)
    if state.phase != "assassination":
        return dealt
    return tuple([merlin.revealed(state, seat, other, roles) for other, roles in enumerate(dealt)])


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
            | e.KeptOrDropped()
            | e.AssassinationBegan()
            | e.Assassinated()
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
        case e.LoyaltyShown():
            return event if seat == event.target else replace(event, party=None)
        case e.SawTopTile():
            return event if seat == event.president else e.SawTopTile(event.president, None)
        case _:
            assert_never(event)


def sighting(event: e.Event | None, round: int) -> Sighting | None:
    """The secret that an event still holds after redaction, if any."""
    match event:
        case e.Drew():
            return Sighting(round, "president_hand", event.hand) if event.hand else None
        case e.Passed():
            return Sighting(round, "chancellor_hand", event.hand) if event.hand else None
        case e.SawTopTile():
            return Sighting(round, "top_tile", (event.tile,)) if event.tile else None
        case e.Investigated() | e.LoyaltyShown():
            return Sighting(round, "investigation", (event.party,)) if event.party else None
        case e.Peeked():
            return Sighting(round, "peek", event.tiles) if event.tiles else None
        case (
            None
            | e.RoundBegan()
            | e.Nominated()
            | e.Voted()
            | e.BallotsRevealed()
            | e.VetoProposed()
            | e.VetoAnswered()
            | e.Enacted()
            | e.Shuffled()
            | e.PowerGranted()
            | e.SpecialElectionCalled()
            | e.Executed()
            | e.Claimed()
            | e.Ended()
            | e.KeptOrDropped()
            | e.AssassinationBegan()
            | e.Assassinated()
        ):
            return None
        case _:
            assert_never(event)
