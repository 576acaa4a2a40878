"""Keeps the profiles at a table's seats in step with the profiles themselves."""

from collections.abc import Set

from ...table.model.changes import Change, ProfileChanged
from ...table.model.table import Table
from ..tables.hub import Hub
from ..tables.live import LiveTable


async def drop_lapsed_profiles(hub: Hub, live: LiveTable) -> None:
    """Those that were deleted or barred since their owners sat down."""
    held = {member.profile for member in live.table.active_members if member.profile}
    if held and (lapsed := held - await hub.store.profiles.in_good_standing(held)):
        await live.submit(lambda table, _: _without(table, lapsed))


def _without(table: Table, profiles: Set[str]) -> list[Change]:
    return [ProfileChanged(m.id, None) for m in table.active_members if m.profile in profiles]
