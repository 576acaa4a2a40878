"""One game at a table, and who sits in it."""

from msgspec import Struct, field

from ...engine.history import History
from ...engine.view import Sighting
from ...talk.phrases import Remark
from .member import Member
from .options import BotKind

STAND_IN: BotKind = "expert"


class Seat(Struct):
    holder: Member
    dealt_to: Member  # the result is theirs, whoever finishes the game
    alias: str | None
    stand_in: bool = False
    given_up: bool = False
    reclaimed_at: float = 0
    # A bot that stands in keeps quiet about these: nothing claims for a person.
    seen_in_person: tuple[Sighting, ...] = ()

    @property
    def bot(self) -> BotKind | None:
        return STAND_IN if self.stand_in else self.holder.bot


class Match(Struct):
    """One game at a table."""

    history: History
    seats: list[Seat]
    replay: str
    rated: bool
    asked_at: float  # when the current decision began, moved on by pauses and downtime
    paused_at: float | None = None
    repaid_at: float = 0  # downtime up to here has been given back
    redeal_votes: set[int] = field(default_factory=set)
    held: set[tuple[str, int]] = field(default_factory=set)  # every (mark, seat) there has been
    remarks: tuple[Remark, ...] = ()

    def seat_of(self, member: Member | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.holder is member:
                return number
        return None

    def seats_held(self, member: Member) -> set[int]:
        marks = member.fingerprints()
        return {seat for mark, seat in self.held if mark in marks}

    def decision(self) -> str:
        """Names what play is waiting for, differently for each decision of the game."""
        state = self.history.state
        return f"{state.round}.{state.phase}{'.again' * state.veto_refused}"

    def waited(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.asked_at
