"""The networks' first weights, and gradient descent."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import jax
import numpy as np
import optax
from numpy.random import Generator

from ...bots.master.features import POOLED, Features, common_features, with_own_filter
from ...bots.master.league import KINDS, MIMICKED, League
from ...bots.master.network import LAYERS, Array, Weights
from ...deduction.deals import ROLES, Floats
from ...deduction.hidden import CHOICES, SPOTS
from ...deduction.people import PEOPLE
from ...deduction.public import Public
from ...engine.rules import Rules
from ...engine.terms import HAND_SIZE
from . import critic

_OPTIMISER = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam(b2=0.99))
_DECAY = 0.02
_AVERAGED = 0.998  # a step's noise would show in the play, so the players use a running mean
Loss = Callable[[Weights, Any], Array]


class TrainState(NamedTuple):
    weights: Weights
    average: Weights
    optimiser: Any


def train_state(weights: Weights) -> TrainState:
    return TrainState(weights, weights, _OPTIMISER.init(weights))


def first_master(random: Generator) -> Weights:
    seat, table, deal, critic_width = 64, 128, 32, 64
    shapes, outputs = _shapes(with_own_filter(*_any_features()), seat, table, deal, kinds=2)
    shapes |= {"critic_seat": (seat, len(ROLES) * critic_width), "critic_table": (table, table)}
    shapes |= {"critic_deal": (critic_width, table), "critic_last": (table, critic_width)}
    outputs |= {"critic_kind": (len(KINDS) + 1, len(ROLES) * critic_width)}
    outputs |= {"critic_pile": (HAND_SIZE + 1, table), "critic": (critic_width, 2 * critic.OUTPUTS)}
    outputs |= {"odds": (1, deal), "spots": (len(SPOTS), deal), "pivot": (seat, len(ROLES) * deal)}
    return _drawn(shapes, outputs, random)


def first_mimic(random: Generator) -> Weights:
    return _drawn(*_shapes(_any_features()[0], 40, 64, 16, len(MIMICKED)), random)


def epoch(
    state: TrainState, loss: Loss, batches: Iterable[Any], size: int, rate: float, random: Generator
) -> tuple[TrainState, Floats]:
    """One pass, in which tables of different sizes take turns. Also gives the mean losses."""
    parts = []
    for batch in batches:
        order = random.permutation(len(jax.tree.leaves(batch)[0]))
        rows = max(1, min(size, len(order)))  # a batch smaller than `size` is learnt whole
        parts += [(batch, part) for part in order[len(order) % rows :].reshape(-1, rows)]
    losses = []
    for index in random.permutation(len(parts)):
        batch, part = parts[index]
        state, values = _step(
            state, jax.tree.map(lambda rows, at=part: rows[at], batch), rate, loss
        )
        losses.append(values)
    return jax.device_get(state), np.mean(jax.device_get(losses), axis=0)


@partial(jax.jit, static_argnames="loss")
def _step(state: TrainState, batch: Any, rate: float, loss: Loss) -> tuple[TrainState, Array]:
    def total(weights: Weights) -> tuple[Array, Array]:
        return (parts := loss(weights, batch)).sum(), parts

    gradients, parts = jax.grad(total, has_aux=True)(state.weights)
    steps, optimiser = _OPTIMISER.update(gradients, state.optimiser)
    weights = jax.tree.map(lambda w, step: w - rate * (step + _DECAY * w), state.weights, steps)
    average = optax.incremental_update(weights, state.average, 1 - _AVERAGED)
    return TrainState(weights, average, optimiser), parts


_Shapes = dict[str, tuple[int, int]]


def _shapes(
    seen: Features, seat: int, table: int, deal: int, kinds: int
) -> tuple[_Shapes, _Shapes]:
    """Of the layers, and of the outputs."""
    shapes = {"seat": (seen.seats.shape[2], seat), "table": (seen.table.shape[1], table)}
    shapes |= {
        "to_seat": (table, seat),
        "deal": (table, deal),
        "deal_seat": (seat, len(ROLES) * deal),
    }
    for layer in range(LAYERS):
        shapes[f"pooled_{layer}"] = (len(POOLED) * seat, table)
        shapes[f"table_{layer}"], shapes[f"to_seat_{layer}"] = (table, table), (table, seat)
        shapes[f"seat_{layer}"] = (seat, seat)
    outputs = dict.fromkeys(("pick", "pivot", "show"), (seat, kinds * len(ROLES) * deal))
    outputs |= {"stake": (kinds, deal), "hidden": (kinds * len(SPOTS) * CHOICES, deal)}
    return shapes, outputs


def _drawn(shapes: _Shapes, outputs: _Shapes, random: Generator) -> Weights:
    weights = {name: random.normal(0, 0.8 * size[0] ** -0.5, size) for name, size in shapes.items()}
    weights |= {name: np.zeros(size) for name, size in outputs.items()}
    return {name: matrix.astype(np.float32) for name, matrix in weights.items()}


def _any_features() -> tuple[Features, Public]:
    public = Public.opening(Rules.official(5), (PEOPLE, League))  # type: ignore[arg-type]
    return common_features(public, 0), public
