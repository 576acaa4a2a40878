"""The trained encoder, a BERT with two heads, in NumPy. `tools/reader/train.py` trains it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...caching import IN_A_BROWSER
from . import labels
from .encoding import SIZES, Encoder, Token
from .pieces import Pieces

Floats = NDArray[np.float32]

FILE = files(__package__) / "weights.npz"
# Whom a line can mean without a name: the writer, "you", and the two offices.
UNNAMED = ("me", "you", "pres", "chanc")
_HEADS = 12


class Logits(NamedTuple):
    line: Floats  # by `labels.OF_THE_LINE`
    unnamed: Floats  # by `UNNAMED` and `labels.OF_A_SEAT`
    tokens: Floats  # by token and `labels.OF_A_SEAT`


class Network:
    def __init__(self, stored: Mapping[str, NDArray[Any]]) -> None:
        if _strings(stored["labels"]) != [*labels.OF_THE_LINE, *labels.OF_A_SEAT]:
            raise ValueError("The reader's labels have changed, so it must be trained again.")
        log_chances = zip(_strings(stored["pieces"]), stored["log_chances"].tolist(), strict=True)
        self.encoder = Encoder(Pieces(dict(log_chances)), {*_strings(stored["everyday_words"])})
        # A matrix is stored as whole numbers, with a scale for each row.
        self._pieces, self._piece_scales = stored["piece"], stored["piece.scale"]
        names = [name for name in stored if name.endswith((".weight", ".bias"))]
        packed = {
            name: (stored[name], stored.get(f"{name}.scale", np.float32(1))) for name in names
        }
        self._weights: Callable[[str], Floats] = lambda name: np.multiply(*packed[name])
        if not IN_A_BROWSER:  # there, 45 MB matter more than a few milliseconds a line
            self._weights = {name: self._weights(name) for name in names}.__getitem__
        self._layers = sum(name.endswith(".query.weight") for name in stored)

    def __call__(self, tokens: Sequence[Token]) -> Logits:
        fields = dict(zip(Token._fields, np.array(tokens).T, strict=True))
        x = self._pieces[fields["piece"]] * self._piece_scales[fields["piece"]]
        x += self._weights("position.weight")[: len(tokens)]
        x += sum(self._weights(f"{field}.weight")[fields[field]] for field in SIZES)
        x = self._norm("norm", x)
        for n in range(self._layers):
            x = self._layer(f"encoder.layer.{n}", x)
        whole = x[0] + x[fields["age"] == 0].mean(0)
        unnamed = self._dense("unnamed", whole).reshape(len(UNNAMED), -1)
        return Logits(self._dense("line", whole), unnamed, self._dense("mention", x))

    def _layer(self, name: str, x: Floats) -> Floats:
        queries, keys, values = (
            self._dense(f"{name}.attention.self.{part}", x).reshape(len(x), _HEADS, -1)
            for part in ("query", "key", "value")
        )
        scores = queries.transpose(1, 0, 2) @ keys.transpose(1, 2, 0) / keys.shape[-1] ** 0.5
        weights = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = weights @ values.transpose(1, 0, 2) / weights.sum(-1, keepdims=True)
        x = self._added(f"{name}.attention.output", mixed.transpose(1, 0, 2).reshape(x.shape), x)
        return self._added(f"{name}.output", _gelu(self._dense(f"{name}.intermediate.dense", x)), x)

    def _added(self, name: str, inner: Floats, x: Floats) -> Floats:
        return self._norm(f"{name}.LayerNorm", x + self._dense(f"{name}.dense", inner))

    def _dense(self, name: str, x: Floats) -> Floats:
        return _product(x, self._weights(f"{name}.weight")) + self._weights(f"{name}.bias")

    def _norm(self, name: str, x: Floats) -> Floats:
        """In place."""
        x -= x.mean(-1, keepdims=True)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + 1e-12)
        x *= self._weights(f"{name}.weight")
        x += self._weights(f"{name}.bias")
        return x


def _product(x: Floats, weights: Floats) -> Floats:
    # A browser's NumPy has no BLAS, and there einsum is twice as fast.
    return np.einsum("...j,kj->...k", x, weights) if IN_A_BROWSER else x @ weights.T


def _gelu(x: Floats) -> Floats:
    gate: Floats = np.tanh(x * (0.7978846 + 0.0356774 * x * x))
    return 0.5 * x * (1 + gate)


def _strings(stored: NDArray[np.uint8]) -> list[str]:
    return stored.tobytes().decode().split("\n")


@cache
def shipped() -> Network:
    with FILE.open("rb") as file, np.load(file) as stored:
        return Network(stored)
