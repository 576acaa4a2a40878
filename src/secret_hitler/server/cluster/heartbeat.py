"""Keeps a process in step with the database and the other processes, and tidies up."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from ...store.errors import Unavailable
from ...store.leases import Status
from ..monitoring import log, report_fault
from ..tables.hub import Hub
from ..tables.table_driver import TableDriver
from ..tasks import Tasks

BEAT_SECONDS = 2.0
_RETRY_SECONDS = 0.5
_SWEEP_SECONDS = 600
_CODES_AT_ONCE = 200  # so that a survey never holds the event loop for long
_DAY = 86_400


class Upkeep:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._store = hub, hub.store
        self._tasks = Tasks("upkeep")
        self._moved: set[str] = set()

    async def start(self) -> None:
        await self._store.leases.beat(time.time())
        self._store.database.listen(self._hear)
        for chore in (self._beat, self._sweep, self._report):
            self._tasks.start(_forever(chore))

    async def stop(self) -> None:
        self._tasks.cancel()
        # The others take over at once, and a restart knows how long we were down.
        with suppress(Unavailable):
            await self._store.leases.resign(time.time())

    async def _beat(self) -> None:
        hub = self._hub
        await asyncio.sleep(_RETRY_SECONDS if hub.database_down else BEAT_SECONDS)
        try:
            await self._let_go()
            await self._renew_leases()
            await self._survey()
        except Unavailable as error:
            if not hub.database_down:
                log.warning("The database is unavailable: %s", error)
            hub.database_down = True

    async def _renew_leases(self) -> None:
        hub = self._hub
        # A laptop with no table open leaves its disk alone.
        if hub.drivers or self._store.database.shared or hub.database_down:
            await self._store.leases.beat(time.time())
        if hub.database_down:
            log.warning("The database is back.")
        if not hub.in_touch():  # the database was down, or the machine asleep
            for driver in hub.drivers.values():
                if driver.driving:
                    driver.halt(hub.beat_at)
        hub.beat_at, hub.database_down = time.time(), False

    async def _survey(self) -> None:
        hub, leases = self._hub, self._store.leases
        codes = list(hub.drivers)
        for start in range(0, len(codes), _CODES_AT_ONCE):
            some = codes[start : start + _CODES_AT_ONCE]
            for code, status in (await leases.survey(some, time.time())).items():
                if code in hub.drivers:
                    self._reconcile(code, hub.drivers[code], status)
            await self._read_presence(some)

    def _reconcile(self, code: str, driver: TableDriver, status: Status) -> None:
        if status.head > driver.live.table.seq:
            self._tasks.start(driver.live.catch_up(status.head))
        if ("lease", code) in self._tasks or self._hub.draining:
            return
        if status.driver not in (None, self._store.leases.process):
            driver.give_way()
        elif status.driver is None or not driver.driving:
            self._tasks.start(self._hub.take_lease(driver), ("lease", code))
        elif driver.live.listing_is_due():
            self._tasks.start(driver.live.mend_listing())
        # Also starts again any bot that an outage or a fault has stopped.
        self._nudge(driver)

    def _nudge(self, driver: TableDriver) -> None:
        try:
            driver.nudge()
        except Exception as error:
            report_fault(f"table {driver.live.table.code}", error)

    async def _let_go(self) -> None:
        hub, idle = self._hub, []
        for code, driver in hub.drivers.items():
            listeners = driver.live.attendance.listeners
            for listener in listeners:
                if listener.stalled():
                    listener.hang_up()
            last_use = max(driver.used_at, driver.live.table.touched_at)
            unused = not listeners and time.time() - last_use > hub.settings.idle_seconds
            if (unused or driver.live.broken) and ("lease", code) not in self._tasks:
                idle.append(code)
        for code in idle:
            hub.drop(code)
        if idle:
            await self._store.leases.release(idle)

    def _hear(self, news: str) -> None:
        code, _, what = news.partition(":")
        driver = self._hub.drivers.get(code)
        if driver and what.isdecimal():
            self._tasks.start(driver.live.catch_up(int(what)))
        elif driver:
            self._moved.add(code)
            if "presence" not in self._tasks:
                self._tasks.start(self._follow_presence(), "presence")

    async def _follow_presence(self) -> None:
        while self._moved:
            codes, self._moved = self._moved, set()
            await self._read_presence(codes)

    async def _read_presence(self, codes: Collection[str]) -> None:
        if not self._store.database.shared:
            return
        elsewhere = await self._store.leases.elsewhere(codes, time.time())
        for code in codes:
            driver = self._hub.drivers.get(code)
            if driver and driver.live.attendance.note_elsewhere(elsewhere[code]):
                driver.live.changed()

    async def _report(self) -> None:
        hub = self._hub
        await hub.has_unreported.wait()
        hub.has_unreported.clear()
        codes, hub.unreported = hub.unreported, set()
        connected = {
            code: driver.live.attendance.here if (driver := hub.drivers.get(code)) else set()
            for code in codes
        }
        try:
            await self._store.leases.report(connected)
        except Exception:
            hub.unreported |= codes
            hub.has_unreported.set()
            raise

    async def _sweep(self) -> None:
        # Not at once, so that whoever starts a server after a long break finds their table.
        await asyncio.sleep(_SWEEP_SECONDS)
        self._hub.limits.forget_idle()
        now = time.time()
        before = now - self._hub.settings.expire_days * _DAY
        if expired := await self._store.directory.expire(before, now):
            log.info("%d abandoned tables expired.", expired)


async def _forever(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            if not isinstance(error, Unavailable):
                report_fault("upkeep", error)
            await asyncio.sleep(_RETRY_SECONDS)
