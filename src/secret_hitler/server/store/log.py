"""The tables' logs, and the chat that is kept beside them."""

import asyncio
from collections.abc import Sequence
from functools import partial
from time import perf_counter
from typing import Any

from sqlalchemy import Connection, and_, bindparam, delete, insert, select

from ...host.log import Conflict, FinishedGame, LogGap, StoredSpeech
from ...table.model.changes import Closed, Entry, Erased, Receipt, Spoke
from ...table.model.club_game import ClubGame
from ..metrics import COMMITS, GAMES
from . import archive, clubs
from .batching import Batcher
from .database import Database
from .rows import entry_of, log_row, speech_json, speech_of, to_json
from .schema import chat, log, profiles, tables

_LONG = 300
_AboutChat = Spoke | Erased | Closed
_SAME_ENTRY = and_(chat.c.code == log.c.code, chat.c.seq == log.c.seq)
_ENTRIES = (
    select(log.c.seq, log.c.at, log.c.format, log.c.body, chat.c.speech)
    .outerjoin_from(log, chat, _SAME_ENTRY)
    .where(log.c.code == bindparam("code"), log.c.seq > bindparam("after"))
    .order_by(log.c.seq)
)
_SAID = (
    select(chat.c.code, log.c.at, chat.c.speech)
    .join_from(chat, log, _SAME_ENTRY)
    .order_by(log.c.at, log.c.seq)
)
# A profile may have been deleted since its owner sat down.
_SAY = insert(chat).values(
    profile=select(profiles.c.id).where(profiles.c.id == bindparam("under")).scalar_subquery()
)


class Log:
    """A `host.log.Log` in a database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._batcher = Batcher(database)
        self.shared = database.shared

    async def create(self, code: str, first: Entry) -> None:
        def write(connection: Connection) -> None:
            self._insert(connection, code, first)
            connection.execute(insert(tables).values(code=code))

        await self._database.run(write)

    async def append(
        self,
        code: str,
        entry: Entry,
        *,
        profile: str | None = None,
        finished: FinishedGame | None = None,
        for_club: ClubGame | None = None,
    ) -> None:
        def write(connection: Connection) -> None:
            self._insert(connection, code, entry)
            for change in about_chat:
                _write_chat(connection, code, entry.seq, change, profile)
            if finished:
                archive.file(self._database, connection, code, finished)
            if for_club:
                clubs.file(connection, for_club)

        began = perf_counter()
        about_chat = [change for change in entry.changes if isinstance(change, _AboutChat)]
        if about_chat or finished or for_club:
            await self._database.run(write)
        else:
            await self._batcher.insert(log_row(code, entry))
        COMMITS.observe(perf_counter() - began)
        if finished:
            GAMES.labels(finished.outcome.reason).inc()
        self._database.announce(f"{code}:{entry.seq}")

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        rows = await self._database.read(_ENTRIES, code=code, after=after)
        decode = partial(_entries, code, after, rows)
        # Decoding a long log would hold up every other table.
        return await asyncio.to_thread(decode) if len(rows) > _LONG else decode()

    async def holds(self, code: str, receipt: Receipt) -> bool:
        ending = f'"receipt":{to_json(receipt)}}}'
        rows = select(log.c.body).where(log.c.code == code)
        found = await self._database.read(rows.where(log.c.body.endswith(ending, autoescape=True)))
        return any(body.endswith(ending) for (body,) in found)  # SQLite's LIKE ignores case

    async def said_by(self, code: str, member: int) -> list[StoredSpeech]:
        query = _SAID.where(chat.c.code == code, chat.c.member == member)
        return _said(await self._database.read(query))

    async def said_under(self, profile: str) -> list[StoredSpeech]:
        return _said(await self._database.read(_SAID.where(chat.c.profile == profile)))

    async def speakers_under(self, profile: str) -> list[tuple[str, int]]:
        """The table and member of everything said under a profile."""
        query = select(chat.c.code, chat.c.member).where(chat.c.profile == profile).distinct()
        return [(code, member) for code, member in await self._database.read(query)]

    async def close(self) -> None:
        await self._batcher.close()

    def _insert(self, connection: Connection, code: str, entry: Entry) -> None:
        if not self._database.insert_log([log_row(code, entry)], connection):
            raise Conflict


def _entries(code: str, after: int, rows: Sequence[Sequence[Any]]) -> list[Entry]:
    for seq, row in enumerate(rows, after + 1):
        if row[0] != seq:
            raise LogGap(f"The log of table {code} has a gap: entry {seq} is missing.")
    return [entry_of(*row) for row in rows]


def _write_chat(
    connection: Connection, code: str, seq: int, change: _AboutChat, profile: str | None
) -> None:
    if isinstance(change, Spoke):
        speech = speech_json(change.speech)
        line = {"code": code, "seq": seq, "member": change.owner, "speech": speech}
        connection.execute(_SAY, line | {"under": profile})
    else:
        # Nobody can ask a closed table to erase their chat, so all of it goes.
        whose = [chat.c.member == change.member] if isinstance(change, Erased) else []
        connection.execute(delete(chat).where(chat.c.code == code, *whose))


def _said(rows: Sequence[Sequence[Any]]) -> list[StoredSpeech]:
    return [StoredSpeech(code, at, speech_of(stored)) for code, at, stored in rows]
