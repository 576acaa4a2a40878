"""A Fascist who knows Hitler may not execute him."""

from typing import TYPE_CHECKING

from ..errors import Rule
from ..parts import Variant

if TYPE_CHECKING:
    from ..state import State


class SpareHitler(Variant):
    def bar(self, state: "State", target: int) -> Rule | None:
        knows = state.roles[state.president] in ("fascist", "morgana")
        shoots_hitler = state.phase == "execution" and state.roles[target] == "hitler"
        return "target_teammate" if knows and shoots_hitler else None
