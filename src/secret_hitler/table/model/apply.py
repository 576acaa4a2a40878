"""Applies a durable entry to a table. It never validates."""

from typing import assert_never

from ...engine.history import History
from ...engine.roles import has_won
from ...talk.phrases import Remark
from .. import limits
from . import changes as c
from .lines import Line, Message, Notice, NoticeKind
from .match import Match, Seat
from .member import Member, Transfer
from .table import Farewell, Table, replay_path


def apply(table: Table, entry: c.Entry) -> None:
    for change in entry.changes:
        _apply(table, change, entry.at)
    if entry.receipt:
        table.members[entry.receipt.member].answered.add(entry.receipt.command)
    table.seq, table.touched_at = entry.seq, entry.at


def _apply(table: Table, change: c.Change, at: float) -> None:
    members = table.members
    match change:
        case c.Played():
            _play(table, table.game(), change, at)
        case c.Spoke():
            if change.speech:
                _speak(table, members[change.member], change.speech)
        case c.Joined():
            _join(table, change, at)
        case c.Departed():
            _depart(table, members[change.member], change)
        case c.Sat():
            _line_up(table, members[change.member], change.seated)
        case c.PortraitChanged():
            members[change.member].portrait = change.portrait
        case c.Arranged():
            table.lineup = [members[member] for member in change.order]
        case c.Configured():
            if table.match and change.options.turn_seconds != table.options.turn_seconds:
                _restart_clock(table.match, at)
            table.options = change.options
        case c.HostChanged():
            table.host = None if change.member is None else members[change.member]
            # The heir follows the lobby's order, so naming their alias would unmask it.
            if table.host and table.seq and not table.masked:
                _notice(table, "new_host", table.host)
        case c.Started():
            _start(table, change, at)
        case c.ReturnedToLobby():
            table.match = None
            table.epoch += 1
        case c.TimedOut():
            _notice(table, "timed_out", table.game().seats[change.seat].holder)
        case c.TimeGivenBack():
            table.game().asked_at += change.seconds
            table.game().repaid_at = at
        case c.Paused():
            match = table.game()
            match.asked_at = at - match.waited(at)
            match.paused_at = at if change.paused else None
            _notice(table, "paused" if change.paused else "resumed", members[change.member])
        case c.RedealVoted():
            votes = table.game().redeal_votes
            (votes.add if change.agree else votes.discard)(change.member)
        case c.Volunteered():
            members[change.member].volunteer = change.willing
        case c.BotStoodIn():
            _stand_in(table, table.game(), change)
        case c.Reclaimed():
            _reclaim(table, table.game(), change, at)
        case c.TookOver():
            _take_over(table, table.game(), change, at)
        case c.Erased():
            _erase(table, members[change.member])
        case c.TransferOffered():
            members[change.member].transfer = Transfer(
                change.transfer, at + limits.TRANSFER_SECONDS
            )
        case c.TokenReplaced():
            _move_device(table, members[change.member], change)
        case c.Closed():
            table.closed = True
        case _:
            assert_never(change)


def _join(table: Table, joined: c.Joined, at: float) -> None:
    member = Member(
        joined.member, joined.name, joined.bot, joined.token, joined.profile, joined.device, at
    )
    table.members[member.id] = member
    table.active_members.append(member)
    _line_up(table, member, joined.seated)
    if not member.bot:
        _notice(table, "joined" if joined.seated else "watching", member)


def _depart(table: Table, member: Member, departed: c.Departed) -> None:
    farewell: Farewell = "left" if departed.how == "left" else "removed"
    if not member.bot:
        _notice(table, "left" if departed.how == "left" else "removed", member)
    table.active_members.remove(member)
    _line_up(table, member, False)
    _revoke(table, member, farewell)
    if departed.how == "barred":
        table.barred |= member.fingerprints()


def _move_device(table: Table, member: Member, change: c.TokenReplaced) -> None:
    transfer = member.transfer
    _revoke(table, member, "moved")
    member.token = change.token
    if transfer and change.device:
        seats = table.running.seats_held(member) if table.running else set()
        member.device, member.transfer = change.device, transfer
        transfer.used_by = change.device
        for seat in seats:
            table.game().held.add((change.device, seat))


def _revoke(table: Table, member: Member, farewell: Farewell) -> None:
    if member.token:
        table.farewells[member.token] = farewell
    member.token = member.transfer = None


