"""Reminding whoever is awaited, but not badgering them."""

from .. import limits
from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table


def nudge(table: Table, member: Member, seat: int, context: Context) -> list[c.Change]:
    match = table.game()
    if match.paused_at is not None:
        raise Refused("paused", "The game is paused.")
    if seat not in match.history.state.pending or match.seats[seat].bot:
        raise Refused("stale_prompt", "The table is not waiting for a person in that seat.")
    earlier = match.nudges.get(seat, [])
    wait = limits.SLOW_NUDGE_SECONDS if table.options.slow else limits.NUDGE_SECONDS
    if len(earlier) >= limits.NUDGES or context.now < max([match.asked_at, *earlier]) + wait:
        raise Refused("too_soon", f"A nudge waits {wait} s, and a decision gets {limits.NUDGES}.")
    return [c.Nudged(member.id, seat)]
