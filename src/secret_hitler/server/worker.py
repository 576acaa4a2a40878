"""Runs one call in a process of its own, since a busy thread would slow every table."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

_T = TypeVar("_T")

# The one way to start that every system has, and it inherits no socket or lock.
_processes = multiprocessing.get_context("spawn")
_waiters = ThreadPoolExecutor(thread_name_prefix="worker")


class WorkerDied(Exception):
    """It ended without an answer: the call raised, or the system ran out of memory."""


async def in_worker(call: Callable[[], _T], seconds: float) -> _T:
    """`call` and its result are pickled. Past `seconds` it is killed, with a `TimeoutError`."""
    ours, theirs = _processes.Pipe()
    process = _processes.Process(target=_work, args=(theirs,), daemon=True)
    with theirs:
        process.start()

    def exchange() -> _T:
        try:
            ours.send(call)
            answer: _T = ours.recv()
            return answer
        except (EOFError, OSError):
            raise WorkerDied from None
        finally:
            ours.close()

    try:
        return await asyncio.wait_for(asyncio.wrap_future(_waiters.submit(exchange)), seconds)
    finally:
        process.kill()
        _waiters.submit(process.join)


def _work(server: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    Thread(target=_end_with_the_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)
    server.send(server.recv()())


def _end_with_the_server() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
