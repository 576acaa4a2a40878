"""Splits people into tables, so that they meet those whom they have met least."""

import math
from collections.abc import Iterable, Sequence
from random import Random

import numpy as np

from ..engine.terms import MAX_PLAYERS

# Who sat together, and how much it matters that they should not again.
Meeting = tuple[Sequence[int], float]
_FRESH_STARTS = 8
_AGAIN = 0.1  # whether two have met matters ten times as much as how often
_SLIGHT = 1e-9


def split(people: Sequence[int], meetings: Iterable[Meeting], random: Random) -> list[list[int]]:
    """As few tables as will do, which differ by one seat at most."""
    count, place = math.ceil(len(people) / MAX_PLAYERS), {one: n for n, one in enumerate(people)}
    met = np.zeros((len(people), len(people)))
    for together, weight in meetings:
        here = [place[one] for one in together if one in place]
        met[np.ix_(here, here)] += weight
    np.fill_diagonal(met, 0)
    met = np.minimum(met, 1) + _AGAIN * met
    seats = [n % count for n in range(len(people))]
    tries = (_improved(random.sample(seats, len(seats)), met) for _ in range(_FRESH_STARTS))
    _, best = min(tries)
    tables = [[one for one, at in zip(people, best, strict=True) if at == n] for n in range(count)]
    return [random.sample(table, len(table)) for table in tables]


def _improved(start: list[int], met: np.ndarray) -> tuple[float, list[int]]:
    """Swaps the pair that helps most until none does. Gives the cost, and each person's table."""
    table_of = np.array(start)
    while True:
        same = table_of[:, None] == table_of
        at_table_of = met @ same  # [a, b]: what it would cost a to sit at b's table
        moving = at_table_of - at_table_of.diagonal()[:, None] - met
        change = np.where(same, 0, moving + moving.T)
        a, b = np.unravel_index(change.argmin(), change.shape)
        if change[a, b] > -_SLIGHT:
            return float(at_table_of.trace()), table_of.tolist()
        table_of[[a, b]] = table_of[[b, a]]
