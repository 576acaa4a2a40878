"""Leaving a table, and being removed from it."""

from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table
from . import hosting, lobby


def leave(table: Table, member: Member, context: Context) -> list[c.Change]:
    seat = table.running.seat_of(member) if table.running else None
    gone = c.Departed(member.id, "left") if seat is None else c.BotStoodIn(seat, given_up=True)
    return [gone, *hosting.pass_host_from(table, member, context)]


def remove(table: Table, member: Member, bar: bool, context: Context) -> list[c.Change]:
    changes: list[c.Change] = []
    if table.running and (seat := table.running.seat_of(member)) is not None:
        if member.bot:
            lobby.need_no_game(table)
        changes.append(c.BotStoodIn(seat, given_up=False))
    changes.append(c.Departed(member.id, "barred" if bar else "removed"))
    return [*changes, *hosting.pass_host_from(table, member, context)]
