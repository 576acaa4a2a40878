"""A table in memory. Only `apply` changes it, and only with entries that are durable."""

from typing import Literal

from msgspec import Struct, field

from ..bots.talk import Remark
from ..engine.history import History
from ..engine.view import Sighting
from .commands import CommandId
from .errors import Refused
from .options import BotKind, Options
from .views import Line, Stage

Farewell = Literal["removed", "left", "moved"]
STAND_IN: BotKind = "expert"
_PORTRAITS = 12


class Transfer(Struct):
    code: str  # hashed
    expires_at: float
    used_by: str | None = None  # this device may use it again, in case the answer was lost


class Member(Struct, eq=False):
    """A person or a bot that came to the table."""

    id: int
    name: str
    bot: BotKind | None
    token: str | None
    profile: str | None
    device: str | None
    joined_at: float
    portrait: int = 0
    volunteer: bool = False
    games: int = 0
    wins: int = 0
    answered: set[CommandId] = field(default_factory=set)
    guises: set[int] = field(default_factory=set)  # the numbers that they have spoken under
    transfer: Transfer | None = None

    def marks(self) -> set[str]:
        """All that we can recognise this person by."""
        return {mark for mark in (f"member {self.id}", self.profile, self.device) if mark}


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
        marks = member.marks()
        return {seat for mark, seat in self.held if mark in marks}

    def decision(self) -> str:
        """Names what play is waiting for, differently for each decision of the game."""
        state = self.history.state
        return f"{state.round}.{state.phase}{'.again' * state.veto_refused}"

    def waited(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.asked_at


class Table(Struct):
    code: str
    seq: int = 0
    touched_at: float = 0
    members: dict[int, Member] = field(default_factory=dict)  # everyone who ever came
    company: list[Member] = field(default_factory=list)  # those who still belong
    lineup: list[Member] = field(default_factory=list)  # the seats of the next game
    host: Member | None = None
    options: Options = Options()
    match: Match | None = None
    games: int = 0
    last_replay: str | None = None
    barred: set[str] = field(default_factory=set)
    farewells: dict[str, Farewell] = field(default_factory=dict)  # by dead token
    lines: list[Line] = field(default_factory=list)
    lines_dropped: int = 0
    epoch: int = 0  # moves on whenever what was sent to clients can no longer be added to
    closed: bool = False

    @property
    def running(self) -> Match | None:
        match = self.match
        return match if match and match.history.state.outcome is None else None

    @property
    def stage(self) -> Stage:
        return "playing" if self.running else "ended" if self.match else "lobby"

    @property
    def masked(self) -> bool:
        return self.options.anonymous and self.running is not None

    def game(self) -> Match:
        if not (match := self.running):
            raise Refused("no_game", "No game is running at this table.")
        return match

    def free_portrait(self, member: int) -> int:
        # Starting from the code gives each table its own faces.
        return self.next_free_portrait(sum(self.code.encode()) + member * 5)

    def next_free_portrait(self, first: int) -> int:
        playing = [seat.holder for seat in self.running.seats] if self.running else []
        taken = {other.portrait for other in (*self.lineup, *playing)}
        faces = ((first + step) % _PORTRAITS for step in range(_PORTRAITS))
        return next(face for face in faces if face not in taken)

    def owner_of(self, token: str) -> Member | None:
        return next((member for member in self.company if member.token == token), None)

    def guise(self, member: Member) -> tuple[int, str]:
        """The number and name that the others know this member by, now."""
        if (match := self.running) and (seat := match.seat_of(member)) is not None:
            alias = match.seats[seat].alias
            if alias:
                return -(self.games * 100 + seat), alias
        return member.id, member.name

    def known_as(self, number: int) -> Member:
        for member in self.company:
            if self.guise(member)[0] == number:
                return member
        raise Refused("no_member", f"Nobody at this table has the number {number}.")
