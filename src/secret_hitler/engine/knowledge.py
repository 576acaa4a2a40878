"""What the deal tells a seat: for each seat, the roles that it may hold."""

from functools import lru_cache

from .roles import ROLES
from .rules import Rules
from .terms import Role

PossibleRoles = tuple[tuple[Role, ...], ...]


def possible_roles(rules: Rules, roles: tuple[Role, ...], seat: int | None) -> PossibleRoles:
    if seat is None:
        return (roles_in_play(rules),) * len(roles)
    looks_like = appearances(rules, roles[seat])
    return tuple([(role,) if s == seat else looks_like[role] for s, role in enumerate(roles)])


def certain(possible: PossibleRoles) -> tuple[Role | None, ...]:
    return tuple([roles[0] if len(roles) == 1 else None for roles in possible])


def narrowed(rules: Rules, possible: PossibleRoles) -> PossibleRoles:
    """`possible` if it says more than `certain` can, and otherwise nothing."""
    anything = len(roles_in_play(rules))
    return possible if any(1 < len(roles) < anything for roles in possible) else ()


@lru_cache(maxsize=256)
def roles_in_play(rules: Rules) -> tuple[Role, ...]:
    return tuple([role for role in ROLES if role in rules.roles])


@lru_cache(maxsize=256)
def appearances(rules: Rules, viewer: Role) -> dict[Role, tuple[Role, ...]]:
    """For each role that another seat holds, those that the viewer cannot tell from it."""
    entry, in_play = ROLES[viewer], roles_in_play(rules)
    if not entry.shown or (entry.shown_only_if and not getattr(rules, entry.shown_only_if)):
        return dict.fromkeys(in_play, in_play)
    cards = list(rules.roles)
    cards.remove(viewer)
    # Whoever is not shown holds one of the remaining roles.
    group = {role: next((g for g in entry.shown if role in g), ()) for role in cards}
    return {role: tuple([r for r in in_play if group.get(r) == group[role]]) for role in group}
