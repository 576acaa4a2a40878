"""The host of one serving process, which shares its tables with the others by leases."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from ..host.host import Host
from ..host.limits import Limits
from ..host.log import Unavailable
from ..host.monitoring import background
from ..host.protocol.http import Address
from ..host.tables.live import LiveTable
from ..host.tables.table_driver import TableDriver
from .clubs.office import Office
from .cluster import relaying
from .listing import Publisher
from .metrics import SOCKETS, TABLES
from .model_service import Service
from .push.reminders import Reminders
from .push.sender import Sender
from .rates import TokenBuckets
from .settings import ServerSettings
from .store.leases import LEASE_SECONDS
from .store.store import Store
from .threads import Threads, bot_workers
from .worker import in_process


class Hub(Host):
    settings: ServerSettings
    model: Service | None

    def __init__(self, store: Store, settings: ServerSettings) -> None:
        workers = bot_workers()._replace(study=Threads("study", at_once=1), files=in_process)
        endpoint = settings.language_model
        super().__init__(
            store.log,
            store.archive,
            settings,
            workers=workers,
            limits=Limits(TokenBuckets if settings.rate_limits else None),
            profiles=store.profiles,
            model=Service(endpoint, checking=workers.hearing) if endpoint else None,
        )
        self.store = store
        self.clubs = Office(store.clubs, Threads("clubs", at_once=1))
        self.push = Sender(store, settings)
        self.address: Address | None = None
        self.publishing = background("the list of tables")
        self.beat_at = time.time()
        self.database_down = False
        # Tables whose connected members the other processes have yet to be told of.
        self.unreported: set[str] = set()
        self.has_unreported = asyncio.Event()
        drivers = self.drivers.values()
        TABLES.set_function(lambda: len(drivers))
        SOCKETS.set_function(lambda: sum(len(one.live.attendance.listeners) for one in drivers))

    def in_touch(self) -> bool:
        return not self.database_down and time.time() - self.beat_at < LEASE_SECONDS

    async def take_lease(self, driver: TableDriver, *, force: bool = False) -> None:
        live, directory = driver.live, self.store.directory
        down_since = await self.store.leases.take(live.table.code, time.time(), force=force)
        if down_since is not None:
            driver.halt(down_since)
            publisher = Publisher(live, directory, self.publishing)
            match = live.table.running if live.table.options.slow else None
            downtimes = await self.store.downtimes.since(match.asked_at) if match else ()
            await driver.drive(downtimes, (publisher, Reminders(live, self.push, directory)))

    async def _take_charge(self, driver: TableDriver) -> None:
        live, code = driver.live, driver.live.table.code
        if self.log.shared:
            live.relay = partial(relaying.announce, self.store.database, code)
            elsewhere = await self.store.leases.elsewhere([code], time.time())
            live.attendance.note_elsewhere(elsewhere[code])
        # A full disk still lets people look; the heartbeat takes the lease later.
        with suppress(Unavailable):
            # On SQLite, another holder can only be this server's last life.
            await self.take_lease(driver, force=not self.log.shared)

    def _attendance_changed(self, live: LiveTable) -> None:
        if self.log.shared:
            self.unreported.add(live.table.code)
            self.has_unreported.set()
        super()._attendance_changed(live)
