"""Three failed elections lose the game for the Liberals: at once, or the second time running."""

from typing import TYPE_CHECKING

from ..errors import InvalidRules
from ..parts import Variant
from ..terms import Reason

if TYPE_CHECKING:
    from ..position import Position
    from ..rules import Rules
    from ..state import State


class NoChaos(Variant):
    def check(self, rules: "Rules") -> None:
        if rules.no_chaos not in (1, 2):
            raise InvalidRules("chaos_level", f"`no_chaos` is 0, 1 or 2, not {rules.no_chaos}.")

    def instead_of_chaos(self, state: "State") -> Reason | None:
        return "deadlock" if state.chaos_loses and state.phase == "election" else None


def loses_after_chaos(at: "Position") -> bool:
    """Chaos that a veto brought is not counted."""
    return at.chaos_loses or (at.rules.no_chaos == 2 and at.phase == "election")
