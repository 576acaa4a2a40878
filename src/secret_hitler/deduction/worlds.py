"""A world is one way that the roles could have been dealt, with one boldness for the Fascists."""

from functools import cache
from itertools import combinations
from typing import Literal, assert_never, get_args

import numpy as np
from numpy.typing import NDArray

from ..engine.knowledge import PossibleRoles
from ..engine.roles import ROLES as ENGINE_ROLES
from ..engine.rules import Rules
from ..engine.terms import Role
from .behaviour import BOLDNESS_SHARES

Floats = NDArray[np.float64]

# Worlds tell only these apart, so that their number does not grow with every special role.
BasicRole = Literal["liberal", "fascist", "hitler"]
ROLES: tuple[BasicRole, ...] = get_args(BasicRole)
LIBERAL, FASCIST, HITLER = range(3)


def basic_role(role: Role) -> BasicRole:
    match role:
        case "liberal" | "fascist" | "hitler":
            return role
        case "merlin" | "percival":
            return "liberal"
        case "morgana" | "monarchist":
            return "fascist"
        case _:
            assert_never(role)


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
        self.roles: NDArray[np.intp] = deals.repeat(len(BOLDNESS_SHARES), axis=0)
        self.boldness = np.tile(np.arange(len(BOLDNESS_SHARES)), len(deals))
        self.prior: Floats = np.array(BOLDNESS_SHARES)[self.boldness]
        self.liberal: Floats = (self.roles == LIBERAL).astype(float)
        self.fascist: Floats = 1 - self.liberal  # the team, Hitler included
        self.hitler: Floats = (self.roles == HITLER).astype(float)
        self.knows_team: Floats = (
            self.fascist if hitler_knows_fascists else self.fascist - self.hitler
        )

    def __len__(self) -> int:
        return len(self.roles)

    def fitting(self, possible: PossibleRoles) -> Floats:
        """1 for the worlds that give every seat one of its possible roles, and 0 for the rest."""
        basic = [set(map(basic_role, roles)) for roles in possible]
        allowed = np.array([[role in roles for role in ROLES] for roles in basic])
        fits = allowed[np.arange(len(possible)), self.roles].all(axis=1)
        for pair in {roles for roles in possible if len(roles) == possible.count(roles) == 2}:
            if all(ENGINE_ROLES[role].dealt_if for role in pair):  # one card each, so one seat each
                seats = [seat for seat, roles in enumerate(possible) if roles == pair]
                wanted = sorted(ROLES.index(basic_role(role)) for role in pair)
                fits &= (np.sort(self.roles[:, seats]) == wanted).all(axis=1)
        return np.asarray(fits, dtype=float)


_worlds = cache(Worlds)


def worlds_of(rules: Rules) -> Worlds:
    return _worlds(rules.players, rules.fascists, rules.hitler_knows_fascists)
