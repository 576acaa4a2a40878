"""A table's log: one entry per accepted command. Tags and fields are stored, so they are stable."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...engine.chance import Dealt
from ...engine.events import Event
from ...engine.rules import Rules
from ...talk.kinds import Language
from ...talk.phrases import Phrase
from ..box.answers import Answer
from .options import BotKind, Options

CommandId = Annotated[str, Meta(max_length=64)] | Annotated[int, Meta(ge=-(2**53), le=2**53)]


class _Change(Struct, frozen=True, tag_field="type"):
    pass


class Joined(_Change, frozen=True, tag="joined"):
    member: int
    name: str
    seated: bool
    bot: BotKind | None = None
    token: str | None = None  # hashed, like every credential in the log
    profile: str | None = None
    device: str | None = None
    shares_with: int | None = None  # the member whose device they use


class Departed(_Change, frozen=True, tag="departed"):
    member: int
    how: Literal["left", "removed", "barred"]


class Sat(_Change, frozen=True, tag="sat"):
    member: int
    seated: bool


class PortraitChanged(_Change, frozen=True, tag="portrait_changed"):
    member: int
    portrait: int


class Renamed(_Change, frozen=True, tag="renamed"):
    member: int
    name: str


class ProfileChanged(_Change, frozen=True, tag="profile_changed"):
    member: int
    profile: str | None


class Muted(_Change, frozen=True, tag="muted"):
    member: int
    other: int
    known_as: int  # the number that the member knew them by
    muted: bool


class Arranged(_Change, frozen=True, tag="arranged"):
    order: tuple[int, ...]


class Configured(_Change, frozen=True, tag="configured"):
    options: Options


class ScreensKept(_Change, frozen=True, tag="screens_kept"):
    """Those that were watching as the table was locked."""

    screens: tuple[int, ...]


class HostChanged(_Change, frozen=True, tag="host_changed"):
    member: int | None


class Started(_Change, frozen=True, tag="started"):
    dealt: Dealt
    members: tuple[int, ...]  # by seat
    aliases: tuple[str, ...] | None
    replay: str
    rated: bool


class Played(_Change, frozen=True, tag="played"):
    events: tuple[Event, ...]


class BoxBegan(_Change, frozen=True, tag="box_began"):
    rules: Rules
    members: tuple[int, ...]  # by seat


class Recorded(_Change, frozen=True, tag="recorded"):
    answer: Answer | None  # None takes the last one back


class TimedOut(_Change, frozen=True, tag="timed_out"):
    seat: int


class TimeGivenBack(_Change, frozen=True, tag="time_given_back"):
    seconds: float


class ReturnedToLobby(_Change, frozen=True, tag="returned_to_lobby"):
    pass


class Paused(_Change, frozen=True, tag="paused"):
    member: int
    paused: bool


class Nudged(_Change, frozen=True, tag="nudged"):
    member: int
    seat: int


class RedealVoted(_Change, frozen=True, tag="redeal_voted"):
    member: int
    agree: bool


class Volunteered(_Change, frozen=True, tag="volunteered"):
    member: int
    willing: bool


class BotStoodIn(_Change, frozen=True, tag="bot_stood_in"):
    seat: int
    given_up: bool


class Reclaimed(_Change, frozen=True, tag="reclaimed"):
    seat: int


class Consented(_Change, frozen=True, tag="consented"):
    """The member would let that watcher have the seat, but cannot decide it alone."""

    member: int
    seat: int
    watcher: int


class TookOver(_Change, frozen=True, tag="took_over"):
    seat: int
    member: int


class Speech(Struct, frozen=True, omit_defaults=True):
    """Typed text, or a phrase. With both, the text is a model's wording of the phrase.

    With neither, it is a later reading of a typed `line`, or withdraws that line's reading.
    """

    text: str | None = None
    phrase: Phrase | None = None
    understood: tuple[Phrase, ...] = ()
    to: tuple[int, ...] = ()  # the seats spoken to
    language: Language | None = None  # of the text
    maybe: tuple[Phrase, ...] = ()  # readings too unsure to act on, for the writer to choose from
    line: int | None = None  # a number of the speaker's in this game, or else their last


class Spoke(_Change, frozen=True, tag="spoke"):
    member: int
    speech: Speech | None  # stored apart from the log; None once it is erased
    by_stand_in: bool = False

    @property
    def owner(self) -> int:
        """Who may export and erase it: nobody, if a stand-in said it for somebody absent."""
        return -1 if self.by_stand_in else self.member


class Erased(_Change, frozen=True, tag="erased"):
    """The member's chat is gone."""

    member: int


class TransferOffered(_Change, frozen=True, tag="transfer_offered"):
    member: int
    transfer: str
    salt: str | None = None


class TokenReplaced(_Change, frozen=True, tag="token_replaced"):
    member: int
    token: str
    device: str | None


class OpenedForClub(_Change, frozen=True, tag="opened_for_club"):
    club: str
    season: int
    evening: int
    tournament: bool  # so its host cannot change the rules
    members: tuple[int, ...]  # the club's numbers for the table's first members


class Closed(_Change, frozen=True, tag="closed"):
    pass


Change = (
    Joined
    | Departed
    | Sat
    | PortraitChanged
    | Renamed
    | ProfileChanged
    | Muted
    | Arranged
    | Configured
    | ScreensKept
    | HostChanged
    | Started
    | Played
    | BoxBegan
    | Recorded
    | TimedOut
    | TimeGivenBack
    | ReturnedToLobby
    | Paused
    | Nudged
    | RedealVoted
    | Volunteered
    | BotStoodIn
    | Reclaimed
    | Consented
    | TookOver
    | Spoke
    | Erased
    | TransferOffered
    | TokenReplaced
    | OpenedForClub
    | Closed
)


class Receipt(Struct, frozen=True):
    """Which command an entry answers, so that a repeat is applied once."""

    member: int
    command: CommandId


class Entry(Struct, frozen=True):
    seq: int  # from 1, without gaps
    at: float  # Unix time
    changes: tuple[Change, ...]
    receipt: Receipt | None = None
