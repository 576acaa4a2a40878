"""Opens a table with a club's members already seated, and hands each their seat."""

from collections.abc import Sequence

from ..engine.terms import MIN_PLAYERS
from ..table.commands import lobby
from ..table.errors import Refused
from ..table.model import changes as c
from ..table.model.apply import apply
from ..table.model.options import Options
from ..table.model.table import Table
from .model import Club, SeatedTable, Way

_UNCLAIMED = "club "  # no token hashes to this


def open_table(
    club: Club, code: str, group: Sequence[int], way: Way, now: float
) -> tuple[SeatedTable, c.Entry]:
    """With its first entry. Whoever has no device there shares the host's."""
    assert club.evening
    members = [club.members[number] for number in group]
    # The host sits first, since the others may share their device.
    members.sort(key=lambda one: (not one.organiser, not one.profile))
    own = [one for one in members if one is members[0] or (one.profile and way == "phones")]
    changes: list[c.Change] = [
        c.Joined(seat, one.name, True, None, f"{_UNCLAIMED}{seat}", one.profile)
        if one in own
        else c.Joined(seat, one.name, True, None, f"sharer {seat}", shares_with=0)
        for seat, one in enumerate(members)
    ]
    numbers = tuple(one.number for one in members)
    changes += [
        c.HostChanged(0),
        c.Arranged(tuple(map(numbers.index, group))),
        c.Configured(Options(preset=club.preset, box=way == "box")),
        c.OpenedForClub(club.id, club.season, club.evening.number, bool(club.tournament), numbers),
    ]
    bots, table = max(0, MIN_PLAYERS - len(members)), Table(code)
    apply(table, c.Entry(1, now, tuple(changes)))
    for _ in range(bots):
        changes += (added := lobby.add_bot(table, "expert"))
        apply(table, c.Entry(table.seq + 1, now, tuple(added)))
    seated = SeatedTable(code, numbers, bots, tuple(one.number for one in own))
    return seated, c.Entry(1, now, tuple(changes))


def hand_over(table: Table, member: int, token: str, anyway: bool) -> list[c.Change]:
    """Gives a member's seat to the hashed `token`, if `anyway` also from another device."""
    assert table.club
    seat = table.members[table.club.members.index(member)]
    if seat not in table.active_members:
        raise Refused("not_seated", "You have left that table. Its code lets you in again.")
    if not anyway and not (seat.token or "").startswith(_UNCLAIMED):
        raise Refused("already_seated", "Another device has that seat.")
    return [c.TokenReplaced(seat.id, token, None)]
