"""What is told of a table outside it: its listing, and its finished games."""

from collections.abc import Sequence, Set
from itertools import accumulate

from ...engine.events import Ended
from ...engine.history import History
from ...formats.gamefile import is_move, write_game
from ...formats.holders import Holder
from ...table.box.game import answered
from ...table.commands.ratings import removals
from ...table.model.changes import Entry, Played, Recorded, TimedOut
from ...table.model.club_game import ClubGame, club_game
from ...table.model.match import STAND_IN, Match, Tenure
from ...table.model.playing import tenure_now
from ...table.model.table import Table
from ..log import FinishedGame
from ..protocol.http import Listing


def listing(table: Table) -> Listing:
    bots = sum(member.bot is not None for member in table.seated)
    options = table.options
    return Listing(
        code=table.code,
        # The list must not tell who is behind an alias, nor which alias hosts.
        host=table.host.name if table.host and not (table.masked or table.host.label) else "",
        stage=table.stage,
        people=len(table.seated) - bots,
        bots=bots,
        preset=options.preset,
        anonymous=options.anonymous,
        rated=options.rated,
        turn_seconds=options.turn_seconds,
    )


def public_listing(table: Table, present: Set[int]) -> Listing | None:
    """Only while somebody is there to play with."""
    if not table.options.listed or table.closed or table.options.locked:
        return None
    attended = any(member.id in present for member in (*table.seated, table.host) if member)
    return listing(table) if attended else None


def finished_by(table: Table, entry: Entry) -> FinishedGame | None:
    """The game that this entry, not yet applied, would end."""
    played = entry.changes[-1]
    if not isinstance(played, Played) or not isinstance(ended := played.events[-1], Ended):
        return None
    match = table.game()
    whole = History(match.history.dealt)
    whole.apply([*match.history.log[1:], *played.events])
    seats = range(len(match.seats))
    timed_out = [change.seat for change in entry.changes if isinstance(change, TimedOut)]
    tenures = [*match.tenures, *(tenure_now(match, seat, stand_in=True) for seat in timed_out)]
    names = [match.dealt_to(seat).name for seat in seats]
    return FinishedGame(
        id=match.replay,
        at=entry.at,
        preset=table.options.preset,
        rated=match.rated,
        outcome=ended.outcome,
        profiles=tuple(match.seats[n].profile if match.result_for(n) else None for n in seats),
        file=write_game(whole, match.replay, names, holders_of(match, tenures)),
        removed=removals(match),
    )


def for_club(table: Table, entry: Entry, finished: FinishedGame | None) -> ClubGame | None:
    """The result that this entry, not yet applied, would bring or take back."""
    if finished and (match := table.match):
        tenures = map(match.result_for, range(len(match.seats)))
        players = [tenure.member if tenure else None for tenure in tenures]
        return club_game(table, entry.at, finished.outcome, players, match.history.rounds())
    if isinstance(change := entry.changes[-1], Recorded) and (box := table.recording):
        after = answered(box.game, change.answer) if change.answer else box.states[-2]
        if after.result != box.game.result:
            return club_game(table, entry.at, after.result, box.members, after.rounds)
    return None


def holders_of(match: Match, tenures: Sequence[Tenure]) -> Sequence[Holder]:
    moves = [*accumulate(map(is_move, match.history.log), initial=0)]
    return [
        Holder(
            tenure.seat,
            moves[tenure.since],
            tenure.name,
            tenure.portrait,
            match.seats[tenure.seat].alias,
            STAND_IN if tenure.stand_in else tenure.member.bot,
            tenure.stand_in,
        )
        for tenure in tenures
    ]
