"""A world is one way that the roles could have been dealt, with one nerve for the Fascists."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..engine.rules import Rules
from ..engine.terms import Role
from .behaviour import NERVE_SHARES

Floats = NDArray[np.float64]

ROLES: tuple[Role, ...] = ("liberal", "fascist", "hitler")
LIBERAL, FASCIST, HITLER = range(3)


class Worlds:
    """Each array has a row per world, and those about roles have a column per seat."""

    def __init__(self, players: int, fascists: int, hitler_knows_fascists: bool) -> None:
        seats = range(players)
        deals = np.array(
            [
                [HITLER if s == hitler else FASCIST if s in team else LIBERAL for s in seats]
                for hitler in seats
                for team in combinations([s for s in seats if s != hitler], fascists)
            ]
        )
        self.roles: NDArray[np.intp] = deals.repeat(len(NERVE_SHARES), axis=0)
        self.nerve = np.tile(np.arange(len(NERVE_SHARES)), len(deals))
        self.prior: Floats = np.array(NERVE_SHARES)[self.nerve]
        self.liberal: Floats = (self.roles == LIBERAL).astype(float)
        self.fascist: Floats = 1 - self.liberal  # the team, Hitler included
        self.hitler: Floats = (self.roles == HITLER).astype(float)
        self.knows_team: Floats = (
            self.fascist if hitler_knows_fascists else self.fascist - self.hitler
        )

    def __len__(self) -> int:
        return len(self.roles)

    def fitting(self, known_roles: tuple[Role | None, ...]) -> Floats:
        """1 for the worlds that agree with every known role, and 0 for the rest."""
        seats = [seat for seat, role in enumerate(known_roles) if role]
        roles = [ROLES.index(role) for role in known_roles if role]
        return np.asarray((self.roles[:, seats] == roles).all(axis=1), dtype=float)


_worlds = cache(Worlds)


def worlds_of(rules: Rules) -> Worlds:
    return _worlds(rules.players, rules.fascists, rules.hitler_knows_fascists)
