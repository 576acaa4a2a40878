"""Leaving a table, and being removed from it."""

from collections.abc import Sequence

from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table
from . import hosting


def leave(table: Table, member: Member, context: Context) -> list[c.Change]:
    match, leavers = table.running, _with_sharers(table, member)
    changes: list[c.Change] = []
    for each in leavers:
        seat = match.seat_of(each) if match else None
        if match is None or seat is None:
            changes.append(c.Departed(each.id, "left"))
        elif not match.seats[seat].given_up:
            changes.append(c.BotStoodIn(seat, given_up=True))
    return [*changes, *_carry_on_without(table, leavers, context)]


def remove(table: Table, member: Member, bar: bool, context: Context) -> list[c.Change]:
    match = table.running
    if match and member.bot and match.seat_of(member) is not None:
        table.need_no_game()
    removed = [member]
    if bar:  # whatever else that browser or profile has at the table goes too
        alike = [m for m in table.active_members if m.fingerprints() & member.fingerprints()]
        removed += [other for other in alike if other not in (member, table.host)]
    removed = [each for one in removed for each in _with_sharers(table, one)]
    changes: list[c.Change] = []
    for each in removed:
        if match and (seat := match.seat_of(each)) is not None:
            changes.append(c.BotStoodIn(seat, given_up=False))
        changes.append(c.Departed(each.id, "barred" if bar else "removed"))
    return [*changes, *_carry_on_without(table, removed, context)]


def _with_sharers(table: Table, member: Member) -> list[Member]:
    return [member] if member.shares_with else table.on_device_of(member)


def _carry_on_without(table: Table, gone: Sequence[Member], context: Context) -> list[c.Change]:
    changes = hosting.pass_host_from(table, gone, context)
    match = table.running
    # Nobody would be left to resume, and the game would never get its result.
    if (
        match
        and match.paused_at is not None
        and all(s.bot or s.holder in gone for s in match.seats)
    ):
        changes.append(c.Paused(gone[0].id, False))
    return changes
