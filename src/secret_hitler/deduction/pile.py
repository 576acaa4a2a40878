"""The hidden state of the draw pile, and how drawing moves it.

A state is the number of Liberal tiles in the pile, with the top tiles for as long as a peek pins
them down. Each move is an array indexed by what came up, the state before and the state after.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ..engine.terms import HAND_SIZE, PARTIES, Tiles
from .worlds import Floats

PEEKS: tuple[Tiles, ...] = tuple(product(PARTIES, repeat=HAND_SIZE))


class Pile(NamedTuple):
    """What everyone knows of the pile."""

    size: int
    most_liberals: int  # as many as were shuffled in
    peeked: int = 0  # top tiles that somebody has seen

    def without(self, drawn: int) -> "Pile":
        return Pile(self.size - drawn, self.most_liberals, max(self.peeked - drawn, 0))

    def states(self) -> list[tuple[int, Tiles]]:
        return list(product(range(self.most_liberals + 1), product(PARTIES, repeat=self.peeked)))


@lru_cache(maxsize=128)
def flip(pile: Pile) -> Floats:
    """Turning over the top tile, indexed as PARTIES."""
    before, after = pile.states(), pile.without(1).states()
    move = np.zeros((len(PARTIES), len(before), len(after)))
    for state, (liberals, top) in enumerate(before):
        chance = float(top[0] == "liberal") if top else min(liberals / pile.size, 1)
        move[0, state, after.index((liberals, top[1:]))] = 1 - chance
        if liberals:
            move[1, state, after.index((liberals - 1, top[1:]))] = chance
    return move


def _three_flips(pile: Pile) -> Floats:
    first, second, third = (flip(pile.without(drawn)) for drawn in range(HAND_SIZE))
    return np.array([a @ b @ c for a, b, c in product(first, second, third)])


@lru_cache(maxsize=128)
def draw(pile: Pile) -> Floats:
    """Drawing a hand, indexed by its number of Liberal tiles."""
    orders = _three_flips(pile)
    move = np.zeros((HAND_SIZE + 1, *orders.shape[1:]))
    for top, order in zip(PEEKS, orders, strict=True):
        move[top.count("liberal")] += order
    return move


@lru_cache(maxsize=64)
def peek(pile: Pile) -> Floats:
    """Looking at the top three tiles, indexed as PEEKS."""
    before, after = pile.states(), pile._replace(peeked=HAND_SIZE).states()
    chances = _three_flips(pile).sum(axis=2)
    move = np.zeros((len(PEEKS), len(before), len(after)))
    for (seen, top), (state, (liberals, _)) in product(enumerate(PEEKS), enumerate(before)):
        move[seen, state, after.index((liberals, top))] = chances[seen, state]
    return move


@lru_cache(maxsize=64)
def look(pile: Pile) -> Floats:
    """Looking at the top tile and leaving it there, indexed as PARTIES."""
    before, after = pile.states(), pile._replace(peeked=1).states()
    chances = flip(pile).sum(axis=2)
    move = np.zeros((len(PARTIES), len(before), len(after)))
    for (seen, top), (state, (liberals, _)) in product(enumerate(PARTIES), enumerate(before)):
        move[seen, state, after.index((liberals, (top,)))] = chances[seen, state]
    return move
