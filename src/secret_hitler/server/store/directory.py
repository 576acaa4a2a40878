"""All the tables: which are listed, which exist, and which have been abandoned."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, func, or_, select, update

from .database import Database
from .leases import WITH_DRIVER
from .schema import chat, log, presence, processes, subscriptions, tables

_MOST_LISTED = 200
_AT_ONCE = 200
_OF_A_TABLE = (tables, log, chat, presence, subscriptions)
_LAST_ACTIVE = (
    select(log.c.at)
    .where(log.c.code == tables.c.code)
    .order_by(log.c.seq.desc())
    .limit(1)
    .scalar_subquery()
)
_DUE = (
    select(tables.c.code)
    .select_from(WITH_DRIVER)
    .where(tables.c.due_at <= bindparam("now"))
    .where(func.coalesce(processes.c.expires_at, 0) < bindparam("now"))
    .limit(_AT_ONCE)
)


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def publish(self, code: str, listing: str | None) -> None:
        """The listing is kept as it is given."""
        await self._database.write(
            update(tables)
            .where(tables.c.code == code, tables.c.listing.is_distinct_from(listing))
            .values(listing=listing)
        )

    async def listed(self, now: float, me: str) -> list[str]:
        """Only tables that some process has in memory: nobody is waiting at the others."""
        query = (
            select(tables.c.listing)
            .select_from(WITH_DRIVER)
            .where(tables.c.listing.is_not(None))
            .where(or_(processes.c.expires_at > now, tables.c.driver == me))
            .order_by(_LAST_ACTIVE.desc())
            .limit(_MOST_LISTED)
        )
        return [row.listing for row in await self._database.read(query)]

    async def wake_at(self, code: str, at: float | None) -> None:
        await self._database.write(update(tables).where(tables.c.code == code).values(due_at=at))

    async def due(self, now: float) -> list[str]:
        """The tables whose time has come, and which no process drives."""
        return [row.code for row in await self._database.read(_DUE, now=now)]

    async def codes(self, most: int) -> list[str]:
        """The most recently active first."""
        query = select(tables.c.code).order_by(_LAST_ACTIVE.desc()).limit(most)
        return [row.code for row in await self._database.read(query)]

    async def with_gaps(self, codes: Collection[str]) -> list[str]:
        """Those of these tables whose log lacks an entry."""
        query = (
            select(log.c.code)
            .where(log.c.code.in_(codes))
            .group_by(log.c.code)
            .having(func.count() != func.max(log.c.seq))
        )
        return [row.code for row in await self._database.read(query)]

    async def expire(self, before: float, now: float) -> int:
        """Deletes the tables, with their chat, that nobody has used since `before`."""
        abandoned = (
            select(tables.c.code)
            .select_from(WITH_DRIVER)
            .where(before > _LAST_ACTIVE, func.coalesce(processes.c.expires_at, 0) < now)
            .limit(_AT_ONCE)
        )
        expired = 0
        while codes := [row.code for row in await self._database.read(abandoned)]:
            await self._database.write(*(delete(t).where(t.c.code.in_(codes)) for t in _OF_A_TABLE))
            expired += len(codes)
        gone = select(processes.c.id).where(processes.c.expires_at < before)
        await self._database.write(
            delete(presence).where(presence.c.process.in_(gone)),
            delete(processes).where(processes.c.expires_at < before),
        )
        return expired
