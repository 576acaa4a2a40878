"""Hands each decision to the part that makes it."""

from collections.abc import Sequence

from ...deduction.beliefs import Suspicion, exact_suspicion
from ...deduction.speech import Hearsay
from ...engine import actions as a
from ...engine.rules import Rules
from ...engine.view import View
from .. import variant_play
from ..conversation.speaker import TalkingBot
from ..intention.judgement import SURE, Judgement
from . import elections, legislation, parameters, powers, stories
from .mind import Mind

_PICKS = {
    "nomination": elections.nominations,
    "special_election": elections.special_elections,
    "investigation": powers.investigations,
    "execution": powers.executions,
}


class Deduction:
    heed = parameters.ADVICE / parameters.TEMPERATURE
    second_thoughts = 0.4
    looks_ahead = True

    def suspicions(self, told: View, said: Hearsay) -> Suspicion:
        return exact_suspicion(Mind(told, said).apparent)

    def ballot(self, view: View, said: Hearsay) -> float:
        if (forced := variant_play.forced_ballot(view)) is not None:
            return SURE if forced else -SURE
        if view.seat == view.president:
            return SURE
        return elections.ballot(Mind(view, said)) / parameters.TEMPERATURE

    def picks(self, view: View, said: Hearsay) -> list[float]:
        merits = _PICKS[view.phase](Mind(view, said))
        return [float(merit) / parameters.TEMPERATURE for merit in merits]


class ExpertBot(TalkingBot):
    def judgement_under(self, rules: Rules) -> Judgement:
        return Deduction()

    def act_alone(self, view: View, actions: Sequence[a.Action]) -> a.Action:
        mind = self._mind(view)
        match view.phase:
            case "discard":
                return legislation.discard(mind)
            case "enact":
                return legislation.enact(mind, actions)
            case "veto":
                return legislation.answer_veto(mind)
        fascist = mind.suspicions.tolist()
        return variant_play.act(view, actions, self.heard, fascist, self.rng, parameters.NOISE)

    def claim(self, view: View, claims: Sequence[a.Claim]) -> a.Claim:
        return stories.claim(self._mind(view), claims)

    def _mind(self, view: View) -> Mind:
        return Mind(view, self.intention(view).hearsay, self.rng)
