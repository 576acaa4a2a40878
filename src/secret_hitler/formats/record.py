"""What reading a game gives, and the ways in which it fails."""

from collections.abc import Iterable

from msgspec import Struct

from ..engine.history import History

MAX_LABEL = 100


class Record(Struct, frozen=True):
    """One game of a file: its `history`, or else the `error` that makes it invalid."""

    id: str
    names: tuple[str, ...]
    history: History | None
    error: str | None
    imported: bool = False  # from a secrethitler.io summary


class UnreadableFile(ValueError):
    """A file from which the games asked for cannot be read. The message gives the cause."""


class InvalidGame(ValueError):
    """One game is malformed or illegal. The others in its file can still be read."""


def label(text: str) -> str:
    """A name or an id of bounded length that can be encoded: JSON allows half a character."""
    return text[:MAX_LABEL].encode(errors="replace").decode()


def seat_names(names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(label(name or f"Player {seat + 1}") for seat, name in enumerate(names))
