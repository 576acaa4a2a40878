"""The tables that this process has in memory: opening, loading and letting go of them."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from ..store.errors import Conflict, Unavailable
from ..store.leases import LEASE_SECONDS
from ..store.store import Store
from ..table import lobby
from ..table.entries import Entry
from ..table.errors import Refused
from ..table.model import Table
from ..table.moment import Moment
from . import credentials
from .attendance import Listener
from .limits import Limits
from .live import RANDOM, LiveTable
from .monitoring import SOCKETS, TABLES
from .settings import Settings
from .steward import Steward

_CODE_ATTEMPTS = 20


class Hub:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self.limits = Limits(settings.rate_limits)
        self.stewards: dict[str, Steward] = {}
        self.draining = False
        self.beat_at = time.time()
        self.database_down = False
        # Tables whose connected members the other processes have yet to be told of.
        self.unreported: set[str] = set()
        self.has_unreported = asyncio.Event()
        self.thinkers = ThreadPoolExecutor(2, "bot")
        self._loading: dict[str, asyncio.Task[Steward]] = {}
        TABLES.set_function(lambda: len(self.stewards))

    def in_touch(self) -> bool:
        return not self.database_down and time.time() - self.beat_at < LEASE_SECONDS

    async def open(self, visitor: lobby.Visitor, seated: bool) -> str:
        """Opens a table with this visitor as its host, and returns its code."""
        for _ in range(_CODE_ATTEMPTS):
            code = credentials.table_code()
            moment = Moment(time.time(), RANDOM, set(), {}, 0, self.settings.away_seconds)
            first = Entry(1, moment.now, tuple(lobby.admit(Table(code), visitor, seated, moment)))
            try:
                # Whichever process is asked for the table first takes its lease.
                await self.store.log.create(code, first)
            except Conflict:
                continue
            return code
        raise Unavailable("no free table code")

    async def table(self, typed: str) -> LiveTable:
        code = credentials.as_table_code(typed)
        if code is None:
            raise _no_table()
        if self.draining:
            raise Refused("unavailable", "The server is restarting. Try again shortly.")
        steward = self.stewards.get(code)
        if steward and steward.live.broken:
            self.drop(code)
            steward = None
        if steward is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            # Several can wait for one load, and one of them leaving must not cancel it.
            steward = await asyncio.shield(self._loading[code])
        steward.used_at = time.time()
        if steward.live.table.closed:
            raise Refused("table_closed", "The operator has closed this table.")
        return steward.live

    @contextmanager
    def attending(self, live: LiveTable, listener: Listener) -> Iterator[None]:
        live.attendance.add(listener)
        SOCKETS.inc()
        try:
            self._attendance_changed(live)
            yield
        finally:
            SOCKETS.dec()
            live.attendance.remove(listener)
            self._attendance_changed(live)

    async def take_lease(self, steward: Steward, *, force: bool = False) -> None:
        down_since = await self.store.leases.take(steward.live.table.code, time.time(), force=force)
        if down_since is not None:
            steward.halt(down_since)
            await steward.drive()

    def drop(self, code: str) -> None:
        steward = self.stewards.pop(code)
        steward.stop()
        for listener in steward.live.attendance.listeners:
            listener.hang_up()

    async def drain(self) -> None:
        """Takes no more commands, and lets those under way finish and be answered."""
        self.draining = True
        for steward in list(self.stewards.values()):
            await steward.live.settle()
            steward.stop()

    async def _load(self, code: str) -> Steward:
        try:
            live = LiveTable(self.store, code, self.settings.away_seconds)
            await live.catch_up()
            if not live.table.seq:
                raise _no_table()
            shared = self.store.database.shared
            if shared:
                elsewhere = await self.store.leases.elsewhere([code], time.time())
                live.attendance.note_elsewhere(elsewhere[code])
            steward = Steward(live, self.thinkers, self.settings.bot_delay, self.in_touch)
            # A full disk still lets people look; the heartbeat takes the lease later.
            with suppress(Unavailable):
                # On SQLite, another holder can only be this server's last life.
                await self.take_lease(steward, force=not shared)
            self.stewards[code] = steward
            return steward
        finally:
            del self._loading[code]

    def _attendance_changed(self, live: LiveTable) -> None:
        code = live.table.code
        if steward := self.stewards.get(code):
            steward.used_at = time.time()
        if self.store.database.shared:
            self.unreported.add(code)
            self.has_unreported.set()
        # Sockets that close because we are stopping do not mean that anyone has left.
        if not self.draining:
            live.changed()


def _no_table() -> Refused:
    return Refused("no_table", "There is no table with that code.")
