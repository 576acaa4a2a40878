"""Percival sees Merlin and Morgana, but not which is which. Morgana is a Fascist like any other."""

from typing import TYPE_CHECKING

from ..errors import InvalidRules
from ..parts import ORDINARY_FASCISTS, RoleRules, Variant

if TYPE_CHECKING:
    from ..rules import Rules

PERCIVAL = RoleRules(party="liberal", shown=(("merlin", "morgana"),), dealt_if="percival")
MORGANA = RoleRules(party="fascist", shown=(ORDINARY_FASCISTS, ("hitler",)), dealt_if="percival")


class Percival(Variant):
    def check(self, rules: "Rules") -> None:
        if not rules.merlin:
            raise InvalidRules("needs_merlin", "Percival and Morgana are played only with Merlin.")
        if not rules.fascists:
            raise InvalidRules("too_few_fascists", "Morgana needs a Fascist besides Hitler.")
