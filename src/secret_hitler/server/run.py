"""Runs a server from its settings until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from itertools import count
from threading import Timer
from types import FrameType

import uvicorn
from msgspec.structs import replace

from ..host.log import Unavailable
from ..host.protocol.http import Address
from . import keys, network, sockets
from .client_files import client_build
from .cluster.heartbeat import Heartbeat
from .http.app import create_app
from .hub import Hub
from .settings import ServerSettings
from .store.errors import Unusable
from .store.store import Store
from .tunnel.link import Link

_STOP_SECONDS = 10
_TICK_SECONDS = 0.5
_TICKS_PER_FULL_COLLECTION = 1_200  # ten minutes


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hub: Hub) -> None:
        super().__init__(config)
        self._hub = hub
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._stopping.set)

    async def main_loop(self) -> None:
        """Uvicorn's own wakes ten times a second, to look for a signal."""
        for tick in count(1):
            if await self.on_tick(0):  # which also renews the Date header
                return
            # Steady play frees as much as it makes, so Python would put off collecting until the
            # young objects of all tables took 100 ms. This often, nobody notices.
            gc.collect(1 if tick % _TICKS_PER_FULL_COLLECTION else 2)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._stopping.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._hub.drain()
        await super().shutdown(sockets)


async def serve(settings: ServerSettings, ready: Callable[[ServerSettings, str], None]) -> None:
    """Raises `CannotListen`, `NoTunnel` or `Unusable`.

    `ready` gets the real port and public address, and the database's name. It is called again
    whenever that address changes.
    """
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("secret_hitler").setLevel(logging.INFO)
    link: Link | None = None
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(network.listen(settings.host, settings.port))
        host, port, *_ = listener.getsockname()
        settings = replace(settings, port=port, client=client_build())
        store = await Store.open(settings.database, serving=True)
        stack.push_async_callback(store.close)
        if settings.share:
            local = network.reaching(host)
            link = Link(network.origin(local, port))
            stack.push_async_callback(link.close)
            public = await link.open()
            proxies = (*settings.trusted_proxies, local)
            settings = replace(settings, public_url=public, trusted_proxies=proxies)
        hub = Hub(store, settings)
        if hub.model:
            stack.push_async_callback(hub.model.close)
        heartbeat = Heartbeat(hub)
        stack.push_async_callback(heartbeat.stop)
        try:
            await heartbeat.start()
            if settings.share:
                key = await keys.load(store.database, "address")
                _move(hub, key, public)
        except Unavailable as error:
            raise Unusable(f"Cannot use the database {store.database.name}: {error}") from None
        server = _Server(_config(hub), hub)
        _prepare_process(server)
        ready(settings, store.database.name)
        if link:

            def moved(origin: str) -> None:
                _move(hub, key, origin)
                ready(hub.settings, store.database.name)

            link.keep(moved, lambda: server.should_exit)
        # Once the server answers, and before anyone has sat down and typed.
        warming = Timer(1, _load_reader)
        warming.start()
        stack.callback(warming.cancel)
        await server.serve([listener])


def _move(hub: Hub, key: keys.Key, origin: str) -> None:
    hub.settings = replace(hub.settings, public_url=origin)
    hub.address = Address(origin, keys.public(key), keys.signature(key, origin))


def _load_reader() -> None:
    from ..talk.reader import network

    network.shipped()
    gc.freeze()


def _config(hub: Hub) -> uvicorn.Config:
    proxies = network.in_both_families(hub.settings.trusted_proxies)
    config = uvicorn.Config(
        create_app(hub),
        lifespan="off",
        ws=sockets.Protocol,
        ws_max_size=sockets.SOCKET_BYTES,
        ws_ping_interval=sockets.PING_SECONDS,
        ws_ping_timeout=sockets.PING_SECONDS,
        # Frames are small, and a compressor per socket would be most of a table's memory.
        ws_per_message_deflate=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=_STOP_SECONDS,
    )
    config.load()
    return config


def _prepare_process(server: _Server) -> None:
    # Uvicorn raises the signal again when it is done, which would skip our own cleaning up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    if sys.platform != "win32":
        import resource

        # A thousand tables are seven thousand sockets; the usual soft limit is 1,024 or less.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for most in (10_240, 65_536, hard):  # macOS refuses the larger ones
            with suppress(ValueError, OSError):
                if most > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
                    soft = most
    # A thinking bot hands the interpreter back to the event loop within a millisecond.
    sys.setswitchinterval(0.001)
    # A full collection stops every table, so it skips the program and is left to `main_loop`.
    gc.freeze()
    gc.set_threshold(2_000, 4, 10**9)
