"""The strongest built-in bot."""

from collections.abc import Sequence

from ..deduction.beliefs import beliefs_now
from ..engine import actions as a
from ..engine.view import View
from .casual import CasualBot


class ExpertBot(CasualBot):
    def act(self, view: View, actions: Sequence[a.Action]) -> a.Action:
        picks = [action for action in actions if isinstance(action, a.Pick)]
        if view.role != "liberal" or not picks:
            return super().act(view, actions)
        fascist = beliefs_now(view).fascist
        choose = max if view.phase in ("execution", "investigation") else min
        return choose(picks, key=lambda pick: float(fascist[pick.target]))
