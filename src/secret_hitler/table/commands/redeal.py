"""The vote to deal again."""

from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.match import Match
from ..model.member import Member
from ..model.table import Table
from ..views.types import Redeal
from . import lobby


def tally(match: Match) -> Redeal:
    """More than two thirds of the people dealt in, so that removing some of them gains nothing.

    Among people alone, that is more than either team.
    """
    return Redeal(len(match.redeal_votes), 2 * match.people_dealt_in() // 3 + 1)


def vote(table: Table, member: Member, agree: bool, context: Context) -> list[c.Change]:
    match = table.game()
    seat = match.seat_of(member)
    if seat is None or match.seats[seat].stand_in:
        raise Refused("not_seated", "Only the players vote on dealing again.")
    if not agree or len(match.redeal_votes | {member.id}) < tally(match).needed:
        return (
            [] if agree == (member.id in match.redeal_votes) else [c.RedealVoted(member.id, agree)]
        )
    everyone_here = not any(seat.stand_in for seat in match.seats)
    started = lobby.deal_to(table, [seat.holder for seat in match.seats], context, everyone_here)
    stand_ins = [
        c.BotStoodIn(started.members.index(seat.holder.id), seat.given_up)
        for seat in match.seats
        if seat.stand_in
    ]
    return [started, *stand_ins]
