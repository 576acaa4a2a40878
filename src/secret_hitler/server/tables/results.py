"""What the store keeps about a table besides its log: its listing and its finished games."""

from ...engine.events import Ended
from ...engine.history import History
from ...formats.gamefile import write_game
from ...protocol.http import Listing
from ...store.archive import FinishedGame
from ...table.model.changes import Entry, Played
from ...table.model.table import Table
from ...table.views.build_views import seated


def listing(table: Table) -> Listing:
    bots = sum(member.bot is not None for member in seated(table))
    options = table.options
    return Listing(
        code=table.code,
        # The list must not tell who is behind an alias, nor which alias hosts.
        host=table.host.name if table.host and not table.masked else "",
        stage=table.stage,
        people=len(seated(table)) - bots,
        bots=bots,
        preset=options.preset,
        anonymous=options.anonymous,
        rated=options.rated,
        turn_seconds=options.turn_seconds,
    )


def public_listing(table: Table) -> Listing | None:
    return listing(table) if table.options.listed and not table.closed else None


def finished_by(table: Table, entry: Entry) -> FinishedGame | None:
    """The game that this entry, not yet applied, would end."""
    played = entry.changes[-1]
    if not isinstance(played, Played) or not isinstance(ended := played.events[-1], Ended):
        return None
    match = table.game()
    whole = History(match.history.dealt)
    whole.apply([*match.history.log[1:], *played.events])
    return FinishedGame(
        id=match.replay,
        at=entry.at,
        preset=table.options.preset,
        rated=match.rated,
        outcome=ended.outcome,
        profiles=tuple(seat.dealt_to.profile for seat in match.seats),
        file=write_game(whole, match.replay, tuple(seat.holder.name for seat in match.seats)),
    )
