"""The network, written once for NumPy, which plays with it, and JAX, which trains it.

Every seat goes through the same layers, so one set of weights serves any number of players. The
table's layers read the mean of the living seats, the government, the next President and the team.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from ...sim import observation as see
from ...sim.layout import CHOICES, ELECTION, ENDED, Floats

Array = Any  # NumPy's or JAX's
Weights = Mapping[str, Array]

SEAT_WIDTH, TABLE_WIDTH, LAYERS = 48, 96, 2
POOLED = np.array([see.ALIVE, see.PRESIDENT, see.CHANCELLOR, see.NEXT_PRESIDENT, see.TEAM])
GAIN_UNIT = 0.1  # so that the outputs are of the order of one


class Forecast(NamedTuple):
    """For the observer's team."""

    odds: Array  # the log-odds of winning, on average over the legal choices
    gains: Array  # what each choice adds to that chance
    stake: Array  # in an election, what electing the government adds over rejecting it


def forecast(weights: Weights, seen: see.Observations, xp: ModuleType = np) -> Forecast:
    seats, table = layers(weights, seen.seats, seen.table, xp)
    phase = seen.table[:, see.PHASE : see.PHASE + ENDED]
    seats = _reconsider(weights, LAYERS - 1, seats, table, xp)
    picks = (_each(seats, weights["picks"]) * phase[:, None, :ELECTION]).sum(axis=2)
    others = (table @ weights["choices"]).reshape(len(table), ENDED - ELECTION, CHOICES)
    gains = xp.pad(picks, ((0, 0), (0, CHOICES - picks.shape[1])))
    gains = (gains + (others * phase[:, ELECTION:, None]).sum(axis=1)) * seen.legal
    gains = gains - gains.sum(axis=1, keepdims=True) / seen.legal.sum(axis=1, keepdims=True)
    odds, stake = (table @ weights["overall"]).T
    return Forecast(odds, GAIN_UNIT * gains * seen.legal, GAIN_UNIT * stake)


def layers(weights: Weights, seats: Array, table: Array, xp: ModuleType) -> tuple[Array, Array]:
    members = xp.swapaxes(seats[:, :, POOLED], 1, 2)
    members = members / xp.maximum(members.sum(axis=2, keepdims=True), 1)
    table = xp.maximum(table @ weights["table"] + weights["table_bias"], 0)
    seats = xp.maximum(_each(seats, weights["seat"]) + (table @ weights["to_seat"])[:, None], 0)
    for layer in range(LAYERS):
        if layer:
            seats = _reconsider(weights, layer - 1, seats, table, xp)
        pooled = (members @ seats).reshape(len(table), -1) @ weights[f"pooled_{layer}"]
        table = table + xp.maximum(pooled + table @ weights[f"table_{layer}"], 0)
    return seats, table + xp.maximum(table @ weights["last"], 0)


def _reconsider(weights: Weights, layer: int, seats: Array, table: Array, xp: ModuleType) -> Array:
    news = (table @ weights[f"to_seat_{layer}"])[:, None]
    return seats + xp.maximum(_each(seats, weights[f"seat_{layer}"]) + news, 0)


def _each(seats: Array, matrix: Array) -> Array:
    # As one product, which NumPy does many times faster than one for each row.
    return (seats.reshape(-1, seats.shape[2]) @ matrix).reshape(*seats.shape[:2], -1)


def load(path: Path) -> dict[str, Floats]:
    with np.load(path) as stored:
        return dict(stored)


@cache
def shipped() -> Weights:
    return load(Path(str(files(__package__) / "weights.npz")))
