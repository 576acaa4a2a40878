"""Files sent for review, and the process that reads them."""

import gzip
import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from secret_hitler.server.worker import WorkerDied, in_worker
from tests.formats.test_archives import ARCHIVES
from tests.wire import PATIENCE, http, post

PARENT = """
import asyncio, functools
from secret_hitler.server.worker import in_worker
work = functools.partial(exec, "import os, time; print(os.getpid(), flush=True); time.sleep(100)")
asyncio.run(in_worker(work, 100))
"""


async def test_an_archive_is_reviewed_and_a_wrong_file_gets_its_fault(server):
    assert (await post(server, "/api/replays?index=1", content=ARCHIVES["tar.gz"]))["outcome"]
    for file, fault in (
        (b"a shopping list", "no_game"),
        (gzip.compress(b"[]" * 100_001), "too_large"),
        (b'{"format": "secret-hitler", "version": 3}', "unknown_rules"),
        (b'{"format": "secret-hitler", "version": 1}', "invalid_game"),
    ):
        refusal = await http(server, "POST", "/api/replays", content=file)
        problem = refusal.json()
        assert (refusal.status_code, problem["code"], problem["fault"]) == (400, "bad_file", fault)


async def test_a_worker_is_another_process_and_its_death_is_noticed():
    assert await in_worker(os.getpid, PATIENCE) != os.getpid()
    with pytest.raises(WorkerDied):
        await in_worker(partial(os._exit, 1), PATIENCE)


async def test_a_worker_is_killed_at_its_deadline():
    await in_worker(int, PATIENCE)  # starts the process that multiprocessing keeps for itself
    before = set(psutil.Process().children())
    with pytest.raises(TimeoutError):
        await in_worker(partial(time.sleep, 100), 0.2)
    assert not psutil.wait_procs(set(psutil.Process().children()) - before, PATIENCE)[1]


def test_a_worker_ends_when_its_server_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert int(parent.stdout.readline()) != parent.pid
        parent.kill()
        # The pipe closes only once every process that shares it has ended.
        assert parent.communicate(timeout=PATIENCE)[0] == b""
