"""Opens a database by its URL, and hands out the parts of the store."""

import asyncio
import os
import re
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Thread

from ...host.log import Unavailable
from .archive import Archive
from .clubs import Clubs
from .database import Database, outages
from .directory import Directory
from .downtimes import Downtimes
from .errors import Unusable
from .health import Health
from .leases import Leases
from .log import Log
from .profiles import Profiles
from .sqlite import Sqlite
from .subscriptions import Subscriptions

_URL = re.compile(r"(sqlite|postgres(?:ql)?)(?:\+\w+)?://(.*)", re.DOTALL)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.log = Log(database)
        self.archive = Archive(database)
        self.leases = Leases(database, secrets.token_hex(8))
        self.downtimes = Downtimes(database)
        self.directory = Directory(database)
        self.profiles = Profiles(database)
        self.clubs = Clubs(database)
        self.subscriptions = Subscriptions(database)
        self.health = Health(database)

    @classmethod
    async def open(cls, url: str, *, serving: bool = False, create: bool = True) -> "Store":
        """Migrates the database if need be. Raises `Unusable`, with one line for people."""
        database = _database_at(locate(url))
        try:
            with outages(database.fault):
                if serving:
                    await asyncio.to_thread(database.begin_serving)
                await _abandonable(partial(database.migrate, create))
        except (Unavailable, Unusable, ValueError, RuntimeError) as error:
            await asyncio.to_thread(database.close)
            raise Unusable(f"Cannot use the database {database.name}: {error}") from None
        return cls(database)

    async def close(self) -> None:
        await self.log.close()
        await self.health.stop()
        await asyncio.to_thread(self.database.close)


async def _abandonable(work: Callable[[], object]) -> None:
    """In a thread that Ctrl-C need not wait for, as it would for a pool's."""
    done: Future[object] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    Thread(target=run, daemon=True).start()
    await asyncio.wrap_future(done)


def _database_at(place: Path | str) -> Database:
    if isinstance(place, Path):
        return Sqlite(place)
    from .postgres import Postgres  # its driver is slow to load

    return Postgres(place)


def locate(url: str) -> Path | str:
    """A SQLite file, or a PostgreSQL URL."""
    if match := _URL.fullmatch(url.strip()):
        kind, rest = match.groups()
        if kind != "sqlite":
            return f"postgresql://{rest}"
        if rest in ("", "/", "/:memory:"):
            raise Unusable("The SQLite URL needs a file, since games must outlive the process.")
        if rest.startswith("/"):
            return Path(os.path.expanduser(rest[1:])).absolute()
    raise Unusable(
        "A database URL is sqlite:///relative/path, sqlite:////absolute/path or "
        "postgresql://user:password@host/name."
    )
