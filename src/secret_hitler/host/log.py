"""What a host needs of the place where its tables' logs and finished games are kept."""

from typing import NamedTuple, Protocol

from msgspec import Struct, field

from ..engine.terms import Outcome
from ..table.model.changes import Entry, Receipt, Speech
from ..table.model.club_game import ClubGame
from ..table.model.options import Preset


class Unavailable(Exception):
    """The storage is down, full or locked. A write that raised this may still have landed."""


class Conflict(Exception):
    """Another writer took this place in the log, or the log went back. Nothing was written."""


class LogGap(Exception):
    """A table's log lacks an entry, so what follows would replay into a wrong game."""


class FinishedGame(Struct):
    id: str
    at: float
    preset: Preset
    rated: bool
    outcome: Outcome
    profiles: tuple[str | None, ...]  # by seat
    file: bytes
    # Seats, each with the seat of whoever removed it.
    removed: dict[int, int | None] = field(default_factory=dict)


class StoredSpeech(NamedTuple):
    code: str
    at: float
    speech: Speech


class Log(Protocol):
    """Any call may raise `Unavailable`."""

    shared: bool  # whether other hosts append to the same tables

    async def create(self, code: str, first: Entry) -> None:
        """Raises `Conflict` if the code is taken."""

    async def append(
        self,
        code: str,
        entry: Entry,
        *,
        profile: str | None = None,
        finished: FinishedGame | None = None,
        for_club: ClubGame | None = None,
    ) -> None:
        """Makes the entry durable together with all that it entails, or raises `Conflict`.

        `profile` is that of the entry's speaker, and `finished` is the game that it ends.
        `for_club` is what that means to the table's club.
        """

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        """Without the speech that was erased. Raises `LogGap` rather than skip an entry."""

    async def holds(self, code: str, receipt: Receipt) -> bool:
        """Whether an entry answers that command."""

    async def said_by(self, code: str, member: int) -> list[StoredSpeech]: ...


class Archive(Protocol):
    """The finished games, by id. Each is filed with its last move."""

    async def game_file(self, id: str) -> bytes | None: ...

    async def table_of(self, id: str) -> str | None:
        """The code of the table that a game was played at, if it is known."""

    async def reviews(self, id: str) -> str | None: ...

    async def keep_reviews(self, id: str, reviews: str) -> None: ...
