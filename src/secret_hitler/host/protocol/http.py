"""The bodies of the HTTP API. A route's credential goes in `Authorization: Bearer`."""

from typing import Annotated

from msgspec import Meta, Struct

from ...engine.terms import MAX_PLAYERS, Party, Reason, Role
from ...formats.record import Fault
from ...study.progress import Progress
from ...study.replay.model import Talk
from ...table.errors import Code
from ...table.model.options import Preset
from ...table.model.table import Stage

_Secret = Annotated[str, Meta(max_length=128)]


class Problem(Struct):
    """The body of every refusal."""

    code: Code
    message: str


class FileProblem(Problem):
    """A `bad_file` refusal."""

    fault: Fault


class TwoProgresses(Struct):
    """POST /api/progress, which answers with their sum."""

    kept: Progress
    brought: Progress


class Join(Struct):
    """POST /api/tables/{code}/seats, or /watchers when that is refused as running or full."""

    name: str
    profile: _Secret | None = None  # a recovery code
    device: _Secret | None = None  # random, kept by a browser, so that a bar outlasts a new name


class Open(Join):
    """POST /api/tables"""

    seated: bool = True  # False: the host watches, as a TV does


class Opened(Struct):
    code: str
    token: str


class Admitted(Struct):
    token: str


class Transfer(Struct):
    """From POST /api/tables/{code}/transfers, with the token; the same until it is used or old.

    With `?member=N`, it moves that sharer alone to a device of their own.
    """

    transfer: str
    seconds_left: int


class Arrival(Struct):
    """POST /api/tables/{code}/arrivals from the other device, for a token that replaces the old."""

    transfer: _Secret
    device: _Secret | None = None  # as in `Join`; the same device can safely ask again


class SeatProfile(Struct):
    """PUT /api/tables/{code}/profile, with the token. It counts from the next deal."""

    profile: _Secret | None  # a recovery code


class Listing(Struct, frozen=True):
    """GET /api/tables gives those of listed tables, and GET /api/tables/{code} one table's."""

    code: str
    host: str
    stage: Stage
    people: int
    bots: int
    preset: Preset
    anonymous: bool
    rated: bool
    turn_seconds: int | None


class Knock(Struct):
    """POST /api/tables/{code}/door, as in `Join`. Whoever could not come in at all is refused."""

    profile: _Secret | None = None
    device: _Secret | None = None


class Door(Struct):
    """How a request for a seat, or to watch, would be refused now."""

    listing: Listing
    no_seat: Code | None
    no_watching: Code | None


class Nudging(Struct):
    """GET /api/tables/{code}/nudge?seat=N, with the token."""

    seconds: float | None  # until that seat can be nudged; None if not again in this decision


class Site(Struct):
    """GET /api/site"""

    # Where other devices reach this server, for invitations made on a page opened as localhost.
    # GET /api/tables/{code}/qr.svg?origin=... draws {origin}/t/{code}.
    origin: str | None


class Address(Struct):
    """GET /address.json, while a tunnel is open. Any page may read it. Base64url throughout."""

    origin: str
    key: str  # the server's own, a P-256 point, which outlasts its address
    signature: str  # of the origin: ECDSA with SHA-256, as r and s


class Turn(Struct):
    """GET /api/tables/{code}/turn, with the token."""

    listing: Listing
    round: int | None
    yours: bool
    seconds_left: float | None
    awaited: tuple[str, ...]  # who has yet to decide, by the names that the table shows
    paused: bool


class Names(Struct):
    """POST /api/names, and its answer: those of them that a table would refuse."""

    names: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]


class PushKey(Struct):
    """GET /api/push"""

    key: str  # a subscription's `applicationServerKey`


class PushKeys(Struct):
    p256dh: _Secret
    auth: _Secret


class Subscription(Struct):
    """PUT /api/tables/{code}/push, with the token, as a browser gives it. DELETE ends it."""

    endpoint: Annotated[str, Meta(max_length=2_000)]
    keys: PushKeys


class NewProfile(Struct):
    """POST /api/profiles"""

    name: str


class Recovery(Struct):
    recovery: str  # the profile's only credential


class PastGame(Struct):
    replay: str
    finished_at: float  # Unix time
    players: int
    role: Role
    winner: Party
    reason: Reason
    won: bool
    rated: bool


class Tally(Struct):
    role: Role
    players: int
    games: int
    wins: int


class Standing(Struct):
    """GET /api/leaderboard gives these, best first."""

    id: str  # public
    name: str
    rating: int
    games: int  # rated ones


class Profile(Struct):
    """GET /api/profile, with the recovery code. DELETE removes it and its chat."""

    id: str
    name: str
    rating: int | None
    rated_games: int
    tallies: list[Tally]
    games: list[PastGame]  # newest first


class Said(Struct):
    """GET /api/tables/{code}/chat, with the token, gives one's own. DELETE erases them."""

    table: str
    at: float
    text: str


class Export(Struct):
    """GET /api/profile/export"""

    profile: Profile
    chat: list[Said]
    progress: Progress = Progress()


class AskForTalk(Struct):
    """POST /api/replays/{id}/talk

    A replay does not tell which table it was played at, so the tokens may be of any tables.
    """

    tokens: Annotated[list[_Secret], Meta(max_length=200)] = []
    profile: _Secret | None = None  # a recovery code
    language: Annotated[str, Meta(max_length=35)] = "en"  # a tag, such as "de" or "fr-CA"


class ReplayTalk(Struct):
    talk: Talk
    kept_days: float  # after the table was last used
