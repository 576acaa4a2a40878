"""The two yardsticks. Their behaviour is fixed, so that results against them stay comparable."""

from collections.abc import Sequence
from typing import assert_never

from ..engine.actions import Action, Claim, Discard, Enact, ProposeVeto
from ..engine.roles import is_liberal, party_of
from ..engine.view import View
from .bot import Bot
from .testimony import truth, without_liberals


class RandomBot(Bot):
    """Uniform over the legal actions, and never claims."""

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        return self.rng.choice(actions)


class SelfishBot(Bot):
    """Random, except that it always legislates for its own party and never asks for a veto."""

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        assert view.role is not None
        own = party_of(view.role)
        for best in (Discard("fascist" if own == "liberal" else "liberal"), Enact(own)):
            if best in actions:
                return best
        return self.rng.choice([action for action in actions if action != ProposeVeto()])

    def claim(self, view: View, claims: Sequence[Claim]) -> Claim | None:
        true = truth(view, claims)
        if is_liberal(view.role):
            return true
        match true.about:
            case "peek" | "top_tile":
                return true
            case "investigation":
                return Claim(true.round, true.about, ("liberal",))
            case "president_hand" | "chancellor_hand":
                fascist = view.rounds[true.round - 1].policy == "fascist"
                return without_liberals(true) if fascist else true
            case _:
                assert_never(true.about)
