"""A club and its results, as they are stored. Names of fields are stable, so only add to them."""

from typing import Literal

from msgspec import Struct, field

from ..engine.roles import has_won
from ..engine.terms import Reason, Role
from ..table.errors import Refused

ClubPreset = Literal["official", "rebalanced"]
Way = Literal["phones", "one_phone", "box"]
Membership = Literal["member", "removed", "barred", "erased"]
Odds = dict[int, float]  # by the number of players, the Liberals' chance

# Past this, "I'm here" is for the next evening, although nobody has ended the last.
_EVENING_SECONDS = 18 * 3600


class Member(Struct):
    number: int  # their place in `Club.members`
    name: str  # empty once erased
    profile: str | None  # None for somebody whom an organiser added by name
    device: str | None = None  # hashed
    organiser: bool = False
    membership: Membership = "member"
    name_is_free: bool = False  # the next to join under it takes over this record


class Season(Struct):
    name: str
    began_at: float


class SeatedTable(Struct, frozen=True):
    code: str
    members: tuple[int, ...]
    bots: int
    own_devices: tuple[int, ...]  # the members who have one there, the table's host first


class SeatedRound(Struct, frozen=True):
    tables: tuple[SeatedTable, ...]
    way: Way


class Tournament(Struct):
    evening: int
    season: int
    began_at: float
    rounds: int  # before the final
    final_seats: int
    odds: Odds  # fixed at the start, so that no result changes what another was worth
    lot: int  # decides the last tie-break
    tables: list[tuple[str, ...]] = field(default_factory=list)  # the codes of each round
    finalists: tuple[int, ...] = ()  # in the order in which they qualified


class Evening(Struct):
    number: int
    began_at: float
    touched_at: float
    present: list[int] = field(default_factory=list)
    rounds: list[SeatedRound] = field(default_factory=list)


class Club(Struct):
    id: str
    link: str
    name: str
    seasons: list[Season]
    members: list[Member] = field(default_factory=list)  # everybody who ever joined
    listed: bool = False
    preset: ClubPreset = "official"
    evenings: int = 0
    evening: Evening | None = None
    tournaments: list[Tournament] = field(default_factory=list)

    @property
    def active(self) -> list[Member]:
        return [member for member in self.members if member.membership == "member"]

    @property
    def season(self) -> int:
        """The one under way, counted from 1."""
        return len(self.seasons)

    @property
    def tournament(self) -> Tournament | None:
        last = self.tournaments[-1] if self.tournaments else None
        return last if last and self.evening and last.evening == self.evening.number else None

    def tonight(self, now: float) -> Evening | None:
        """A tournament waits for its final however long, but the list of who is here does not."""
        evening, tournament = self.evening, self.tournament
        if not evening or now - evening.touched_at < _EVENING_SECONDS:
            return evening
        evening.present = []
        return evening if tournament and not tournament.finalists else None

    def member_with(self, profile: str | None) -> Member | None:
        return next((one for one in self.active if profile and one.profile == profile), None)

    def member(self, number: int) -> Member:
        """Who may have left since."""
        if number not in range(len(self.members)):
            raise Refused("no_member", f"No member of this club has the number {number}.")
        return self.members[number]


class ScoredSeat(Struct, frozen=True):
    """One seat of a game."""

    member: int | None  # None for a guest or a bot
    role: Role
    bot: bool = False


class Scoresheet(Struct, frozen=True):
    seats: tuple[ScoredSeat, ...]
    reason: Reason

    def won(self, seat: ScoredSeat) -> bool:
        return has_won(seat.role, self.reason)


class Amendment(Struct, frozen=True):
    kind: Literal["entered", "corrected", "voided", "restored"]
    at: float
    by: int | None  # an organiser, or None for whoever recorded the box at the table
    before: Scoresheet | None = None  # of a correction


class Result(Struct, frozen=True, omit_defaults=True):
    id: str
    at: float
    season: int
    score: Scoresheet
    evening: int | None = None
    table: str | None = None
    replay: str | None = None  # its id
    nominations: tuple[tuple[int, int], ...] = ()  # the seats of President and Chancellor
    void: bool = False
    amendments: tuple[Amendment, ...] = ()

    @property
    def counts(self) -> bool:
        """One member among guests and bots could make up any number of wins."""
        return not self.void and sum(seat.member is not None for seat in self.score.seats) > 1
