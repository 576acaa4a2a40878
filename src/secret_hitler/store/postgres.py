"""PostgreSQL: any number of serving processes."""

import asyncio
import zlib
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from urllib.parse import urlsplit

import asyncpg
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from .database import TIMEOUT_SECONDS, Database, LogRow, outages
from .errors import Unavailable

_CHANNEL = "secret_hitler"
_NEWS_PER_NOTIFY = 300  # a payload holds 8,000 bytes
_INSERT = """
    INSERT INTO log
    SELECT * FROM unnest($1::text[], $2::int[], $3::float8[], $4::int[], $5::text[]) ORDER BY 1
    ON CONFLICT DO NOTHING RETURNING code
"""  # In order, so that two processes' batches cannot deadlock.


class Postgres(Database):
    shared = True

    def __init__(self, url: str) -> None:
        self._url = url
        parts = urlsplit(url)
        self.name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            pool_size=6,
            max_overflow=0,
            pool_timeout=2 * TIMEOUT_SECONDS,
            hide_parameters=True,
        )
        self._appender: asyncpg.Connection | None = None
        self._news: set[str] = set()
        self._has_news = asyncio.Event()
        self._messenger: asyncio.Task[None] | None = None

    async def insert_log(self, rows: Sequence[LogRow]) -> set[str]:
        with outages():
            if self._appender is None or self._appender.is_closed():
                self._appender = await self._connect()
            try:
                inserted = await self._appender.fetch(_INSERT, *zip(*rows, strict=True))
            except BaseException:
                self._appender.terminate()
                raise
        return {row[0] for row in inserted}

    async def serialize(self, connection: AsyncConnection, job: str) -> None:
        key = zlib.crc32(f"{_CHANNEL} {job}".encode()) >> 1
        await connection.execute(select(func.pg_advisory_xact_lock(key)))

    def begin_serving(self) -> None:
        """Any number may."""

    def announce(self, news: str) -> None:
        self._news.add(news)
        self._has_news.set()

    def listen(self, hear: Callable[[str], None]) -> None:
        self._messenger = asyncio.create_task(self._carry_news(hear))

    async def close(self) -> None:
        if self._messenger:
            self._messenger.cancel()
            await asyncio.wait([self._messenger])
        if self._appender:
            self._appender.terminate()
        await self.engine.dispose()

    def _begin(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self.engine.begin()

    async def _connect(self) -> asyncpg.Connection:
        return await asyncpg.connect(
            self._url, timeout=TIMEOUT_SECONDS, command_timeout=2 * TIMEOUT_SECONDS
        )

    async def _carry_news(self, hear: Callable[[str], None]) -> None:
        while True:
            with suppress(Unavailable), outages():
                connection = await self._connect()
                try:
                    await self._exchange(connection, hear)
                finally:
                    connection.terminate()
            self._news.clear()  # the others' polling covers the gap
            await asyncio.sleep(0.5)

    async def _exchange(self, connection: asyncpg.Connection, hear: Callable[[str], None]) -> None:
        own = connection.get_server_pid()

        def notified(_connection: object, sender: int, _channel: str, payload: str) -> None:
            if sender != own:
                for news in payload.split():
                    hear(news)

        await connection.add_listener(_CHANNEL, notified)
        connection.add_termination_listener(lambda _: self._has_news.set())
        # NOTIFY takes a global lock, so it is sent after the commits, for many at once.
        while not connection.is_closed():
            await self._has_news.wait()
            self._has_news.clear()
            while self._news:
                batch = [self._news.pop() for _ in range(min(len(self._news), _NEWS_PER_NOTIFY))]
                await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, " ".join(batch))
