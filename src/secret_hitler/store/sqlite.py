"""SQLite: one file, one serving process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiosqlite
from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from .database import TIMEOUT_SECONDS, Database, LogRow, outages
from .errors import Unavailable, Unusable


class Sqlite(Database):
    shared = False

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path
        self.engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(path)),
            async_creator=self._connect,
            pool_size=4,
            max_overflow=0,
            hide_parameters=True,
        )
        # SQLite makes a second writer sleep and poll; a queue is quicker.
        self._writing = asyncio.Lock()
        self._serving: sqlite3.Connection | None = None
        self._appender: aiosqlite.Connection | None = None

    async def migrate(self) -> None:
        with outages():
            await asyncio.to_thread(self._create)
        await super().migrate()

    async def insert_log(self, rows: Sequence[LogRow]) -> set[str]:
        values = ",".join(["(?,?,?,?,?)"] * len(rows))
        sql = f"INSERT INTO log VALUES {values} ON CONFLICT DO NOTHING"
        with outages():
            async with self._writing:
                if self._appender is None:
                    self._appender = await self._connect()
                # RETURNING builds a temporary table, which a lone row can do without.
                if len(rows) == 1:
                    cursor = await self._appender.execute(sql, rows[0])
                    return {rows[0].code} if cursor.rowcount else set()
                fields = [field for row in rows for field in row]
                inserted = await self._appender.execute_fetchall(f"{sql} RETURNING code", fields)
        return {row[0] for row in inserted}

    async def serialize(self, connection: AsyncConnection, job: str) -> None:
        """Every transaction already has the database to itself."""

    def begin_serving(self) -> None:
        # Two servers would each take the other's players for absent. The lock is SQLite's own, on
        # an empty file, so it works on every system and goes when the process does.
        try:
            self._serving = sqlite3.connect(f"{self._path.resolve()}-server", timeout=2)
            self._serving.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another server is using it; pick another with --database" if busy else error
            raise Unusable(str(cause)) from None

    def announce(self, news: str) -> None:
        """No other process serves this file."""

    def listen(self, hear: Callable[[str], None]) -> None:
        """An operator's command is found by polling."""

    async def close(self) -> None:
        if self._appender:
            await self._appender.close()
        await self.engine.dispose()
        if self._serving:
            self._serving.close()

    @asynccontextmanager
    async def _begin(self) -> AsyncIterator[AsyncConnection]:
        try:
            await asyncio.wait_for(self._writing.acquire(), 2 * TIMEOUT_SECONDS)
        except TimeoutError:
            raise Unavailable("database is locked") from None
        try:
            async with self.engine.begin() as connection:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._writing.release()

    def _create(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds the roles of running games, so it is its owner's alone.
        if not self._path.exists():
            self._path.touch(mode=0o600)
        with closing(sqlite3.connect(self._path, timeout=TIMEOUT_SECONDS)) as connection:
            _use_wal(connection)
            # A write finds a read-only file now, rather than at the first move.
            connection.execute("PRAGMA user_version = 0")

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(
            self._path, timeout=TIMEOUT_SECONDS, isolation_level=None
        )
        await connection.execute_fetchall("PRAGMA synchronous = FULL")
        # Erased chat should leave the file, not only the index.
        await connection.execute_fetchall("PRAGMA secure_delete = ON")
        return connection


def _use_wal(connection: sqlite3.Connection) -> None:
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        # Changing the mode does not wait for a lock; whoever holds it is making the same change.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
