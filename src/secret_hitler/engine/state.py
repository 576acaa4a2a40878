"""The whole truth about a game at one moment. Players get a `View`, never this."""

from msgspec import Struct

from .rules import Rules
from .terms import Outcome, Phase, Role, Subject, Tiles

_LEGISLATION = ("discard", "enact", "veto")
_FEW_ALIVE = 5  # with this many or fewer, only the last Chancellor is term-limited


class OpenClaim(Struct, frozen=True, gc=False):
    seat: int
    round: int
    about: Subject


class State(Struct, frozen=True, gc=False, kw_only=True):
    rules: Rules
    roles: tuple[Role, ...]
    deck: Tiles  # top first
    discards: Tiles = ()
    hand: Tiles = ()
    liberal_policies: int
    fascist_policies: int
    tracker: int = 0
    alive: tuple[int, ...]
    round: int = 1
    phase: Phase = "nomination"
    pending: tuple[int, ...]
    president: int
    chancellor: int | None = None
    rotation: int  # the next regular candidate is the first living seat after this one
    last_president: int | None = None
    last_chancellor: int | None = None
    ballots: tuple[bool | None, ...]
    veto_refused: bool = False
    investigated: tuple[int, ...] = ()
    not_hitler: tuple[int, ...] = ()
    open_claims: tuple[OpenClaim, ...] = ()
    outcome: Outcome | None = None


def term_limited(state: State) -> tuple[int | None, ...]:
    return limited_of((state.last_president, state.last_chancellor), len(state.alive))


def limited_of(government: tuple[int | None, ...], living: int) -> tuple[int | None, ...]:
    """Who is term-limited, of the last government elected, given President first."""
    return government[1:] if living <= _FEW_ALIVE else government


def in_hitler_zone(state: State) -> bool:
    return state.fascist_policies >= state.rules.hitler_zone


def veto_unlocked(state: State) -> bool:
    return state.fascist_policies >= state.rules.veto_zone


def is_legislating(state: State, seat: int) -> bool:
    return state.phase in _LEGISLATION and seat in (state.president, state.chancellor)


def with_ballot(state: State, seat: int, ja: bool) -> tuple[bool | None, ...]:
    ballots = [*state.ballots]
    ballots[seat] = ja
    return tuple(ballots)
