"""What each step of a game was worth, and the master's loss on it."""

from types import ModuleType
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from optax import sigmoid_binary_cross_entropy as cross_entropy

from ...bots.master.features import Features
from ...bots.master.network import GAIN_UNIT, Array, Forecast, Weights
from ...deduction.deals import ROLES, Floats
from ...deduction.record import NONE
from . import critic
from .rollout import Steps

# How far a step's worth leans on what followed, and not on the critic's view of the next step. A
# gain is small beside a game's luck, so it leans less.
_LAMBDAS = np.array([0.93, 0.6], np.float32)[:, None, None]  # for worth, and for gains
_CHUNK = 2048
_EXPOSURE = 0.3  # its weight in the loss, beside that of winning


class Batch(NamedTuple):
    """The last two have a column for the Liberals' chance, and one for exposure."""

    steps: Steps
    worth: Floats  # as the step began
    gain: Floats  # from it


def td_targets(weights: Weights, steps: Steps, liberals_won: Floats) -> Batch:
    """TD(λ). Luck that averages out, in the hands drawn and the choices made, is taken off."""
    count = len(steps.game)
    parts = (
        Steps._make(rows[at : at + _CHUNK] for rows in steps) for at in range(0, count, _CHUNK)
    )
    forecasts = (_forecast(weights, part, np)[1:] for part in parts)
    by_hand, luck = map(np.concatenate, zip(*forecasts, strict=True))
    by_hand[..., 0] = 1 / (1 + np.exp(-by_hand[..., 0]))
    now = by_hand[np.arange(count), steps.drawn]
    undrawn = (steps.pile[:, None] @ by_hand[:, :-1])[:, 0]
    before = np.where(steps.drawn[:, None] == NONE, now, undrawn)
    # For each game, its last step, then its last but one, and so on.
    order = np.argsort(steps.game, kind="stable")
    ends = np.cumsum(lengths := np.bincount(steps.game))
    results = np.stack([liberals_won, steps.exposure[order[ends - 1]]], axis=1)
    ahead, after = np.stack([results, results]), np.empty((2, count, 2), np.float32)
    for back in range(1, lengths.max() + 1):
        games = np.flatnonzero(lengths >= back)
        rows = order[ends[games] - back]
        after[:, rows] = ahead[:, games]
        ahead[:, games] = before[rows] + _LAMBDAS * (ahead[:, games] - luck[rows] - now[rows])
    return Batch(steps, after[0] - luck, after[1] - now)


def master_loss(weights: Weights, batch: Batch) -> Array:
    """Its parts: the gains', the critic's, the evaluator's and the pivots'."""
    steps, (chance, exposure) = batch.steps, batch.worth.T
    ahead, by_hand, gain = _forecast(weights, steps, jnp)
    odds, exposed = by_hand[jnp.arange(len(chance)), steps.drawn].T
    spots = cross_entropy(ahead.spots()[..., 0], chance[:, None]) * steps.spots
    pivots = cross_entropy(ahead.pivots()[:, 0, :, 0], steps.pivots) * (steps.pivots != NONE)
    parts = (
        ((gain - batch.gain) / GAIN_UNIT) ** 2 @ jnp.array([1, _EXPOSURE]),
        8 * cross_entropy(odds, chance) + 20 * _EXPOSURE * (exposed - exposure) ** 2,
        2 * cross_entropy(ahead.odds()[:, 0, 0], chance) + spots.sum(axis=1) / 4,
        pivots,
    )
    return jnp.stack([part.mean() for part in parts])


def _forecast(weights: Weights, steps: Steps, xp: ModuleType) -> tuple[Forecast, Array, Array]:
    """In the true deal: the critic's values, and the gain that the surprises should bring."""
    dealt = (steps.roles[..., None] == xp.arange(len(ROLES))).astype("float32")[..., None]
    ahead = Forecast(weights, Features(steps.seats, steps.table), dealt, xp)
    unseen = ahead.hidden(xp.ones((len(dealt), 1, 1), "float32"))[..., 0]
    gain = (unseen * steps.hidden[:, None]).sum(axis=(2, 3))
    gain += (ahead.picks()[..., 0] * steps.picks[:, None]).sum(axis=2)
    gain += (ahead.shows()[..., 0] * steps.ballots[:, None]).sum(axis=2)
    gain += ahead.stake()[..., 0] * steps.elected[:, None]
    values = critic.values(weights, ahead, dealt, steps.kinds, steps.pile, xp)
    return ahead, values + steps.exposure[:, None, None] * xp.array([0, 1], "float32"), gain
