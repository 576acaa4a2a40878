"""One game at a table, and who sits in it."""

from collections.abc import Set
from typing import NamedTuple

from msgspec import Struct, field

from ...engine.history import History
from ...engine.position import OpenClaim
from ...engine.view import Sighting
from ...talk.phrases import Remark
from ...talk.variety import Variety
from .changes import Speech
from .member import Member
from .options import BotKind
from .scenes import Scene

STAND_IN: BotKind = "expert"


class Seat(Struct):
    holder: Member
    alias: str | None
    profile: str | None  # that of whoever was dealt the seat, as it was then
    device: int  # whose device it was dealt to or taken over on; a later move does not count
    removed_by: Member | None = None  # the host who removed them
    stand_in: bool = False
    given_up: bool = False
    reclaimed_at: float = 0
    # A bot that stands in keeps quiet about these: nothing claims for a person.
    seen_in_person: tuple[Sighting, ...] = ()

    @property
    def bot(self) -> BotKind | None:
        return STAND_IN if self.stand_in else self.holder.bot


class Tenure(Struct, frozen=True):
    """One stretch in which somebody played a seat. It lasts until that seat's next."""

    seat: int
    since: int  # how many events the game had when it began
    member: Member
    name: str
    portrait: int
    stand_in: bool  # a bot played for the member
    timed_out: bool  # and only for one move
    round: int  # in which it began


class Consent(Struct, frozen=True):
    seat: int
    watcher: int
    by: int  # the member who would let that watcher have the seat


class TypedLine(Struct):
    """One of a player's latest, whose reading may yet change."""

    number: int  # from 1, among its writer's in this game
    round: int
    speech: Speech  # as it is read now
    open_claims: tuple[OpenClaim, ...]  # the writer's, then
    acted_on: bool = False  # a vote was counted, or the writer or a party to their plan has moved


class Source(NamedTuple):
    author: Member | None  # None for a stand-in
    line: int | None  # its number, if it was typed


class Match(Struct):
    """One game at a table."""

    history: History
    seats: list[Seat]
    replay: str
    rated: bool
    asked_at: float  # when the current decision began, moved on by pauses and downtime
    dealt_after: int  # the log row before the deal
    tenures: list[Tenure] = field(default_factory=list)  # the one record of who held each seat
    paused_at: float | None = None
    pauses: list[tuple[float, float]] = field(default_factory=list)  # those that are over
    repaid_at: float = 0  # downtime up to here has been given back
    nudges: dict[int, list[float]] = field(default_factory=dict)  # by seat, in this decision
    redeal_votes: set[int] = field(default_factory=set)
    consents: dict[Consent, float] = field(default_factory=dict)  # and when each was given
    held: set[tuple[str, int]] = field(default_factory=set)  # every (fingerprint, seat) so far
    remarks: tuple[Remark, ...] = ()
    sources: tuple[Source, ...] = ()  # of each remark
    typed: dict[int, list[TypedLine]] = field(default_factory=dict)  # by member
    variety: Variety = field(default_factory=Variety)
    scenes: tuple[Scene, ...] = ()  # of the last move that had any
    scenes_end: float = 0

    @property
    def talk_round(self) -> int:
        """What follows the game is a round of its own."""
        return self.history.state.round + (self.history.state.outcome is not None)

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    def seat_of(self, member: Member | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.holder is member:
                return number
        return None

    def seats_held(self, fingerprints: Set[str]) -> set[int]:
        return {seat for fingerprint, seat in self.held if fingerprint in fingerprints}

    def portrait(self, seat: int) -> int:
        """Under an alias, a player's own face would give them away."""
        return seat if self.seats[seat].alias else self.seats[seat].holder.portrait

    def dealt_to(self, seat: int) -> Tenure:
        return next(tenure for tenure in self.tenures if tenure.seat == seat)

    def names_in(self, seat: int, round: int | None) -> list[str]:
        """Of whoever ended that round in the seat, or with no round, of all who have held it."""
        held = [tenure for tenure in self.tenures if tenure.seat == seat]
        if round is None:
            return [*dict.fromkeys(tenure.name for tenure in held)]
        return [next((t for t in reversed(held) if t.round <= round), held[0]).name]

    def result_for(self, seat: int) -> Tenure | None:
        """Whoever was dealt the seat, whoever finishes the game, unless they never played it."""
        member = self.dealt_to(seat).member
        return next((t for t in self.tenures if t.member is member and not t.stand_in), None)

    def people_dealt_in(self) -> int:
        return len({t.seat for t in self.tenures if not t.stand_in and not t.member.bot})

    def after_playing_for(self, since: float, seconds: float) -> float | None:
        """When that much unpaused time has gone by, if things stay as they are."""
        due = since + seconds
        for began, ended in self.pauses:
            if began < due and ended > since:
                due += ended - max(began, since)
        return due if self.paused_at is None or due <= self.paused_at else None

    def decision(self) -> str:
        """Names what play is waiting for, differently for each decision of the game."""
        state = self.history.state
        return f"{state.round}.{state.phase}{'.again' * state.veto_refused}"

    def waited(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.asked_at
