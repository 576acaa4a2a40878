"""What a host answers while others' files are being read, or when a worker is lost."""

import asyncio
from pathlib import Path

import pytest

from secret_hitler.host import limits
from secret_hitler.host.host import Host
from secret_hitler.host.settings import Settings
from secret_hitler.host.simple_log import MemoryStore, SimpleLog
from secret_hitler.host.workers import TooMuchWork, WorkerLost, Workers
from secret_hitler.table.errors import Refused
from tests.host.pipe import ask

GAME = (Path(__file__).parents[1] / "fixtures" / "game-v1.json").read_bytes()
ENDLESS = b"endless"


def host_with(files):
    log = SimpleLog(MemoryStore())
    return Host(log, log, Settings(), workers=Workers(files=files))


async def reader(work):
    if work.args == (ENDLESS,):
        await asyncio.Future()
    return work()


async def refusal(host, file):
    with pytest.raises(Refused) as refused:
        await ask(host, "POST /api/replays", file)
    return refused.value


async def test_nobody_waits_for_anothers_file_and_a_full_server_says_that_it_is_busy():
    host, stuck = host_with(reader), []

    async def send_endless(count):
        for _ in range(count):
            stuck.append(asyncio.create_task(ask(host, "POST /api/replays", ENDLESS)))
        await asyncio.sleep(0)

    await send_endless(limits.FILES_AT_ONCE - 1)
    assert (await ask(host, "POST /api/replays", GAME))["roles"]
    await send_endless(1)
    busy = await refusal(host, GAME)
    assert (busy.code, "busy" in str(busy)) == ("unavailable", True)
    for task in stuck:
        task.cancel()


async def test_a_file_is_not_blamed_for_a_slow_machine(monkeypatch):
    monkeypatch.setattr(limits, "WAITING_SECONDS", 0)
    assert (await refusal(host_with(reader), ENDLESS)).code == "unavailable"


@pytest.mark.parametrize(("end", "code"), [(WorkerLost, "unavailable"), (TooMuchWork, "bad_file")])
async def test_a_worker_that_gives_no_answer(end, code):
    async def failing(work):
        raise end

    assert (await refusal(host_with(failing), GAME)).code == code
