"""Optional profiles, their records and the leaderboard."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from ..engine.roles import has_won
from ..protocol.http import PastGame, Profile, Standing, Tally
from ..table.model.table import replay_path
from . import rating
from .database import Database
from .schema import chat, games, profiles, results

LEADERS = 100


class Holder(NamedTuple):
    id: str
    name: str
    barred: bool


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, id: str, recovery: str, name: str) -> None:
        fresh = {"barred": False, "rated_games": 0, **rating.NEWCOMER._asdict()}
        await self._database.write(
            insert(profiles).values(id=id, recovery=recovery, name=name, **fresh)
        )

    async def recover(self, recovery: str) -> Holder | None:
        query = select(profiles.c.id, profiles.c.name, profiles.c.barred)
        rows = await self._database.read(query.where(profiles.c.recovery == recovery))
        return Holder(*rows[0]) if rows else None

    async def record(self, id: str) -> Profile | None:
        rows = await self._database.read(select(profiles).where(profiles.c.id == id))
        if not rows:
            return None
        row, past = rows[0], await self._past_games(id)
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

    async def leaderboard(self) -> list[Standing]:
        query = (
            select(profiles)
            .where(profiles.c.rated_games > 0, ~profiles.c.barred)
            .order_by((profiles.c.mu - rating.CAUTION * profiles.c.sigma).desc(), profiles.c.id)
            .limit(LEADERS)
        )
        return [
            Standing(
                row.id, row.name, rating.shown(rating.Skill(row.mu, row.sigma)), row.rated_games
            )
            for row in await self._database.read(query)
        ]

    async def bar(self, id: str, barred: bool) -> bool:
        """False if there is no such profile."""
        async with self._database.transaction() as connection:
            change = update(profiles).where(profiles.c.id == id).values(barred=barred)
            return (await connection.execute(change)).rowcount == 1

    async def delete(self, id: str) -> None:
        async with self._database.transaction() as connection:
            await self._database.serialize(connection, "records")
            await connection.execute(delete(chat).where(chat.c.profile == id))
            await connection.execute(delete(results).where(results.c.profile == id))
            await connection.execute(delete(profiles).where(profiles.c.id == id))

    async def _past_games(self, id: str) -> list[PastGame]:
        query = (
            select(*(column for column in games.c if column is not games.c.file), results.c.role)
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
            for row in await self._database.read(query)
        ]
