"""Release 1's HTTP answers. New fields, refusal codes and kinds of highlight pass."""

from typing import Annotated

from msgspec import Meta, Struct

from tests.release_1 import frame_types as frames
from tests.release_1 import game_types as game


class Problem(Struct, frozen=True):
    code: str
    message: str


class Opened(Struct, frozen=True):
    code: str
    token: str


class Admitted(Struct, frozen=True):
    token: str


class Transfer(Struct, frozen=True):
    transfer: Annotated[str, Meta(max_length=128)]


class Listing(Struct, frozen=True):
    code: str
    host: str
    stage: frames.Stage
    people: int
    bots: int
    preset: frames.Preset
    anonymous: bool
    rated: bool
    turn_seconds: int | None


class Site(Struct, frozen=True):
    origin: str | None


class Recovery(Struct, frozen=True):
    recovery: str


class Standing(Struct, frozen=True):
    id: str
    name: str
    rating: int
    games: int


class Tally(Struct, frozen=True):
    role: game.Role
    players: int
    games: int
    wins: int


class PastGame(Struct, frozen=True):
    replay: str
    finished_at: float
    players: int
    role: game.Role
    winner: game.Party
    reason: game.Reason
    won: bool
    rated: bool


class Profile(Struct, frozen=True):
    id: str
    name: str
    rating: int | None
    rated_games: int
    tallies: list[Tally]
    games: list[PastGame]


class Said(Struct, frozen=True):
    table: str
    at: float
    text: str


class Export(Struct, frozen=True):
    profile: Profile
    chat: list[Said]


class Step(Struct, frozen=True):
    events: tuple[game.Event, ...]
    board: game.Board
    rounds: tuple[game.Round, ...]
    deck: tuple[game.Party, ...] | None


class Testimony(Struct, frozen=True):
    seat: int
    round: int
    about: game.Subject
    saw: tuple[game.Party, ...]
    claimed: tuple[game.Party, ...] | None
    lie: bool


class Highlight(Struct, frozen=True):
    kind: str
    round: int
    seat: int | None = None
    other: int | None = None


class Review(Struct, frozen=True):
    names: tuple[str, ...]
    rules: game.Rules
    roles: tuple[game.Role, ...]
    outcome: game.Outcome | None
    seat: int | None
    known_roles: tuple[game.Role | None, ...]
    steps: tuple[Step, ...]
    testimony: tuple[Testimony, ...]
    suspicion: tuple[tuple[float, ...], ...]
    turning_points: tuple[Highlight, ...]
    highlights: tuple[Highlight, ...]
