"""Opens a database by its URL, and hands out the parts of the store."""

import re
import secrets
from pathlib import Path

from sqlalchemy import select

from . import archive
from .database import Database
from .directory import Directory
from .errors import Unavailable, Unusable
from .leases import Leases
from .log import Log
from .postgres import Postgres
from .profiles import Profiles
from .sqlite import Sqlite

_URL = re.compile(r"(sqlite|postgres(?:ql)?)(?:\+\w+)?://(.*)", re.DOTALL)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.log = Log(database)
        self.leases = Leases(database, secrets.token_hex(8))
        self.directory = Directory(database)
        self.profiles = Profiles(database)

    @classmethod
    async def open(cls, url: str, *, serving: bool = False) -> "Store":
        """Migrates the database if need be. Raises `Unusable`, with one line for people."""
        database = _database(url)
        try:
            await database.migrate()
            if serving:
                database.begin_serving()
        except (Unavailable, Unusable, ValueError) as error:
            await database.close()
            raise Unusable(f"Cannot use the database {database.name}: {error}") from None
        return cls(database)

    async def game_file(self, id: str) -> bytes | None:
        return await archive.game_file(self.database, id)

    async def ping(self) -> None:
        await self.database.read(select(1))

    async def close(self) -> None:
        await self.log.drain()
        await self.database.close()


def _database(url: str) -> Database:
    if match := _URL.fullmatch(url):
        kind, rest = match.groups()
        if kind != "sqlite":
            try:
                return Postgres(f"postgresql://{rest}")
            except ValueError:
                raise Unusable("The PostgreSQL URL is malformed.") from None
        if rest in ("", "/", "/:memory:"):
            raise Unusable("The SQLite URL needs a file, since games must outlive the process.")
        if rest.startswith("/"):
            return Sqlite(Path(rest[1:]).expanduser().absolute())
    raise Unusable(
        "A database URL is sqlite:///relative/path, sqlite:////absolute/path or "
        "postgresql://user:password@host/name."
    )
