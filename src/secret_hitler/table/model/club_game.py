"""What a table tells its club of a game."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from ...engine.ledger import Round
from ...engine.terms import Outcome
from .member import Member
from .table import Table


class ClubSeat(Struct, frozen=True):
    member: int | None = None  # their number in the club, if the club seated them
    profile: str | None = None
    sharer: str | None = None  # the name of somebody who was added to a device
    bot: bool = False


class ClubGame(Struct, frozen=True):
    club: str
    season: int
    evening: int
    code: str
    number: int  # of its result at that table, from 1
    at: float
    outcome: Outcome | None  # None once a box's roles are taken back
    seats: tuple[ClubSeat, ...]
    nominations: tuple[tuple[int, int], ...]
    replay: str | None


def club_game(
    table: Table,
    at: float,
    outcome: Outcome | None,
    players: Sequence[Member | None],
    rounds: Iterable[Round],
) -> ClubGame:
    """A player is None if the result of that seat is nobody's."""
    tie = table.club
    assert tie

    def seat_of(seat: int, player: Member | None) -> ClubSeat:
        if player is None or player.bot:
            return ClubSeat(bot=True)
        seated = tie.members[player.id] if player.id < len(tie.members) else None
        profile = table.match.seats[seat].profile if table.match else player.profile  # as dealt
        return ClubSeat(seated, profile, player.name if player.shares_with else None)

    return ClubGame(
        club=tie.club,
        season=tie.season,
        evening=tie.evening,
        code=table.code,
        number=table.results + (table.stage != "ended"),
        at=at,
        outcome=outcome,
        seats=tuple(seat_of(seat, player) for seat, player in enumerate(players)),
        nominations=tuple((r.president, r.chancellor) for r in rounds if r.chancellor is not None),
        replay=table.match.replay if table.match else None,
    )
