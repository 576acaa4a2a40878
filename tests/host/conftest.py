import socket
import sqlite3
import threading
from random import Random

import pytest

from secret_hitler.host.host import Host
from secret_hitler.host.monitoring import FAULTS
from secret_hitler.host.settings import Settings
from secret_hitler.host.simple_log import MemoryStore, SimpleLog
from secret_hitler.host.tables import bot_runner, bot_seats, live


class SameSeed(Random):
    """For every bot, in whichever order they are made."""

    def getrandbits(self, k):
        return 3


@pytest.fixture
async def start(monkeypatch):
    """`start()` is a host on the test's one log, as after a restart."""

    def forbidden(*arguments, **options):
        pytest.fail("A host reached for a socket, a database or a thread.")

    log, hosts, faults = SimpleLog(MemoryStore()), [], FAULTS.total()

    def start(scenes=False):
        hosts.append(Host(log, log, Settings(bot_delay=0, scenes=scenes, client="build 7")))
        return hosts[-1]

    with monkeypatch.context() as patches:
        patches.setattr(socket.socket, "__init__", forbidden)
        patches.setattr(sqlite3, "connect", forbidden)
        patches.setattr(threading.Thread, "start", forbidden)
        patches.setattr(live, "RANDOM", Random(1))
        patches.setattr(bot_seats, "RANDOM", SameSeed())
        patches.setattr(bot_runner, "_RANDOM", Random(1))
        yield start
        for host in hosts:
            await host.drain()
    assert FAULTS.total() == faults
