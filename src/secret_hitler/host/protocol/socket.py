"""The frames of /api/tables/{code}/socket."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ...deduction.findings import Conflict, DeckOdds
from ...engine.actions import Claim
from ...engine.events import Event
from ...engine.ledger import Round
from ...engine.position import OpenClaim
from ...engine.terms import Outcome, Role, Subject, Tiles
from ...engine.view import Board
from ...study.replay.model import Credits
from ...table.box.answers import BoxQuestion
from ...table.box.night import NightStep
from ...table.commands.admission import Exclusion
from ...table.commands.types import Command
from ...table.errors import Code
from ...table.model.changes import CommandId
from ...table.model.lines import Line
from ...table.model.scenes import Scene
from ...table.views.types import OwnLine, Prompt, Result, Secrets, TableInfo, You
from ...talk.phrases import Phrase

VERSION = 2  # the protocol only grows, so every client is sent the same


class Aids(Struct, frozen=True):
    deck: DeckOdds
    conflicts: tuple[Conflict, ...]


class Sight(Struct, frozen=True):
    """At the deal, somebody with the role `viewer` takes the role `other` for one of `roles`."""

    viewer: Role
    other: Role
    roles: tuple[Role, ...]


class Stories(Struct, frozen=True):
    about: Subject
    saw: tuple[Tiles, ...]


class Box(Struct, frozen=True):
    """A game with the real cards, as far as it has been recorded."""

    answers: int
    question: BoxQuestion | None  # None once the roles are in
    board: Board
    rounds: tuple[Round, ...]
    aids: Aids | None
    outcome: Outcome | None  # with no roles until they are entered
    open_claims: tuple[OpenClaim, ...]
    stories: tuple[Stories, ...]  # what can be claimed
    cards: tuple[Role, ...]
    sights: tuple[Sight, ...]  # for dealing on the device
    night: tuple[NightStep, ...]


class _Frame(Struct, tag_field="type"):
    pass


class Hello(_Frame, tag="hello"):
    token: str | None = None  # none: a nameless spectator
    device: Annotated[str, Meta(max_length=128)] | None = None  # as in `Join`
    language: Annotated[str, Meta(max_length=35)] | None = None  # a tag, such as "de" or "fr-CA"
    covered: bool = False  # if the device is shared, send no seat's secrets
    as_member: int | None = None  # somebody who shares the device of the token's owner


class Welcome(_Frame, tag="welcome"):
    """The answer to a hello."""

    version: int
    client: str = ""  # the build of the page that this host serves; an older page reloads


class Ping(_Frame, tag="ping"):
    """Browsers cannot see the protocol's own pings, so they ask for a `pong`."""


class Pong(_Frame, tag="pong"):
    pass


class Typing(_Frame, tag="typing"):
    """From a player who is typing, with no `seat`; and to the others, of them or of a bot."""

    seat: int | None = None


class Skipped(_Frame, tag="skipped"):
    """From a page that has got through its scenes early."""


class Suggest(_Frame, tag="suggest"):
    about: int | None = None  # a seat


class Suggestion(Struct):
    phrase: Phrase
    to: tuple[int, ...]
    text: str


class Suggestions(_Frame, tag="suggestions"):
    """Things that this player could say now, from the public record alone."""

    about: int | None
    items: list[Suggestion]


_Peer = Annotated[str, Meta(max_length=32)]


class JoinVoice(_Frame, tag="join_voice"):
    """Each time, the socket gets a new `peer`."""

    on: bool = True


class IceServer(Struct, frozen=True):
    urls: tuple[str, ...]
    username: str = ""
    credential: str = ""


class Voice(_Frame, tag="voice"):
    """To a socket that has joined, whenever it changes. People go by their numbers."""

    peer: str
    refusal: Literal["needs_relay", "full"] | None
    ice_servers: tuple[IceServer, ...]
    relay_only: bool
    hears: tuple[int, ...]  # all other sound must be dropped
    heard_by: tuple[int, ...]


class Signal(_Frame, tag="signal"):
    """Sets up the sound between two sockets. It is passed on, and never kept."""

    kind: Literal["here", "offer", "answer", "left"]
    to: _Peer | None = None  # None: to all
    attempt: Annotated[int, Meta(ge=0, le=2**31)] = 0  # an answer repeats its offer's
    sdp: Annotated[str, Meta(max_length=12_000)] = ""
    # The server fills these in.
    peer: _Peer = ""
    member: int = 0


class State(_Frame, tag="state"):
    """Sent on connecting and on each change. A field that is left out has not changed."""

    prompt: Prompt | None
    outcome: Result | None
    seconds_left: float | None  # on the turn timer, as this frame was sent; frozen while paused
    # The first frame, and the first after a deal, a return to the lobby, a change of seat or an
    # erasure: it has every field, and replaces all that the client holds.
    full: bool
    table: TableInfo | UnsetType = UNSET
    you: You | UnsetType = UNSET
    board: Board | UnsetType | None = UNSET  # None in the lobby
    secrets: Secrets | UnsetType | None = UNSET
    aids: Aids | UnsetType | None = UNSET
    credits: Credits | UnsetType | None = UNSET  # None while all play the seats they were dealt
    box: Box | UnsetType | None = UNSET  # in place of a board
    optional: tuple[Prompt, ...] | UnsetType = UNSET  # one per open claim or changeable ballot
    own_lines: tuple[OwnLine, ...] | UnsetType = UNSET
    rounds: list[Round] | UnsetType = UNSET  # new or changed rows, by number
    events: list[Event] | UnsetType = UNSET  # to append
    chat: list[Line] | UnsetType = UNSET  # to append
    scenes: tuple[Scene, ...] | UnsetType = UNSET  # to play before this frame is shown


class Ack(_Frame, tag="ack"):
    """The command is durable. The state that shows it was sent first."""

    id: CommandId


class Error(_Frame, tag="error"):
    """Only `unavailable` and `rate_limited` are worth sending again, under the same id."""

    id: CommandId | None
    code: Code
    message: str
    claim: Claim | UnsetType = UNSET  # with `spells_claim`


class Goodbye(_Frame, tag="goodbye"):
    """The last frame of a socket that should not reconnect with the same token."""

    reason: Literal[
        "no_table", "table_closed", "bad_token", "removed", "left", "moved", "screens_closed"
    ]
    excluded: Exclusion | UnsetType = UNSET  # why this browser cannot come in again, if it cannot


ClientFrame = Hello | Ping | Typing | Skipped | Suggest | JoinVoice | Signal | Command
ServerFrame = Welcome | State | Ack | Error | Pong | Typing | Suggestions | Voice | Signal | Goodbye
