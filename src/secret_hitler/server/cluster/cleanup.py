"""Lets go of what nobody uses: stalled sockets, idle tables in memory, and abandoned ones."""

import asyncio
import time
from collections.abc import Callable

from ..monitoring import log
from ..tables.hub import Hub

_SWEEP_SECONDS = 600
_DAY = 86_400


async def unload_idle(hub: Hub, taking_lease: Callable[[str], bool]) -> None:
    idle = []
    for code, driver in hub.drivers.items():
        listeners = driver.live.attendance.listeners
        for listener in listeners:
            if listener.stalled():
                listener.hang_up()
        last_use = max(driver.used_at, driver.live.table.touched_at)
        unused = not listeners and time.time() - last_use > hub.settings.idle_seconds
        if (unused or driver.live.broken) and not taking_lease(code):
            idle.append(code)
    for code in idle:
        hub.drop(code)
    if idle:
        await hub.store.leases.release(idle)


async def expire_abandoned(hub: Hub) -> None:
    # Not at once, so that whoever starts a server after a long break finds their table.
    await asyncio.sleep(_SWEEP_SECONDS)
    now = time.time()
    before = now - hub.settings.expire_days * _DAY
    if expired := await hub.store.directory.expire(before, now):
        log.info("%d abandoned tables expired.", expired)
