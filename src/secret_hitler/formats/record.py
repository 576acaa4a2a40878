"""What reading a game gives, and the ways in which it fails."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from ..engine.history import History
from .holders import Holder

_MAX_LABEL = 100

Fault = Literal["no_game", "too_large", "unknown_rules", "invalid_game"]


class Said(Struct, frozen=True, omit_defaults=True):
    """A line of the talk that a file of a bots' game can hold."""

    after: int  # how many of the game's moves were made by then
    seat: int
    text: str
    private: bool = False  # a model's reasoning, which no other seat heard


class Record(Struct, frozen=True):
    """One game of a file: its `history`, or else the `error` that makes it invalid."""

    id: str
    names: tuple[str, ...]
    history: History | None
    error: str | None
    imported: bool = False  # from a secrethitler.io summary
    holders: tuple[Holder, ...] = ()  # none if the file does not record them
    fault: Fault | None = None  # the kind of `error`
    talk: tuple[Said, ...] = ()


class UnreadableFile(ValueError):
    """A file from which the games asked for cannot be read. The message gives the cause."""


class FileTooLarge(UnreadableFile):
    """A file past one of the limits."""


class InvalidGame(ValueError):
    """One game is malformed or illegal. The others in its file can still be read."""


class UnknownRules(InvalidGame):
    """A game played by rules, or written in a version, that this release does not have."""


def refuse_unknown(fields: object, known: Collection[str], where: str) -> None:
    """Ignoring a field that may change the game would replay another game."""
    for name in fields if isinstance(fields, dict) else ():
        if name not in known:
            raise UnknownRules(f"The field `{label(name)}` in {where} is not supported.")


def label(text: str) -> str:
    """A name or an id of bounded length that can be encoded: JSON allows half a character."""
    return text[:_MAX_LABEL].encode(errors="replace").decode()


def seat_names(names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(label(name or f"Player {seat + 1}") for seat, name in enumerate(names))
