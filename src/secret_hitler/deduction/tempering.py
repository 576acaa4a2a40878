"""Softens the exact model's odds between deals, for players who do not keep to its habits."""

from .behaviour import BOLDNESS_SHARES
from .inference import Beliefs
from .worlds import Floats

POWER = 0.82  # from `python -m tools.fit_tempering`


def tempered(beliefs: Beliefs) -> tuple[Floats, Floats]:
    """Each seat's probability of being on the Fascist team, and of being Hitler."""
    weights = by_deal(beliefs) ** POWER
    weights /= weights.sum()
    worlds, step = beliefs.worlds, len(BOLDNESS_SHARES)
    return weights @ worlds.fascist[::step], weights @ worlds.hitler[::step]


def by_deal(beliefs: Beliefs) -> Floats:
    weights: Floats = beliefs.weights.reshape(-1, len(BOLDNESS_SHARES)).sum(axis=1)
    return weights
