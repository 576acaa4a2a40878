"""A host for one tab. Of the tabs at a table, the one that was used last drives it."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from ..host import credentials
from ..host.host import Host
from ..host.log import FinishedGame
from ..host.settings import Settings
from ..host.simple_log import SimpleLog, Store
from ..host.tables.table_driver import TableDriver
from ..host.workers import Workers, in_place
from ..table.model.changes import Entry
from ..table.model.club_game import ClubGame

_T = TypeVar("_T")


class _AnnouncedLog(SimpleLog):
    def __init__(self, store: Store, announce: Callable[[str], None]) -> None:
        super().__init__(store)
        self._announce = announce

    async def append(
        self,
        code: str,
        entry: Entry,
        *,
        profile: str | None = None,
        finished: FinishedGame | None = None,
        for_club: ClubGame | None = None,
    ) -> None:
        await super().append(code, entry, finished=finished)
        self._announce(code)


class BrowserHost(Host):
    def __init__(self, store: Store, announce: Callable[[str], None]) -> None:
        """`announce` tells the other tabs that this one drives a table."""
        log = _AnnouncedLog(store, announce)
        settings = Settings(grades_all_seats=False)
        super().__init__(log, log, settings, workers=Workers(hearing=self._once_able_to_read))
        self.has_reader = asyncio.Event()
        self._announce = announce

    def new_code(self) -> str:
        """A server's codes have no vowel, so the page can tell whose table it is."""
        return "O" + credentials.table_code()[1:]

    async def drive(self, code: str) -> None:
        if (driver := self.drivers.get(code)) is None:
            return
        if driver.driving:
            driver.nudge()  # a write that failed has stopped a bot
        else:
            self._announce(code)
            await driver.drive([(driver.live.table.touched_at, time.time())])

    async def follow(self, code: str) -> None:
        """Another tab drives."""
        if driver := self.drivers.get(code):
            driver.give_way()
            driver.nudge()
            await driver.live.catch_up()

    async def _take_charge(self, driver: TableDriver) -> None:
        """No bot moves and no timer runs until somebody sits down."""
        driver.halt(driver.live.table.touched_at)

    async def _once_able_to_read(self, work: Callable[[], _T], /) -> _T:
        await self.has_reader.wait()
        return await in_place(work)
