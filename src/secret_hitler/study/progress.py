"""What a player has done alone. The browser reports it, so it is private and ranks nobody."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

KEPT = 2000  # of each kind; the oldest go
Level = Literal["casual", "expert", "master"]
_Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9:@/-]{1,64}\Z")]
_Count = Annotated[int, Meta(ge=0, le=10)]


class _Done(Struct, frozen=True):
    id: _Id
    at: Annotated[int, Meta(ge=0, le=2**40)]  # Unix time


class SoloGame(_Done, frozen=True):
    """It stands as a loss from the deal, so that leaving it is one."""

    level: Level
    won: bool


class Attempt(_Done, frozen=True):
    """The first at a puzzle. For a day's puzzle, the id is `day:` and the day's number."""

    solved: bool


class Marks(_Done, frozen=True):
    """A player's private marks as one game ended."""

    right: _Count
    wrong: _Count


class Progress(Struct, frozen=True):
    games: tuple[SoloGame, ...] = ()
    puzzles: tuple[Attempt, ...] = ()
    marks: tuple[Marks, ...] = ()


_D = TypeVar("_D", bound=_Done)


def merged(one: Progress, other: Progress) -> Progress:
    """A win outlasts its deal, and a first attempt a second."""
    return Progress(
        _each_once((*one.games, *other.games), lambda game: (not game.won, game.at)),
        _each_once((*one.puzzles, *other.puzzles), lambda done: (done.at, done.solved)),
        _each_once((*one.marks, *other.marks), lambda done: (done.at, done.right)),
    )


def _each_once(found: Iterable[_D], rank: Callable[[_D], tuple[int, int]]) -> tuple[_D, ...]:
    first = {done.id: done for done in sorted(found, key=rank, reverse=True)}
    return tuple(sorted(first.values(), key=lambda done: (done.at, done.id))[-KEPT:])