def _line_up(table: Table, member: Member, seated: bool) -> None:
    if not seated and member in table.lineup:
        table.lineup.remove(member)
    elif seated and member not in table.lineup:
        if not (table.running and table.running.seat_of(member) is not None):
            member.portrait = table.free_portrait(member.id)
        table.lineup.append(member)


def _start(table: Table, started: c.Started, at: float) -> None:
    _notice(table, "redealt" if table.running else "started")
    players = [table.members[member] for member in started.members]
    aliases = started.aliases or (None,) * len(players)
    seats = [Seat(player, player, alias) for player, alias in zip(players, aliases, strict=True)]
    table.match = Match(History(started.dealt), seats, started.replay, started.rated, at)
    table.match.held = {
        (mark, n) for n, player in enumerate(players) for mark in player.fingerprints()
    }
    table.games += 1
    table.epoch += 1
    for member in table.active_members:
        member.volunteer = False


def _play(table: Table, match: Match, played: c.Played, at: float) -> None:
    decision = match.decision()
    match.history.apply(played.events)
    if match.decision() != decision:
        _restart_clock(match, at)
    if outcome := match.history.state.outcome:
        table.last_replay = replay_path(match.replay)
        for seat, role in zip(match.seats, outcome.roles, strict=True):
            seat.dealt_to.games += 1
            seat.dealt_to.wins += has_won(role, outcome.reason)


def _restart_clock(match: Match, at: float) -> None:
    match.asked_at = at if match.paused_at is None else match.paused_at


def _stand_in(table: Table, match: Match, change: c.BotStoodIn) -> None:
    seat = match.seats[change.seat]
    if not seat.stand_in:
        seat.seen_in_person = match.history.sightings(change.seat)
        _change_voters(match)
        _notice(table, "bot_stands_in", seat.holder)
    seat.stand_in, seat.given_up = True, change.given_up
    if change.given_up:
        _line_up(table, seat.holder, False)


def _reclaim(table: Table, match: Match, change: c.Reclaimed, at: float) -> None:
    seat = match.seats[change.seat]
    seat.stand_in, seat.given_up, seat.reclaimed_at = False, False, at
    _change_voters(match)
    _line_up(table, seat.holder, True)
    _notice(table, "reclaimed", seat.holder)


def _change_voters(match: Match) -> None:
    # Dropping one vote beside a named notice would show whose it was.
    match.redeal_votes.clear()


def _take_over(table: Table, match: Match, change: c.TookOver, at: float) -> None:
    seat, newcomer = match.seats[change.seat], table.members[change.member]
    _add_line(table, Notice("took_over", newcomer.name, table.public_identity(seat.holder)[1]))
    if seat.holder in table.lineup:
        table.lineup[table.lineup.index(seat.holder)] = newcomer
    else:
        table.lineup.append(newcomer)
    _change_voters(match)
    newcomer.portrait, newcomer.volunteer = seat.holder.portrait, False
    seat.holder, seat.stand_in, seat.given_up = newcomer, False, False
    match.held |= {(mark, change.seat) for mark in newcomer.fingerprints()}
    if match.history.state.pending == (change.seat,):
        _restart_clock(match, at)


def _speak(table: Table, member: Member, speech: c.Speech) -> None:
    match = table.running
    seat = table.match.seat_of(member) if table.match else None
    round = match.history.state.round if match else None
    if match and round and seat is not None and speech.phrase:
        match.remarks += (Remark(seat, round, speech.phrase),)
    number, name = table.public_identity(member)
    member.spoke_as.add(number)
    gallery = match is not None and seat is None
    said = Message(number, name, seat, table.games, round, speech.text, speech.phrase, gallery)
    _add_line(table, said)


def _erase(table: Table, member: Member) -> None:
    table.lines = [
        line
        for line in table.lines
        if isinstance(line, Notice) or line.member not in member.spoke_as
    ]
    member.spoke_as.clear()
    table.epoch += 1


def _notice(table: Table, kind: NoticeKind, member: Member | None = None) -> None:
    _add_line(table, Notice(kind, table.public_identity(member)[1] if member else None))


def _add_line(table: Table, line: Line) -> None:
    table.lines.append(line)
    if len(table.lines) > limits.CHAT_KEPT:
        del table.lines[0]
        table.lines_dropped += 1
