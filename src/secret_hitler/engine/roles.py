"""The secret roles: each one's party, what it is shown at the deal, and when it wins."""

from typing import Literal, assert_never, get_args

from msgspec import Struct

from .endings import ENDINGS
from .terms import Party, Reason, Role


class RoleRules(Struct, frozen=True, kw_only=True):
    party: Party
    # It learns which seats hold a role of each group, but not which of the group's roles.
    shown: tuple[tuple[Role, ...], ...] = ()
    shown_only_if: Literal["hitler_knows_fascists"] | None = None  # a field of `Rules`


def _define(role: Role) -> RoleRules:
    match role:
        case "liberal":
            return RoleRules(party="liberal")
        case "fascist":
            return RoleRules(party="fascist", shown=(("fascist",), ("hitler",)))
        case "hitler":
            return RoleRules(
                party="fascist", shown=(("fascist",),), shown_only_if="hitler_knows_fascists"
            )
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
    return ROLES[role].party == ENDINGS[reason].winner
