"""People come and go during a game, and the game goes on."""

from . import entries as c
from . import lobby
from .errors import Refused
from .model import Match, Member, Table
from .moment import Moment
from .views import Redeal

# In multiples of the table's patience. A host often leaves the page to send the invitation.
_HOST_AWAY = 2
_IDLE = 10


def leave(table: Table, member: Member, moment: Moment) -> list[c.Change]:
    seat = table.running.seat_of(member) if table.running else None
    gone = c.Departed(member.id, "left") if seat is None else c.BotStoodIn(seat, given_up=True)
    return [gone, *lobby.pass_host_from(table, member, moment)]


def remove(table: Table, member: Member, bar: bool, moment: Moment) -> list[c.Change]:
    changes: list[c.Change] = []
    if table.running and (seat := table.running.seat_of(member)) is not None:
        if member.bot:
            lobby.need_no_game(table)
        changes.append(c.BotStoodIn(seat, given_up=False))
    changes.append(c.Departed(member.id, "barred" if bar else "removed"))
    return [*changes, *lobby.pass_host_from(table, member, moment)]


def open_to_watcher_from(match: Match, number: int, moment: Moment) -> float | None:
    """When a watcher may take this seat and so learn its role, if things stay as they are."""
    seat = match.seats[number]
    # Removing a player must not be a way to look at their role.
    if seat.holder.token is None or number not in match.history.state.alive:
        return None
    if seat.given_up:
        return 0
    since = moment.away_since(seat.holder)
    return None if since is None else since + moment.patience


def open_to_bot_from(table: Table, match: Match, number: int, moment: Moment) -> float | None:
    """A bot tells nobody the role and gives way again, so a long-idle seat is enough."""
    if match.seats[number].bot:
        return None
    away = open_to_watcher_from(match, number, moment)
    awaited = number in match.history.state.pending and match.paused_at is None
    # A turn timer already says how long a decision may take.
    if not awaited or table.options.turn_seconds:
        return away
    idle = _idle_from(match, match.seats[number].reclaimed_at, moment)
    return idle if away is None else min(away, idle)


def openings(match: Match, moment: Moment) -> list[float]:
    """Every time at which a seat might become open to a bot or a watcher."""
    away = [moment.away_since(s.holder) for s in match.seats if s.holder.id not in moment.present]
    idle = [_idle_from(match, at, moment) for at in {seat.reclaimed_at for seat in match.seats}]
    return idle + [since + moment.patience for since in away if since is not None]


def _idle_from(match: Match, reclaimed_at: float, moment: Moment) -> float:
    return max(match.asked_at, reclaimed_at) + _IDLE * moment.patience


def reached(when: float | None, moment: Moment) -> bool:
    return when is not None and when <= moment.now


def hand_over(table: Table, number: int, to: int | None, moment: Moment) -> list[c.Change]:
    match = table.game()
    if number not in range(len(match.seats)):
        raise Refused("malformed", f"Seats run from 0 to {len(match.seats) - 1}.")
    if to is None:
        open_from = open_to_bot_from(table, match, number, moment)
    else:
        open_from = open_to_watcher_from(match, number, moment)
    if not reached(open_from, moment):
        raise Refused(
            "seat_not_absent",
            f"A seat is handed over once its player has left or been away {moment.patience:g} s.",
        )
    if to is None:
        return [c.BotStoodIn(number, given_up=False)]
    newcomer = table.known_as(to)
    if match.seats_held(newcomer) - {number}:
        raise Refused("held_another_seat", "Nobody holds two different seats in one game.")
    if not newcomer.volunteer or newcomer.id not in moment.present:
        raise Refused("not_volunteer", "A seat goes only to a watcher who is here and has offered.")
    return [c.TookOver(number, newcomer.id)]


def volunteer(table: Table, member: Member, willing: bool) -> list[c.Change]:
    if table.game().seat_of(member) is not None:
        raise Refused("already_seated", "You already have a seat.")
    return [c.Volunteered(member.id, willing)]


def reclaim(table: Table, member: Member) -> list[c.Change]:
    match = table.game()
    seat = match.seat_of(member)
    if seat is None or not match.seats[seat].stand_in:
        raise Refused("nothing_to_reclaim", "No bot is standing in for you.")
    return [c.Reclaimed(seat)]


def redeal(match: Match) -> Redeal:
    """More than two thirds of the people, which among people alone is more than either team."""
    people = sum(seat.bot is None for seat in match.seats)
    return Redeal(len(match.redeal_votes), 2 * people // 3 + 1)


def vote_redeal(table: Table, member: Member, agree: bool, moment: Moment) -> list[c.Change]:
    match = table.game()
    seat = match.seat_of(member)
    if seat is None or match.seats[seat].stand_in:
        raise Refused("not_seated", "Only the players vote on dealing again.")
    if not agree or len(match.redeal_votes | {member.id}) < redeal(match).needed:
        return [c.RedealVoted(member.id, agree)]
    started = lobby.deal_to(table, [seat.holder for seat in match.seats], moment)
    stand_ins = [
        c.BotStoodIn(started.members.index(seat.holder.id), seat.given_up)
        for seat in match.seats
        if seat.stand_in
    ]
    return [started, *stand_ins]


def host_passes_at(table: Table, moment: Moment) -> float | None:
    """When the host's duties go to a player who is here, if things stay as they are."""
    since = moment.away_since(table.host) if table.host else 0
    if since is None or not _heir(table, moment):
        return None
    return since + _HOST_AWAY * moment.patience


def pass_host(table: Table, moment: Moment) -> list[c.Change]:
    heir = _heir(table, moment)
    due = reached(host_passes_at(table, moment), moment)
    return [c.HostChanged(heir.id)] if heir and due else []


def _heir(table: Table, moment: Moment) -> Member | None:
    return next((member for member in table.lineup if member.id in moment.present), None)
