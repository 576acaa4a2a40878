"""Merlin knows the Fascist team. If the Liberals would win, Hitler gets one guess at Merlin."""

from typing import TYPE_CHECKING

from ..endings import ENDINGS
from ..events import AssassinationBegan, Event
from ..parts import ORDINARY_FASCISTS, RoleRules, Variant
from ..terms import Reason, Role

if TYPE_CHECKING:
    from ..state import State

_TEAM: tuple[Role, ...] = (*ORDINARY_FASCISTS, "hitler")

MERLIN = RoleRules(party="liberal", shown=(_TEAM,), dealt_if="merlin")


class Merlin(Variant):
    def instead_of_ending(self, state: "State", reason: Reason) -> Event | None:
        if ENDINGS[reason].winner == "liberal" and state.phase != "assassination":
            return AssassinationBegan(state.roles.index("hitler"))
        return None


def suspects(state: "State") -> list[int]:
    """Whom Hitler may name: any Liberal, living or dead."""
    return [seat for seat, role in enumerate(state.roles) if role not in _TEAM]


def ending(state: "State", named: int) -> Reason:
    if state.roles[named] == "merlin":
        return "merlin_assassinated"
    return state.completed_track or "hitler_executed"


def revealed(
    state: "State", viewer: int | None, seat: int, possible: tuple[Role, ...]
) -> tuple[Role, ...]:
    """What is left of a seat's possible roles once Hitler is shown, and has learnt the team."""
    role = state.roles[seat]
    left = [each for each in possible if (each == "hitler") == (role == "hitler")]
    if viewer in state.pending:
        left = [each for each in left if (each in _TEAM) == (role in _TEAM)]
    return tuple(left)
