"""Learns `deduction/tempering.py`'s weights from the master's population, and prints them.

python -m tools.fit_tempering [GAMES_PER_TABLE]
"""

import sys
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from secret_hitler.bots.master.network import shipped
from secret_hitler.bots.master.policy import Habits
from secret_hitler.deduction.behaviour import BOLDNESS_SHARES
from secret_hitler.deduction.beliefs import beliefs_now
from secret_hitler.deduction.tempering import FACTS, terms_of
from secret_hitler.deduction.worlds import ROLES, Floats, basic_role
from secret_hitler.engine.history import views_by_round
from secret_hitler.sim.games import Games
from secret_hitler.training.histories import histories
from secret_hitler.training.population import seat_players
from secret_hitler.training.rollout import Player

Case = tuple[Floats, Floats]  # the terms of each possible deal, and of the true one


def cases(players: int, count: int, random: Generator) -> Iterator[Case]:
    """A spectator's view and a Liberal's, in a later round of each game."""
    games = Games(count, players, int(random.integers(2**62)))
    styles = seat_players(games.roles, random)
    for history in histories(games, styles, [Player(shipped(), Habits())] * 2, random):
        roles = [ROLES.index(basic_role(role)) for role in history.dealt.roles]
        for seat in (None, int(random.choice(np.flatnonzero(np.equal(roles, 0))))):
            views = [*views_by_round(history, seat)]
            view = views[random.integers(len(views) // 2, len(views))]
            beliefs = beliefs_now(view)
            possible, terms = terms_of(beliefs, view.rounds)
            true = (beliefs.worlds.roles[:: len(BOLDNESS_SHARES)] == roles).all(axis=1)
            yield terms[possible > 0], terms[true][0]


def fit(known: list[Case]) -> Floats:
    """The likeliest weights, by Newton's method."""
    weights = np.zeros(len(known[0][1]))
    for _ in range(12):
        slope, curve = -weights, np.eye(len(weights))
        for terms, true in known:
            odds = terms @ weights
            chances = np.exp(odds - odds.max())
            chances /= chances.sum()
            spread = terms - chances @ terms
            slope = slope + true - chances @ terms
            curve = curve + (spread.T * chances) @ spread
        weights = weights + np.linalg.solve(curve, slope)
    return weights


if __name__ == "__main__":
    each, luck = int(sys.argv[1]) if sys.argv[1:] else 200, np.random.default_rng(0)
    found = fit([case for table in (5, 6, 7, 7, 7, 8, 9, 10) for case in cases(table, each, luck)])
    for name, weight in zip(("model", "unlikely", *FACTS), found, strict=True):
        print(f'    "{name}": {weight:.2f},')
