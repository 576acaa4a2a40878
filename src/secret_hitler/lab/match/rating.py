"""Rates entrants on a scale that the built-in bots' own games fix."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from math import log
from typing import NamedTuple

import msgspec
import numpy as np

from ...bots.arena.match import run_arena
from .folder import Folder, read_json, write_whole
from .intervals import Estimate
from .plan import Plan

_ANCHORS = ("random", "casual", "expert", "master")
PIVOT, PIVOT_RATING = "expert", 1500  # not `random`, which wins too seldom to be placed exactly
_POINTS = 400 / log(10)  # Elo's scale
_PRIOR = 800 / _POINTS  # how far from the middle a rating is expected to lie, before any game
_STEPS = 30


class Contest(NamedTuple):
    liberals: tuple[str, ...]
    fascists: tuple[str, ...]
    liberal_wins: int
    games: int


def anchor_contests(plan: Plan, folder: Folder) -> list[Contest]:
    """Every pairing of whole teams, on one seed, so that matches under the same rules compare."""
    file = folder.path / f"anchors-{plan.rules}-{plan.players}-{plan.anchor_games}.json"
    if not file.exists():
        write_whole(file, msgspec.json.encode([*_played(plan)]))
    return read_json(file, list[Contest])


def _played(plan: Plan) -> Iterator[Contest]:
    for seed, (liberals, fascists) in enumerate(product(_ANCHORS, repeat=2)):
        games, rules = plan.anchor_games, plan.game_rules
        result = run_arena(
            liberals=liberals, fascists=fascists, games=games, rules=rules, seed=seed
        )
        yield Contest((liberals,), (fascists,), result.liberal_wins, games)


def ratings(
    independent: Sequence[Contest],
    deals: Sequence[Sequence[Contest]] = (),
    pivot: tuple[str, int] = (PIVOT, PIVOT_RATING),
) -> dict[str, Estimate]:
    """Bradley and Terry's model, in which a team is as strong as its members' mean.

    The games of each of `deals` share their luck. An interval is the wider of the model's own and
    the cluster-robust one. `pivot` is the name whose rating is fixed, and that rating.
    """
    contests = [*independent, *chain.from_iterable(deals)]
    names = sorted({name for one in contests for name in (*one.liberals, *one.fascists)})
    teams = np.ones((len(contests), len(names) + 1))  # the last column is the Liberals' edge
    for row, (liberals, fascists, _, _) in zip(teams, contests, strict=True):
        row[:-1] = [
            liberals.count(name) / len(liberals) - fascists.count(name) / len(fascists)
            for name in names
        ]
    wins, games = np.array([one[2:] for one in contests], float).T
    strength, pull = np.zeros(len(names) + 1), np.eye(len(names) + 1) / _PRIOR**2
    for _ in range(_STEPS):  # Newton's method
        chance = 1 / (1 + np.exp(-teams @ strength))
        spread = np.linalg.inv(teams.T * (games * chance * (1 - chance)) @ teams + pull)
        strength += spread @ (teams.T @ (wins - games * chance) - pull @ strength)
    # The sandwich estimate, in which each deal's games together are one sample.
    weights, surprises = games * chance * (1 - chance), teams.T * (wins - games * chance)
    clustered = np.zeros_like(pull)
    start = len(independent)
    for deal in deals:
        rows = slice(start, start := start + len(deal))
        if len(deals) == 1:  # nothing shows how alike its games are, so they count as one
            clustered += len(deal) * (teams[rows].T * weights[rows] @ teams[rows])
        else:
            surprise = surprises[:, rows].sum(axis=1)
            clustered += np.outer(surprise, surprise) * len(deals) / (len(deals) - 1)
    weights[len(independent) :] = 0
    robust = spread @ (teams.T * weights @ teams + pull + clustered) @ spread
    zero = names.index(pivot[0])
    rated = {}
    for at, name in enumerate(names):
        value = pivot[1] + _POINTS * (strength[at] - strength[zero])
        variance = max(0, *(v[at, at] + v[zero, zero] - 2 * v[at, zero] for v in (spread, robust)))
        reach = 1.96 * _POINTS * variance**0.5
        rated[name] = Estimate(round(value), round(value - reach), round(value + reach))
    return rated
