"""The President shows their party card to one player, and counts as investigated."""

from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from ..actions import ShowLoyalty
from ..parts import PowerRules

if TYPE_CHECKING:
    from ..position import Position

_P = TypeVar("_P", bound="Position")

SHOW_LOYALTY = PowerRules(pick=ShowLoyalty, shows="investigation", seen_by_target=True)


def shown(at: _P) -> _P:
    return replace(at, investigated=tuple(dict.fromkeys((*at.investigated, at.president))))
