"""The secret roles: each one's party, what it is shown at the deal, and when it wins."""

from typing import assert_never, get_args

from .endings import ENDINGS
from .parts import ORDINARY_FASCISTS, RoleRules
from .terms import Party, Reason, Role
from .variants import merlin, monarchist, percival


def _define(role: Role) -> RoleRules:
    match role:
        case "liberal":
            return RoleRules(party="liberal")
        case "fascist":
            return RoleRules(party="fascist", shown=(ORDINARY_FASCISTS, ("hitler",)))
        case "hitler":
            return RoleRules(
                party="fascist", shown=(ORDINARY_FASCISTS,), shown_only_if="hitler_knows_fascists"
            )
        case "merlin":
            return merlin.MERLIN
        case "percival":
            return percival.PERCIVAL
        case "morgana":
            return percival.MORGANA
        case "monarchist":
            return monarchist.MONARCHIST
        case _:
            assert_never(role)


ROLES: dict[Role, RoleRules] = {role: _define(role) for role in get_args(Role)}


def party_of(role: Role) -> Party:
    return ROLES[role].party


def is_liberal(role: Role | None) -> bool:
    """Of the Liberal party. A spectator, who has no role, is not."""
    return role is not None and ROLES[role].party == "liberal"


def has_won(role: Role, reason: Reason) -> bool:
    """Whether a seat with this role won a game that ended so."""
    own = ROLES[role].wins_by
    return reason in own if own else ROLES[role].party == ENDINGS[reason].winner
