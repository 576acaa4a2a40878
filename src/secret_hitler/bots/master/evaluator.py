"""The chance of winning after each legal action, from one seat's view."""

from collections.abc import Sequence

import numpy as np

from ...deduction.deals import Floats
from ...deduction.hidden import NUMBER
from ...deduction.record import candidates
from ...engine import actions as a
from ...engine.offers import PHASE_OF, STORIES
from ...engine.roles import is_liberal
from ...engine.rules import is_standard
from ...engine.view import View
from ..testimony import seen
from . import policy
from .decision import Decision
from .proofs import proven


def win_chances(view: View, actions: Sequence[a.Action]) -> dict[a.Action, float]:
    """For the viewer's team, at a table that goes on playing as this one seems to.

    `actions` are the seat's legal actions, or the stories about one thing that it saw. Raises
    `ValueError` for others, and under any rules but the official and the rebalanced. A late claim
    is weighed as of when it could first be made. A result that the view proves is exactly 0 or 1.
    """
    decision = _decision(view, actions)
    weights = decision.public.seen_by(view).weights
    liberals = _chances(decision, [*actions], weights).clip(0, 1)
    chances = liberals if is_liberal(view.role) else 1 - liberals
    known = proven(view, actions)
    return {one: float(known.get(one, p)) for one, p in zip(actions, chances, strict=True)}


def _chances(decision: Decision, actions: list[a.Action], weights: Floats) -> Floats:
    """The Liberals'. Each gain counts from the choice that a master would be expected to make."""
    ahead, view, first = decision.ahead, decision.view, actions[0]
    odds = ahead.odds()[0, 0]
    logits: Floats
    gains: Floats
    if isinstance(first, a.Peek):
        logits = gains = np.zeros(1)
    elif isinstance(first, a.Vote | a.Pick):
        logits = decision.as_a_liberal(
            weights if is_liberal(view.role) else decision.public.viewpoints[view.seat]
        )
        logits = logits if is_liberal(view.role) else decision.as_a_fascist(logits, weights)
        if isinstance(first, a.Vote):
            gain = policy.ballot_gains(ahead)[0, 0, view.seat] @ weights
            logits, gains = np.array([0, logits]), np.array([0, gain])
        else:
            gains = ahead.picks()[0, 0] @ weights
    else:
        odds = ahead.spots()[0, NUMBER[decision.spot_of(first)[0]]]
        logits, gains = decision.unseen(actions, weights)
    expected = np.exp(policy.log_softmax(logits, 0)) @ gains
    chances: Floats = weights @ (1 / (1 + np.exp(-odds))) + gains - expected
    if isinstance(first, a.Vote | a.Pick):
        return chances[[int(x.ja) if isinstance(x, a.Vote) else x.target for x in actions]]  # type: ignore[union-attr]
    return chances


def _decision(view: View, actions: Sequence[a.Action]) -> Decision:
    claims = {(one.round, one.about) if isinstance(one, a.Claim) else None for one in actions}
    if view.seat is None or view.outcome or len(claims) != 1:
        raise ValueError("Give a player's view of a game under way, and one decision's actions.")
    if not is_standard(view.rules):
        raise ValueError("Only the official and the rebalanced rules are evaluated.")
    claim = actions[0] if isinstance(actions[0], a.Claim) else None
    if claim and seen(view, claim.round, claim.about) is None:
        raise ValueError(f"This seat saw no {claim.about} in round {claim.round}.")
    if claim and view.rounds[claim.round - 1].policy is None:
        raise ValueError("Stories about a vetoed hand are not weighed.")
    decision = Decision(view, claim)
    chooses = claim or view.seat in view.pending or view.ballot is not None
    if not chooses or not all(_is_offered(action, decision) for action in actions):
        raise ValueError("Those are not this seat's legal actions.")
    return decision


def _is_offered(action: a.Action, decision: Decision) -> bool:
    view = decision.view
    if isinstance(action, a.Claim):
        return action.saw in STORIES[action.about]
    if PHASE_OF[type(action)] != view.phase:
        return False
    if isinstance(action, a.Pick):
        return action.target in np.flatnonzero(
            candidates(decision.public.public.record, view.phase)
        )
    if isinstance(action, a.ProposeVeto):
        return view.veto_unlocked and not decision.row.veto
    return not isinstance(action, a.Discard | a.Enact) or action.policy in (view.hand or ())
