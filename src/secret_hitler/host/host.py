"""The tables that a host has in memory: opening, loading and letting go of them."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..table.commands import admission
from ..table.errors import Refused, table_closed
from ..table.model.changes import Entry
from ..table.model.context import Context
from ..table.model.table import Table
from . import credentials
from .language_model.interpreter import Model
from .limits import FILES_AT_ONCE, Limits
from .log import Archive, Conflict, Log, Unavailable
from .profiles import Profiles
from .settings import Settings
from .tables.attendance import Listener
from .tables.live import RANDOM, LiveTable
from .tables.table_driver import TableDriver
from .workers import Workers

_CODE_ATTEMPTS = 20


class Host:
    """It drives every table that it loads. `server.hub.Hub` shares that with other processes."""

    def __init__(
        self,
        log: Log,
        archive: Archive,
        settings: Settings,
        *,
        workers: Workers | None = None,
        limits: Limits | None = None,
        profiles: Profiles | None = None,
        model: Model | None = None,
    ) -> None:
        self.log, self.archive, self.settings = log, archive, settings
        self.workers, self.limits = workers or Workers(), limits or Limits()
        self.profiles, self.model = profiles, model
        self.drivers: dict[str, TableDriver] = {}
        self.draining = False
        # Each of these happens one at a time, which bounds the cores and memory that it takes.
        self.reading_talk = asyncio.Lock()
        self.grading = asyncio.Lock()
        self.reading_files = asyncio.Semaphore(FILES_AT_ONCE)
        self._loading: dict[str, asyncio.Task[TableDriver]] = {}

    async def open(self, visitor: admission.Visitor, seated: bool) -> str:
        """Opens a table with this visitor as its host, and returns its code."""
        for _ in range(_CODE_ATTEMPTS):
            code = self.new_code()
            context = Context(time.time(), RANDOM, set(), {}, 0, self.settings.away_seconds)
            first = Entry(
                1, context.now, tuple(admission.admit(Table(code), visitor, seated, context))
            )
            try:
                await self.log.create(code, first)
            except Conflict:
                continue
            return code
        raise Unavailable("no free table code")

    def new_code(self) -> str:
        return credentials.table_code()

    async def table(self, typed: str) -> LiveTable:
        code = credentials.as_table_code(typed)
        if code is None:
            raise _no_table()
        if self.draining:
            raise Refused("unavailable", "The server is restarting. Try again shortly.")
        driver = self.drivers.get(code)
        if driver and driver.live.broken:
            self.drop(code)
            driver = None
        if driver is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            # Several can wait for one load, and one of them leaving must not cancel it.
            driver = await asyncio.shield(self._loading[code])
        driver.used_at = time.time()
        if driver.live.table.closed:
            raise table_closed()
        return driver.live

    @contextmanager
    def attending(self, live: LiveTable, listener: Listener) -> Iterator[None]:
        live.attendance.add(listener)
        try:
            self._attendance_changed(live)
            yield
        finally:
            live.attendance.remove(listener)
            self._attendance_changed(live)

    def typing(self, live: LiveTable, seat: int, everywhere: bool = True) -> None:
        live.show_typing(seat, everywhere)
        if driver := self.drivers.get(live.table.code):
            driver.leave_time_for(seat)

    def drop(self, code: str) -> None:
        driver = self.drivers.pop(code)
        driver.stop()
        for listener in driver.live.attendance.listeners:
            listener.hang_up()

    async def drain(self) -> None:
        """Takes no more commands, and lets those under way finish and be answered."""
        self.draining = True
        for driver in list(self.drivers.values()):
            await driver.live.settle()
            driver.stop()

    def in_touch(self) -> bool:
        """Whether it is known that nobody else drives our tables."""
        return True

    async def _take_charge(self, driver: TableDriver) -> None:
        """Begins to drive a table that has just been read."""
        driver.halt(last := driver.live.table.touched_at)
        await driver.drive([(last, time.time())])

    async def _load(self, code: str) -> TableDriver:
        try:
            settings, model = self.settings, self.model
            live = LiveTable(
                self.log, code, settings.away_seconds, model is not None, settings.scenes
            )
            await live.catch_up()
            if not live.table.seq:
                raise _no_table()
            driver = TableDriver(live, self.workers, settings.bot_delay, self.in_touch, model)
            await self._take_charge(driver)
            self.drivers[code] = driver
            return driver
        finally:
            del self._loading[code]

    def _attendance_changed(self, live: LiveTable) -> None:
        if driver := self.drivers.get(live.table.code):
            driver.used_at = time.time()
        # Connections that end because we are stopping do not mean that anyone has left.
        if not self.draining:
            live.changed()


def _no_table() -> Refused:
    return Refused("no_table", "There is no table with that code.")
