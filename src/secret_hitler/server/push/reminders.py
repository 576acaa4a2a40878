"""Keeps a game moving while nobody looks at it: notices for players, and a time to wake it."""

import asyncio
import math
import time
from collections import defaultdict

from ...host.monitoring import background
from ...host.tables.live import LiveTable
from ...table.model.member import Member
from ...table.views import turns
from ..store.directory import Directory
from . import notices
from .notices import Notice
from .sender import Sender

_UNKNOWN = -1.0


class Reminders:
    def __init__(self, live: LiveTable, sender: Sender, directory: Directory) -> None:
        self._live, self._sender, self._directory = live, sender, directory
        self._tasks = background(f"the reminders of table {live.table.code}")
        self._told: dict[Member, str] = {}
        self._alarm: asyncio.TimerHandle | None = None
        # When notices are next tried. A slow game is woken for them, even after a restart.
        self._put_off: dict[object, float] = {}
        self._wakes_at: float | None = _UNKNOWN
        self._stored: float | None = _UNKNOWN

    def nudge(self) -> None:
        now = time.time()
        self._tell(now)
        if self._live.table.was_slow:
            times = (turns.wakes_at(self._live.table, now), *self._put_off.values())
            self._wakes_at = min((at for at in times if at is not None), default=None)
            if self._wakes_at != self._stored and "wake" not in self._tasks:
                self._tasks.start(self._store_waking(), "wake")

    def stop(self) -> None:
        self._tasks.cancel()
        if self._alarm:
            self._alarm.cancel()

    async def _store_waking(self) -> None:
        while (at := self._wakes_at) != self._stored:
            await self._directory.wake_at(self._live.table.code, at)
            self._stored = at

    def _tell(self, now: float) -> None:
        table, present = self._live.table, self._live.attendance.present
        match = table.running
        if self._alarm and match and present.issuperset([one.id for one in turns.awaited(table)]):
            return  # nobody is due before it rings
        # A locked phone can keep its socket, so being connected only puts the notice off.
        told_at = table.match.scenes_end if table.match else now
        at = match.asked_at + self._live.context().patience / 2 if match else told_at
        owed = notices.owed(table, now)
        self._told = {one: about for one, about in self._told.items() if one in owed}
        due: dict[Notice, list[Member]] = defaultdict(list)
        for member, notice in owed.items():
            if self._told.get(member) == notice.about:
                continue
            if at <= now or member.id not in present:
                self._told[member] = notice.about
                due[notice].append(member)
            elif not self._alarm:
                loop = asyncio.get_running_loop()
                # On a whole second, so that many tables share one waking of the process.
                self._alarm = loop.call_at(math.ceil(loop.time() + at - now), self._ring)
                self._put_off["alarm"] = at
        for notice, members in due.items():
            self._tasks.start(self._deliver(notice, members))

    async def _deliver(self, notice: Notice, members: list[Member]) -> None:
        delivery = object()

        def put_off(until: float) -> None:
            self._put_off[delivery] = until
            self.nudge()

        await self._sender.deliver(self._live.table, notice, members, put_off)
        self._put_off.pop(delivery, None)

    def _ring(self) -> None:
        self._alarm = None
        del self._put_off["alarm"]
        self.nudge()
