"""Who sits at each table in training."""

import numpy as np
from numpy.random import Generator

from ...bots.master.league import KINDS, MASTER, League
from ...deduction.deals import Ints

_EXPLOITER = len(KINDS)
# The share of tables of one kind of player, of one kind and a lone master, and of a mixture.
_TABLES = (0.25, 0.45, 0.3)
_STRANGERS = 0.4  # of the seats at a mixed table


def mixed_tables(games: int, players: int, random: Generator) -> Ints:
    """Each seat's kind."""
    shares = League.kinds.shares / League.kinds.shares.sum(dtype=float)
    company = random.choice(len(KINDS), (games, 1), p=shares)
    strangers = random.choice(len(KINDS), (games, players), p=shares)
    mixed = np.where(random.random((games, players)) < _STRANGERS, strangers, company)
    lone = np.where(_one_seat(games, players, random), MASTER, company)
    table = random.choice(len(_TABLES), (games, 1), p=_TABLES)
    return np.choose(table, [company, lone, mixed])


def exploited_tables(games: int, players: int, random: Generator) -> Ints:
    return np.where(_one_seat(games, players, random), _EXPLOITER, MASTER)


def _one_seat(games: int, players: int, random: Generator) -> Ints:
    return np.asarray(np.arange(players) == random.integers(players, size=(games, 1)))
