"""Who hosts a table, and when the duty passes on."""

from collections.abc import Sequence

from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table

# In multiples of the table's patience. A host often leaves the page to send the invitation.
_HOST_AWAY = 2


def make_host(table: Table, number: int) -> list[c.Change]:
    member = table.known_as(number)
    if member.bot or member.shares_with:
        raise Refused("no_member", "Only a person with a device of their own can host.")
    return [] if member is table.host else [c.HostChanged(member.id)]


def pass_host_from(table: Table, leavers: Sequence[Member], context: Context) -> list[c.Change]:
    if table.host not in leavers:
        return []
    heirs = [m for m in table.lineup if m not in leavers and not m.bot and not m.shares_with]
    heirs.sort(key=lambda member: member.id not in context.present)
    return [c.HostChanged(heirs[0].id if heirs else None)]


def host_passes_at(table: Table, context: Context) -> float | None:
    """When the host's duties go to a player who is here, if things stay as they are."""
    since = context.away_since(table.host) if table.host else 0
    patient = table.host and table.options.slow
    if since is None or patient or not _heir(table, context):
        return None
    wait = _HOST_AWAY * context.patience
    return (
        table.running.after_playing_for(since, wait)
        if table.running and table.host
        else since + wait
    )


def pass_host(table: Table, context: Context) -> list[c.Change]:
    heir = _heir(table, context)
    due = context.reached(host_passes_at(table, context))
    return [c.HostChanged(heir.id)] if heir and due else []


def _heir(table: Table, context: Context) -> Member | None:
    return next((member for member in table.lineup if member.id in context.present), None)
