"""What somebody can ask of a club."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from ..engine.terms import MAX_PLAYERS, MIN_PLAYERS
from . import limits
from .model import ClubPreset, Scoresheet, Way

_ResultId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{1,64}\Z")]


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class JoinClub(_Command, frozen=True, tag="join"):
    name: str
    device: Annotated[str, Meta(max_length=128)] | None = None


class LeaveClub(_Command, frozen=True, tag="leave"):
    """Erases the member's name. The others keep their results."""


class Attend(_Command, frozen=True, tag="attend"):
    here: bool = True
    member: int | None = None  # an organiser can answer for somebody else


class RenameMember(_Command, frozen=True, tag="rename"):
    name: str
    member: int | None = None  # likewise


class AddMember(_Command, frozen=True, tag="add_member"):
    """Somebody with no phone."""

    name: str


class FreeName(_Command, frozen=True, tag="free_name"):
    """Whoever next joins under that member's name takes over their record."""

    member: int


class Promote(_Command, frozen=True, tag="promote"):
    member: int
    organiser: bool = True


class RemoveMember(_Command, frozen=True, tag="remove"):
    """Without `bar`, it also lifts one."""

    member: int
    bar: bool = False


class ConfigureClub(_Command, frozen=True, tag="configure"):
    name: str | UnsetType = UNSET
    listed: bool | UnsetType = UNSET
    preset: ClubPreset | UnsetType = UNSET


class ReplaceLink(_Command, frozen=True, tag="replace_link"):
    pass


class BeginSeason(_Command, frozen=True, tag="begin_season"):
    name: str
    after: int  # the season that ends, so that a second tap begins no other


class BeginTournament(_Command, frozen=True, tag="begin_tournament"):
    rounds: Annotated[int, Meta(ge=1, le=limits.TOURNAMENT_ROUNDS)]
    final_seats: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]


class SeatRound(_Command, frozen=True, tag="seat_round"):
    """If no table of the last round has a result, this one takes its place."""

    after: str  # the code of the last round's first table, or empty
    way: Way = "phones"
    anyway: bool = False  # although some table of that round has no result


class EndEvening(_Command, frozen=True, tag="end_evening"):
    pass


class EnterResult(_Command, frozen=True, tag="enter_result"):
    """Corrects the result with that id, or else adds it."""

    id: _ResultId
    score: Scoresheet
    table: str | None = None  # one of tonight's


class VoidResult(_Command, frozen=True, tag="void_result"):
    id: _ResultId
    void: bool = True


ClubCommand = (
    JoinClub
    | LeaveClub
    | Attend
    | RenameMember
    | AddMember
    | FreeName
    | Promote
    | RemoveMember
    | ConfigureClub
    | ReplaceLink
    | BeginSeason
    | BeginTournament
    | SeatRound
    | EndEvening
    | EnterResult
    | VoidResult
)
