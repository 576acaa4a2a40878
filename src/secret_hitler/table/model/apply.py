"""Applies a durable entry to a table. It never validates."""

from typing import assert_never

from .. import limits
from . import box_play, membership, playing, posting
from . import changes as c
from .authors import author_of
from .member import Transfer
from .table import Table


def apply(table: Table, entry: c.Entry) -> None:
    person, group = author_of(table, entry.changes)
    if person:
        person.spending.add(entry.at)
    if group != "players":
        table.spending[group].add(entry.at)
    for change in entry.changes:
        _apply(table, change, entry.at)
    if entry.receipt:
        table.members[entry.receipt.member].has_acted = True
        table.receipts.add(entry.receipt)
    table.seq, table.touched_at = entry.seq, entry.at


def _apply(table: Table, change: c.Change, at: float) -> None:
    members = table.members
    match change:
        case c.Played():
            playing.play(table, change, at)
        case c.Spoke():
            posting.speak(table, change)
        case c.Joined():
            membership.join(table, change, at)
        case c.Departed():
            membership.depart(table, members[change.member], change)
        case c.Sat():
            membership.line_up(table, members[change.member], change.seated)
        case c.PortraitChanged():
            members[change.member].portrait = change.portrait
        case c.Renamed():
            membership.rename(table, members[change.member], change.name)
        case c.ProfileChanged():
            members[change.member].profile = change.profile
            membership.recognise(table, members[change.member])
        case c.Muted():
            posting.mute(table, change)
        case c.Arranged():
            table.lineup = [members[member] for member in change.order]
            table.order = [member for member in table.lineup if member in table.order]
        case c.Configured():
            if table.match and change.options.turn_seconds != table.options.turn_seconds:
                playing.restart_clock(table.match, at)
            table.options = change.options
            table.was_listed |= change.options.listed
            table.was_slow |= change.options.slow
        case c.ScreensKept():
            table.kept_screens = frozenset(change.screens)
        case c.HostChanged():
            table.host = None if change.member is None else members[change.member]
            # The heir follows the lobby's order, so naming their alias would unmask it.
            if table.host and table.seq and not table.masked:
                posting.notice(table, "new_host", table.host)
        case c.Started():
            playing.start(table, change, at)
        case c.ReturnedToLobby():
            table.match = table.recording = None
            table.epoch += 1
        case c.BoxBegan():
            box_play.begin(table, change)
        case c.Recorded():
            box_play.record(table, change)
        case c.TimedOut():
            playing.time_out(table, change.seat)
        case c.TimeGivenBack():
            table.game().asked_at += change.seconds
            table.game().repaid_at = at
        case c.Paused():
            playing.pause(table, change, at)
        case c.Nudged():
            playing.nudge(table, change, at)
        case c.RedealVoted():
            votes = table.game().redeal_votes
            (votes.add if change.agree else votes.discard)(change.member)
        case c.Volunteered():
            members[change.member].volunteer = change.willing
        case c.BotStoodIn():
            playing.stand_in(table, change)
        case c.Reclaimed():
            playing.reclaim(table, change, at)
        case c.Consented():
            playing.consent(table, change, at)
        case c.TookOver():
            playing.take_over(table, change, at)
        case c.Erased():
            posting.erase(table, members[change.member])
        case c.TransferOffered():
            members[change.member].transfer = Transfer(
                change.transfer, at + limits.TRANSFER_SECONDS, change.salt
            )
        case c.TokenReplaced():
            membership.move_device(table, members[change.member], change)
        case c.OpenedForClub():
            table.club = change
        case c.Closed():
            table.closed = True
        case _:
            assert_never(change)
