"""Bounds a log, without leaving a game stuck or letting visitors spend the players' share."""

from collections.abc import Sequence

from ...engine.events import Voted
from .. import limits
from ..errors import Refused
from ..model import changes as c
from ..model.authors import author_of
from ..model.table import Table


def check_room(table: Table, changes: Sequence[c.Change], now: float) -> None:
    if _winds_down(table, changes):
        return
    person, group = author_of(table, changes)
    if person and person.spending.in_hour_of(now) >= limits.PERSON_ENTRIES_PER_HOUR:
        raise Refused("too_large", "You have done too much at this table for one hour.")
    if group != "players":
        spent = table.spending[group]
        if spent.total >= limits.VISITOR_ENTRIES:
            raise Refused("too_large", f"This table takes no more from {group}; open another.")
        if spent.in_hour_of(now) >= limits.VISITOR_ENTRIES_PER_HOUR:
            raise Refused("too_large", f"This table takes no more from {group} this hour.")
        return
    by_players = table.seq - sum(spent.total for spent in table.spending.values())
    if by_players >= limits.ENTRIES and not isinstance(changes[0], c.Reclaimed):
        raise Refused("too_large", "This table's record is full; finish the game and open another.")


def _winds_down(table: Table, changes: Sequence[c.Change]) -> bool:
    """Whether this brings the table nearer its end, and so cannot be repeated for ever."""
    match change := changes[0]:
        case c.Played(events=(Voted(seat=seat),)):
            return seat in table.game().history.state.pending
        case c.Paused():
            return not change.paused
        case c.BotStoodIn():
            return not table.game().seats[change.seat].stand_in
        case c.Departed():
            return not any(isinstance(later, c.Joined) for later in changes)
        case c.ProfileChanged():
            return change.profile is None
    return isinstance(change, c.Played | c.TimedOut | c.TimeGivenBack | c.Erased | c.Closed)
