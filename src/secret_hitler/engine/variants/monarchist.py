"""A Fascist who does not know Hitler, and wants six policies or Hitler dead."""

from typing import TYPE_CHECKING

from ..errors import InvalidRules
from ..parts import ORDINARY_FASCISTS, RoleRules, Variant

if TYPE_CHECKING:
    from ..rules import Rules

MONARCHIST = RoleRules(
    party="fascist",
    shown=(ORDINARY_FASCISTS,),
    dealt_if="monarchist",
    wins_by=("fascist_policies", "hitler_executed"),
)


class Monarchist(Variant):
    def check(self, rules: "Rules") -> None:
        if rules.fascists < 1 + rules.percival:
            need = "and Morgana need two Fascists" if rules.percival else "needs a Fascist"
            raise InvalidRules("too_few_fascists", f"The Monarchist {need} besides Hitler.")
