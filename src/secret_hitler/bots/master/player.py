"""The master at a table: its judgement of people, ballots and picks, and its tiles and claims."""

from collections.abc import Sequence
from math import log
from typing import TypeVar

from ...deduction.behaviour import OPENING_POLICIES
from ...deduction.beliefs import Suspicion, exact_suspicion, rounds_survived
from ...deduction.deals import Floats
from ...deduction.inference import Beliefs
from ...deduction.speech import Hearsay
from ...deduction.steps import beliefs_after
from ...engine.actions import Action, Claim, Execute
from ...engine.roles import is_liberal
from ...engine.rules import Rules, is_standard
from ...engine.view import View
from ..expert.player import ExpertBot
from ..intention.judgement import SURE, Judgement
from ..testimony import has_told_all, truth, without_liberals
from .decision import Decision, plain_beliefs
from .league import shipped_league
from .proofs import proven, worth_weighing
from .spots import plainly_right

_A = TypeVar("_A", bound=Action)
_BENEFIT_OF_THE_DOUBT = 1.0  # in log-odds. A Nein looks silly while there is nothing to go by


class Intuition:
    heed = 2.0
    second_thoughts = 0.15
    looks_ahead = True

    def suspicions(self, told: View, said: Hearsay) -> Suspicion:
        public = beliefs_after(told.rules, rounds_survived(told), shipped_league())
        return exact_suspicion(_as_a_liberal(plain_beliefs(public), told, said))

    def ballot(self, view: View, said: Hearsay) -> float:
        if view.seat == view.president:
            return SURE
        enacted = sum(bool(row.policy or row.chaos) for row in view.rounds)
        return float(_logits(view, said)) + _BENEFIT_OF_THE_DOUBT * (enacted < OPENING_POLICIES)

    def picks(self, view: View, said: Hearsay) -> list[float]:
        logits: list[float] = _logits(view, said).tolist()
        shots = [*map(Execute, view.alive)] if view.phase == "execution" else []
        for shot, wins in proven(view, shots).items():
            logits[shot.target] = SURE if wins else -SURE
        return logits


class MasterBot(ExpertBot):
    """Under rules that it was not trained for, the expert plays for it."""

    def judgement_under(self, rules: Rules) -> Judgement:
        return Intuition() if is_standard(rules) else super().judgement_under(rules)

    def act_alone(self, view: View, actions: Sequence[Action]) -> Action:
        if not is_standard(view.rules):
            return super().act_alone(view, actions)
        if is_liberal(view.role):
            return plainly_right(view, actions)
        return self._drawn(Decision(view), actions, worth_weighing(view, actions))

    def claim(self, view: View, claims: Sequence[Claim]) -> Claim:
        if not is_standard(view.rules):
            return super().claim(view, claims)
        true = truth(view, claims)
        if is_liberal(view.role):
            return true
        if view.rounds[true.round - 1].policy is None:  # only Fascist tiles excuse a veto
            return without_liberals(true)
        return self._drawn(Decision(view, true), claims, claims)

    def _drawn(self, decision: Decision, actions: Sequence[_A], among: Sequence[_A]) -> _A:
        said = self.intention(decision.view).hearsay.likelihood(decision.public.deals)
        weights = decision.table.seen_by(decision.view).given(said).weights
        logits = dict(zip(actions, decision.unseen(actions, weights)[0], strict=True))
        # With Gumbel noise added, the largest of some log-odds is a draw by those odds.
        return max(among, key=lambda one: logits[one] - log(self.rng.expovariate(1) or 1e-300))


def _as_a_liberal(public: Beliefs, view: View, said: Hearsay) -> Beliefs:
    """One whose claims were all true, so that the ledger holds whatever it knows."""
    return public.given(public.deals.liberal[:, view.seat] * said.likelihood(public.deals))


def _logits(view: View, said: Hearsay) -> Floats:
    decision = Decision(view)
    cover = decision.as_a_liberal(_as_a_liberal(decision.table, view, said).weights)
    if is_liberal(view.role) and has_told_all(view):
        return cover
    own = decision.table.seen_by(view).given(said.likelihood(decision.public.deals)).weights
    return (
        decision.as_a_liberal(own) if is_liberal(view.role) else decision.as_a_fascist(cover, own)
    )
