"""The constant arrays that beliefs are worked out with. The likelihoods are `deduction`'s."""

from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ..deduction.behaviour import BOLDNESS_SHARES
from ..deduction.legislation import session_likelihood
from ..deduction.reports import investigation_likelihood
from ..deduction.session import session_at
from ..deduction.worlds import worlds_of
from ..engine.position import opening_position
from ..engine.rules import Rules
from ..engine.terms import HAND_SIZE, PARTIES
from .layout import LIBERAL_TILES, MOST_TILES, VETOED, Floats, Ints

LEVELS = len(BOLDNESS_SHARES)
PILES = LIBERAL_TILES + 1


def _draws() -> Floats:
    odds = np.zeros((MOST_TILES + 1, PILES, HAND_SIZE + 1), np.float32)
    for size, held, drawn in product(*map(range, odds.shape)):
        if size >= max(held, HAND_SIZE):
            ways = comb(held, drawn) * comb(size - held, HAND_SIZE - drawn)
            odds[size, held, drawn] = ways / comb(size, HAND_SIZE)
    return odds


DRAWS = _draws()  # by the pile's size, its Liberal tiles, and those among three drawn
# By the party claimed, and the President's role times three plus the target's.
REPORTS = np.array([investigation_likelihood((p,), None).ravel() for p in PARTIES], np.float32)


class Deals(NamedTuple):
    """Every way to deal the roles. A world is a deal at one level of the Fascists' boldness."""

    roles: Ints  # by seat and deal, as are the next three
    fascist: Floats
    hitler: Floats
    knows_team: Floats
    viewers: Floats  # where each seat is a Liberal, and then a row of ones
    marginals: Floats  # by deal: `fascist`, `hitler`, and a one
    prior: Floats  # by world


@cache
def deals_of(rules: Rules) -> Deals:
    worlds = worlds_of(rules)
    fascist, hitler, knows_team = (
        np.ascontiguousarray(table[::LEVELS].T, np.float32)
        for table in (worlds.fascist, worlds.hitler, worlds.knows_team)
    )
    ones = np.ones_like(fascist[:1])
    return Deals(
        np.ascontiguousarray(worlds.roles[::LEVELS].T, np.int32),
        *(fascist, hitler, knows_team),
        np.vstack([ones - fascist, ones]).astype(np.float32),
        np.ascontiguousarray(np.vstack([fascist, hitler, ones]).T, np.float32),
        (np.repeat(np.array(BOLDNESS_SHARES, np.float32), ones.size) / ones.size).astype(
            np.float32
        ),
    )


@cache
def session_table(
    rules: Rules, liberal: int, fascist: int, policy: int, drawn: int, passed: int
) -> Floats:
    """For those tracks before it, and those claims: by hand, boldness and the pair of roles."""
    at = replace(opening_position(rules), liberal_policies=liberal, fascist_policies=fascist)
    session = session_at(at)._replace(
        veto_unlocked=False,
        president_claim=drawn if drawn >= 0 else None,
        chancellor_claim=passed if passed >= 0 else None,
    )
    if policy == VETOED:
        session = session._replace(veto="agreed", president_claim=None, chancellor_claim=None)
    else:
        session = session._replace(policy=PARTIES[policy])
    table = session_likelihood(session).reshape(LEVELS, -1, HAND_SIZE + 1)
    return np.ascontiguousarray(table.transpose(2, 0, 1), np.float32)


@cache
def session_tables(rules: Rules) -> Floats:
    """All of them, indexed alike. No claim is the last index, which is what -1 means."""
    axes = (range(5), range(6), range(3), (0, 1, 2, 3, -1), (0, 1, 2, -1))
    tables = np.array([session_table(rules, *index) for index in product(*axes)])
    return tables.reshape(*map(len, axes), *tables.shape[1:])
