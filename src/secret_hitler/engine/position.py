"""Where a game stands, as far as everyone can tell, and the rules that need no secret."""

from msgspec import Struct

from .endings import by_policies
from .powers import POWERS
from .rules import Rules
from .terms import (
    FASCIST_POLICIES_TO_WIN,
    FEW_ALIVE,
    LEGISLATION,
    LIBERAL_POLICIES_TO_WIN,
    Outcome,
    Party,
    Phase,
    Power,
    Reason,
    Subject,
)
from .variants.no_chaos import first_chaos_loses


class OpenClaim(Struct, frozen=True, gc=False):
    seat: int
    round: int
    about: Subject


class Position(Struct, frozen=True, gc=False, kw_only=True):
    rules: Rules
    draw_pile: int
    discard_pile: int = 0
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
    veto_refused: bool = False
    chaos_loses: bool = False  # the next, if failed elections bring it
    investigated: tuple[int, ...] = ()
    not_hitler: tuple[int, ...] = ()
    legislators: tuple[int, ...] = ()  # the President and Chancellor of each policy enacted
    open_claims: tuple[OpenClaim, ...] = ()
    outcome: Outcome | None = None

    @property
    def hitler_zone(self) -> bool:
        return self.fascist_policies >= self.rules.hitler_zone

    @property
    def veto_unlocked(self) -> bool:
        return self.fascist_policies >= self.rules.veto_zone

    @property
    def majority(self) -> int:
        """The Ja ballots that elect a government."""
        return len(self.alive) // 2 + 1

    @property
    def term_limited(self) -> tuple[int | None, ...]:
        if len(self.alive) <= FEW_ALIVE:
            return (self.last_chancellor,)
        return (self.last_president, self.last_chancellor)

    @property
    def next_power(self) -> Power | None:
        """What a government's next Fascist policy would grant."""
        return (*self.rules.powers, None)[self.fascist_policies]

    @property
    def completed_track(self) -> Reason | None:
        return by_policies(self.liberal_policies, self.fascist_policies)

    def policies_needed(self, party: Party) -> int:
        if party == "liberal":
            return LIBERAL_POLICIES_TO_WIN - self.liberal_policies
        return FASCIST_POLICIES_TO_WIN - self.fascist_policies

    def unplayed(self, party: Party) -> int:
        """The party's tiles that are on no track."""
        if party == "liberal":
            return self.rules.liberal_tiles - self.liberal_policies
        return self.rules.fascist_tiles - self.fascist_policies

    def candidate_after(self, seat: int) -> int:
        for other in self.alive:
            if other > seat:
                return other
        return self.alive[0]

    def nominees(self, president: int) -> list[int]:
        return eligible(self.alive, president, self.term_limited)

    def targets(self, power: Power, president: int) -> list[int]:
        spared = self.investigated if POWERS[power].spares_investigated else ()
        return eligible(self.alive, president, spared)

    def is_legislating(self, seat: int) -> bool:
        return self.phase in LEGISLATION and seat in (self.president, self.chancellor)


def eligible(alive: tuple[int, ...], president: int, barred: tuple[int | None, ...]) -> list[int]:
    return [seat for seat in alive if seat != president and seat not in barred]


def opening_position(rules: Rules, president: int = 0) -> Position:
    tiles = rules.liberal_tiles + rules.fascist_tiles
    return Position(
        rules=rules,
        draw_pile=tiles - rules.liberal_start - rules.fascist_start,
        liberal_policies=rules.liberal_start,
        fascist_policies=rules.fascist_start,
        alive=tuple(range(rules.players)),
        pending=(president,),
        president=president,
        rotation=president,
        chaos_loses=first_chaos_loses(rules.no_chaos),
    )
