"""The fitted weights, and the chances that they give."""

import gzip
from collections.abc import Mapping, Set
from functools import cache
from importlib.resources import files
from math import tanh
from struct import Struct
from typing import NamedTuple

import msgspec

FILE = "weights.json.gz"
UNIT = 50  # a weight is stored as a whole number of fiftieths
BIAS = ""  # the feature that every line has
_BITS = 32  # for one label's sum, far more than the longest line needs
_ZERO = 1 << _BITS - 1

Fitted = Mapping[str, Mapping[str, int]]  # for each label, the weight of each feature


class Scorer:
    """A feature's weights lie side by side in one integer, so one sum scores every label."""

    def __init__(self, fitted: Fitted) -> None:
        self._labels = [*fitted]
        self._layout = Struct(f"<{len(fitted)}I")
        shifts = {label: at * _BITS for at, label in enumerate(fitted)}
        self._packed = {BIAS: sum(_ZERO << shift for shift in shifts.values())}
        for label, shift in shifts.items():
            for feature, weight in fitted[label].items():
                self._packed[feature] = self._packed.get(feature, 0) + (weight << shift)

    def chances(self, features: Set[str]) -> dict[str, float]:
        packed = sum(filter(None, map(self._packed.get, features)), self._packed[BIAS])
        sums = self._layout.unpack(packed.to_bytes(self._layout.size, "little"))
        return {
            # The logistic function, in a form that cannot overflow.
            label: (1 + tanh((total - _ZERO) / (2 * UNIT))) / 2
            for label, total in zip(self._labels, sums, strict=True)
        }


class Weights(NamedTuple):
    line: Scorer
    player: Scorer


@cache
def shipped() -> Weights:
    packed = (files(__package__) / FILE).read_bytes()
    return Weights(*map(Scorer, msgspec.json.decode(gzip.decompress(packed))))
