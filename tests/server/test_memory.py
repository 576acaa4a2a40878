"""A table that is dropped is freed at once. A full collection comes only every ten minutes."""

import asyncio
import gc
import threading
from random import Random
from types import SimpleNamespace

import uvicorn

from secret_hitler.bots.driver import Driver
from secret_hitler.server import network, run
from secret_hitler.server.hub import Hub
from secret_hitler.server.settings import ServerSettings
from secret_hitler.server.store.store import Store
from tests.wire import PATIENCE, eventually, play_out, start_game

OF_A_TABLE = {
    "Table",
    "Match",
    "Member",
    "LiveTable",
    "TableDriver",
    "Connection",
    "Feed",
    "Driver",
}
OF_A_SOCKET = {"Protocol", "ServerProtocol", "SocketChannel"}


def objects():
    ours = ("secret_hitler", "websockets.server")
    kinds = (type(one) for one in gc.get_objects())
    named = [kind for kind in kinds if kind.__name__ in OF_A_TABLE | OF_A_SOCKET]
    return sorted(kind.__name__ for kind in named if kind.__module__.startswith(ours))


async def play_and_leave(hub, port, monkeypatch):
    server = SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}")
    ana, *others = players = await start_game(server, 3, ["master", "expert"])
    await ana.do("chat", text="4 is sus")
    await ana.do("mute", member=others[0]["you"]["member"])
    assert await ana.refused("start") == "game_running"
    await play_out(players, Random(1))
    assert set(objects()) >= OF_A_TABLE | OF_A_SOCKET
    # It is dropped while a bot thinks.
    thinking, dropped = threading.Event(), threading.Event()

    def ponder(*_):
        thinking.set()
        dropped.wait(PATIENCE)

    monkeypatch.setattr(Driver, "talk", ponder)
    await ana.do("chat", text="gg")
    await asyncio.to_thread(thinking.wait, PATIENCE)
    for player in players:
        await player.close()
    hub.drop(ana.code)
    await asyncio.sleep(0)
    dropped.set()


async def test_a_dropped_table_and_its_sockets_leave_nothing_behind(sqlite_database, monkeypatch):
    listener, store = network.listen("127.0.0.1", 0), await Store.open(sqlite_database)
    port = listener.getsockname()[1]
    settings = ServerSettings(
        host="127.0.0.1",
        port=port,
        database=sqlite_database,
        public_url=None,
        trusted_proxies=(),
        rate_limits=False,
        idle_seconds=300,
        bot_delay=0,
        scenes=False,
    )
    server = uvicorn.Server(run._config(hub := Hub(store, settings)))
    serving = asyncio.create_task(server.serve([listener]))
    gc.collect()
    gc.disable()
    try:
        before = objects()
        await play_and_leave(hub, port, monkeypatch)
        await eventually(lambda: asyncio.sleep(0.2, objects() == before))
    finally:
        gc.enable()
        server.should_exit = True
        await serving
        await store.close()
