"""The President sees the top tile, and in public keeps it there or discards it."""

from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from ..actions import KeepOrDrop
from ..parts import PowerRules

if TYPE_CHECKING:
    from ..position import Position
    from ..state import State

_P = TypeVar("_P", bound="Position")

PEEK_AND_DROP = PowerRules(choices=(KeepOrDrop(False), KeepOrDrop(True)), shows="top_tile")


def counted(at: _P) -> _P:
    return replace(at, draw_pile=at.draw_pile - 1, discard_pile=at.discard_pile + 1)


def discarded(state: "State") -> "State":
    return replace(state, deck=state.deck[1:], discards=state.discards + state.deck[:1])
