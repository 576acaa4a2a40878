"""Hands each decision to the part that makes it."""

from collections.abc import Sequence
from typing import assert_never

from ...deduction.beliefs import public_beliefs
from ...engine import actions as a
from ...engine.view import View
from .. import variant_play
from ..conversation.speaker import TalkingBot
from . import elections, legislation, parameters, powers, stories
from .mind import Mind, apparent_suspicions


class Deduction:
    def suspicions(self, view: View) -> list[float]:
        return [float(chance) for chance in apparent_suspicions(public_beliefs(view), view)]

    def appeal(self, view: View) -> float:
        return elections.appeal(view) / parameters.ADVICE


class ExpertBot(TalkingBot):
    _judgement = Deduction()

    def act(self, view: View, actions: Sequence[a.Action]) -> a.Action:
        if len(actions) == 1:
            return actions[0]
        mind = Mind(view, self.heard, self.rng)
        seats = [action.target for action in actions if isinstance(action, a.Pick)]
        match view.phase:
            case "election":
                return a.Vote(elections.vote(mind))
            case "nomination":
                return a.Nominate(elections.nominate(mind, seats))
            case "discard":
                return legislation.discard(mind)
            case "enact":
                return legislation.enact(mind, actions)
            case "veto":
                return legislation.answer_veto(mind)
            case "investigation":
                return a.Investigate(powers.investigate(mind, seats))
            case "special_election":
                return a.CallSpecialElection(elections.call_special_election(mind, seats))
            case "execution":
                return a.Execute(powers.execute(mind, seats))
            case "peek":
                return a.Peek()
            case "show_loyalty":
                return variant_play.show_loyalty(view, seats, mind.suspicions.tolist())
            case "peek_and_drop":
                return variant_play.keep_or_drop(view, self.rng)
            case "assassination":
                return variant_play.assassinate(view, self.heard, seats, self.rng, parameters.NOISE)
            case "ended":
                raise ValueError("The game is over.")
            case _:
                assert_never(view.phase)

    def claim(self, view: View, claims: Sequence[a.Claim]) -> a.Claim:
        return stories.claim(Mind(view, self.heard, self.rng), claims)
