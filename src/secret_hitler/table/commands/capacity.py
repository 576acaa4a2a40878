"""Bounds a table's log without ever leaving a game stuck."""

from collections.abc import Sequence

from ...engine.events import Voted
from .. import limits
from ..errors import Refused
from ..model import changes as c
from ..model.table import Table


def check_room(table: Table, changes: Sequence[c.Change]) -> None:
    if table.seq >= limits.ENTRIES and not _winds_down(table, changes[0]):
        raise Refused("too_large", "This table's record is full; finish the game and open another.")


def _winds_down(table: Table, change: c.Change) -> bool:
    """Whether this brings the table nearer its end, and so cannot be repeated for ever."""
    match change:
        case c.Played(events=(Voted(seat=seat),)):
            return seat in table.game().history.state.pending
        case c.Paused():
            return not change.paused and table.game().paused_at is not None
        case c.BotStoodIn():
            return not table.game().seats[change.seat].stand_in
        case c.Erased():
            return bool(table.members[change.member].spoke_as)
    return isinstance(change, c.Played | c.TimedOut | c.TimeGivenBack | c.Departed | c.Closed)
