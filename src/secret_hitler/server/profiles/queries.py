"""A profile's record, and the leaderboard."""

from collections import Counter

from sqlalchemy import select

from ...engine.roles import has_won
from ...host.protocol.http import PastGame, Profile, Standing, Tally
from ...table.model.table import replay_path
from ..store import rating
from ..store.database import Database
from ..store.schema import games, profiles, results

_LEADERS = 100


async def record(database: Database, id: str) -> Profile | None:
    rows = await database.read(select(profiles).where(profiles.c.id == id))
    if not rows:
        return None
    row, past = rows[0], await _past_games(database, id)
    played = Counter((game.role, game.players) for game in past)
    won = Counter((game.role, game.players) for game in past if game.won)
    return Profile(
        id=id,
        name=row.name,
        rating=rating.shown(rating.Skill(row.mu, row.sigma)) if row.rated_games else None,
        rated_games=row.rated_games,
        tallies=[Tally(*kind, played[kind], won[kind]) for kind in sorted(played)],
        games=past,
    )


async def leaderboard(database: Database) -> list[Standing]:
    query = (
        select(profiles)
        .where(profiles.c.rated_games > 0, ~profiles.c.barred)
        .order_by((profiles.c.mu - rating.CAUTION * profiles.c.sigma).desc(), profiles.c.id)
        .limit(_LEADERS)
    )
    return [
        Standing(row.id, row.name, rating.shown(rating.Skill(row.mu, row.sigma)), row.rated_games)
        for row in await database.read(query)
    ]


async def _past_games(database: Database, id: str) -> list[PastGame]:
    query = (
        select(*(one for one in games.c if one.name not in ("file", "reports")), results.c.role)
        .join_from(results, games, results.c.game == games.c.id)
        .where(results.c.profile == id)
        .order_by(games.c.finished_at.desc())
    )
    return [
        PastGame(
            replay=replay_path(row.id),
            finished_at=row.finished_at,
            players=row.players,
            role=row.role,
            winner=row.winner,
            reason=row.reason,
            won=has_won(row.role, row.reason),
            rated=row.rated,
        )
        for row in await database.read(query)
    ]
