"""How likely a President's report of a peek or an investigation is, for each truth and role."""

from functools import lru_cache
from itertools import product

import numpy as np

from ..engine.terms import PARTIES, Tiles
from . import behaviour as b
from .pile import PEEKS
from .worlds import LIBERAL, ROLES, Floats


@lru_cache(maxsize=256)
def peek_likelihood(claim: Tiles | None, saw: Tiles | None) -> Floats:
    """Indexed by the President's role and, as PEEKS, the tiles on top."""
    table = np.ones((len(ROLES), len(PEEKS)))
    for (role, name), (index, top) in product(enumerate(ROLES), enumerate(PEEKS)):
        lie = b.LIES[name].misreports_peek
        if saw not in (None, top):
            table[role, index] = 0
        elif claim is not None:
            table[role, index] = 1 - lie if claim == top else lie / (len(PEEKS) - 1)
    return table


@lru_cache(maxsize=16)
def investigation_likelihood(claim: Tiles | None, saw: Tiles | None) -> Floats:
    """Indexed by the President's role and the target's."""
    table = np.ones((len(ROLES), len(ROLES)))
    for (role, name), target in product(enumerate(ROLES), range(len(ROLES))):
        party: Tiles = ("liberal",) if target == LIBERAL else ("fascist",)
        lie = b.LIES[name].accuses_liberal if target == LIBERAL else b.LIES[name].clears_fascist
        if saw not in (None, party):
            table[role, target] = 0
        elif claim is not None:
            table[role, target] = 1 - lie if claim == party else lie
    return table


@lru_cache(maxsize=32)
def drop_likelihood(dropped: bool, claim: Tiles | None, saw: Tiles | None) -> Floats:
    """Indexed by the President's role and, as PARTIES, the top tile."""
    table = np.zeros((len(ROLES), len(PARTIES)))
    for role, (index, top) in product(range(len(ROLES)), enumerate(PARTIES)):
        drops = (b.LIBERAL_DROPS if role == LIBERAL else b.FASCIST_DROPS)[index]
        hurt = dropped == (top == "liberal")
        lie = b.HIDES_DROP if hurt and role != LIBERAL else b.MISTAKE
        told = 1 if claim is None else 1 - lie if claim == (top,) else lie
        table[role, index] = (saw in (None, (top,))) * (drops if dropped else 1 - drops) * told
    return table
