"""The fitted weights, and the chances that they give."""

import gzip
from collections.abc import Mapping, Set
from functools import cache
from importlib.resources import files
from itertools import repeat
from math import tanh

import msgspec

FILE = "weights.json.gz"
UNIT = 50  # a weight is stored as a whole number of fiftieths
BIAS = ""  # the feature that every line has

Scorers = Mapping[str, Mapping[str, int]]  # for each label, the weight of each feature


class Weights(msgspec.Struct, frozen=True):
    line: Scorers
    player: Scorers


@cache
def shipped() -> Weights:
    packed = (files(__package__) / FILE).read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=Weights)


def chances(scorers: Scorers, features: Set[str]) -> dict[str, float]:
    present = [BIAS, *features]
    return {
        # The logistic function, in a form that cannot overflow.
        label: (1 + tanh(sum(map(weights.get, present, repeat(0))) / UNIT / 2)) / 2
        for label, weights in scorers.items()
    }
