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
    evening: int
    code: str
    id: str
    at: float
    first: bool  # the table had finished no other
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

    def seat_of(player: Member | None) -> ClubSeat:
        if player is None or player.bot:
            return ClubSeat(bot=True)
        seated = tie.members[player.id] if player.id < len(tie.members) else None
        return ClubSeat(seated, player.profile, player.name if player.shares_with else None)

    return ClubGame(
        club=tie.club,
        evening=tie.evening,
        code=table.code,
        id=f"{tie.evening}-{table.code}-{table.games}",
        at=at,
        first=not any(person.games for person in table.scored),
        outcome=outcome,
        seats=tuple(map(seat_of, players)),
        nominations=tuple((r.president, r.chancellor) for r in rounds if r.chancellor is not None),
        replay=table.match.replay if table.match else None,
    )
