"""Grades a decision by the evaluator, on what the seat knew then."""

from statistics import mean

from ...bots.master.evaluator import win_chances
from ...bots.master.spots import plainly_right
from ...engine.actions import Action, Claim, Pick, Vote
from ...engine.roles import is_liberal
from ...engine.terms import LIBERAL_POLICIES_TO_WIN
from .decisions import Decision
from .grounds import ground_for
from .model import Grade, Verdict

NOISE = 0.05  # below this, separately trained evaluators often disagree
_BLUNDER = 0.12


def grade(made: Decision) -> Grade:
    view, options, action = made.view, made.options, made.action
    chances = win_chances(view, options)
    plain = _plainly_right(made)
    best = plain or max(options, key=lambda option: (chances[option], option == action))
    loss = max(chances[best] - chances[action], 0)
    gain = chances[action] - mean(chances[other] for other in options if other != action)
    verdict = _verdict(loss, 0 if plain or _is_routine(made) else gain)
    return Grade(
        round=action.round if isinstance(action, Claim) else view.round,
        action=action,
        best=best if loss else action,
        loss=round(loss, 4),
        gain=round(gain, 4),
        chance=round(chances[action], 4),
        verdict=verdict,
        ground=ground_for(made, best) if loss >= NOISE else None,
    )


def _plainly_right(made: Decision) -> Action | None:
    """A Liberal is never told to lie or to bury a tile, nor praised for not doing so."""
    if not is_liberal(made.view.role) or isinstance(made.action, Pick | Vote):
        return None
    return plainly_right(made.view, made.options)


def _is_routine(made: Decision) -> bool:
    """An early Ja gains only because a Nein would stand out, and deserves no praise."""
    view = made.view
    late = view.hitler_zone or view.liberal_policies == LIBERAL_POLICIES_TO_WIN - 1
    return made.action == Vote(True) and not late


def _verdict(loss: float, gain: float) -> Verdict:
    if loss >= NOISE:
        return "blunder" if loss >= _BLUNDER else "mistake"
    return "good" if gain >= NOISE else "fine"
