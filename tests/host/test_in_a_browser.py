"""The browser's host under plain Python, with a dictionary for the browser's database."""

import asyncio
import json
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import pytest

from secret_hitler.browser import host
from secret_hitler.browser.bridge import Bridge
from secret_hitler.host.settings import Settings
from tests.wire import Player

FIXTURE = Path(__file__).parents[1] / "fixtures" / "browser-v1.json"
IDS = count()


class Database:
    def __init__(self, texts=()):
        self.texts, self.full, self.tabs = dict(texts), False, []

    async def read(self, first, last):
        return json.dumps({key: text for key, text in self.texts.items() if first <= key <= last})

    async def write(self, texts, new):
        if self.full or new in self.texts:
            return "failed" if self.full else "taken"
        self.texts |= json.loads(texts)
        return "written"


class Tab:
    def __init__(self, database):
        self.storage, self.heard = [], {}
        self._tabs = database.tabs if database else []
        self._tabs.append(self)
        self.bridge = Bridge(database, self._hear)

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "driving":
            for tab in {*self._tabs} - {self}:
                tab.bridge.receive(text)
        elif message["type"] == "storage":
            self.storage.append(message["state"])
        else:
            self.heard[message["id"]].put_nowait(message)

    def post(self, body=b"", **message):
        self.heard.setdefault(message.get("id"), asyncio.Queue())
        self.bridge.receive(json.dumps(message), body)

    async def ask(self, method, url, body=None, bearer=""):
        id, body = next(IDS), json.dumps(body).encode()
        self.post(body, type="request", id=id, method=method, url=url, bearer=bearer)
        return json.loads((await self.heard[id].get())["body"])

    async def deal(self):
        opened = await self.ask("POST", "/api/tables", {"name": "Ana", "profile": "A server's"})
        ana = await Visitor(self, opened["code"], opened["token"]).connect()
        for _ in range(4):
            await ana.do("add_bot", kind="casual")
        await ana.do("start")
        await ana.until(lambda: ana["prompt"])
        return ana


class Line:
    def __init__(self, tab, code):
        self._tab, self._id = tab, next(IDS)
        tab.post(type="open", id=self._id, code=code)

    async def send(self, text):
        self._tab.post(type="frame", id=self._id, text=text)

    async def close(self):
        self._tab.post(type="close", id=self._id)

    async def __aiter__(self):
        while (message := await self._tab.heard[self._id].get())["type"] == "frame":
            yield message["text"]


class Visitor(Player):
    async def open_socket(self):
        return Line(self.server, self.code)


@pytest.fixture(autouse=True)
def quick(monkeypatch, start):
    monkeypatch.setattr(host, "Settings", partial(Settings, bot_delay=0, scenes=False))


async def test_two_tabs_take_turns_at_one_game_and_the_last_finishes_it():
    database, luck = Database(), Random(1)
    first = await Tab(database).deal()
    tabs = [first, await Visitor(Tab(database), first.code, first.token).connect()]
    for turn in range(4):
        mover, other = tabs[turn % 2], tabs[1 - turn % 2]
        prompt = await mover.until(lambda mover=mover: mover["prompt"])
        await mover.do("act", prompt=prompt["id"], action=luck.choice(prompt["actions"]))
        await other.until(lambda o=other, p=prompt: (o["prompt"] or p)["id"] != p["id"])
    await tabs[1].close()
    assert (await first.play(luck))["roles"]


async def test_a_move_that_cannot_be_stored_is_not_shown_until_there_is_room():
    ana = await (tab := Tab(database := Database())).deal()
    prompt, database.full = ana["prompt"], True
    move = {"id": "move", "prompt": prompt["id"], "action": prompt["actions"][0]}
    assert await ana.refused("act", **move) == "unavailable"
    assert (ana["prompt"], tab.storage) == (prompt, ["failing"])
    database.full = False
    await ana.do("act", **move)
    assert tab.storage == ["failing", "saving"]
    assert await ana.play(Random(1))


async def test_a_browser_that_blocks_storage_is_told_so_and_plays_all_the_same():
    ana = await (tab := Tab(None)).deal()
    outcome = await ana.play(Random(1))
    assert (await tab.ask("GET", f"/api{outcome['replay']}"))["roles"] == outcome["roles"]
    assert tab.storage == ["unsaved"]


async def test_a_log_with_a_gap_is_never_replayed():
    ana = await Tab(database := Database()).deal()
    await ana.close()
    del database.texts[f"table/{ana.code}/00000003"]
    refusal = await Tab(database).ask("GET", f"/api/tables/{ana.code}")
    assert "damaged" in refusal["message"]


async def test_what_needs_a_server_is_refused():
    assert (await Tab(None).ask("GET", "/api/leaderboard"))["code"] == "not_found"


async def test_what_a_browser_stored_in_format_1_opens_whole():
    """One finished game with its review, and a second under way."""
    stored = json.loads(FIXTURE.read_bytes())
    tab = Tab(Database(stored["texts"]))
    [id] = [key.removeprefix("game/") for key in stored["texts"] if key.startswith("game/")]
    assert (await tab.ask("GET", f"/api/reports/{id}?seat=0"))["moves"]
    said = await tab.ask("POST", f"/api/replays/{id}/talk", {"tokens": [stored["token"]]})
    assert "2, are you a fascist?" in [line["text"] for line in said["talk"]["lines"]]
    ana = await Visitor(tab, stored["code"], stored["token"]).connect()
    assert (ana["table"]["game"], ana["table"]["stage"]) == (2, "playing")
    assert await ana.play(Random(1))


async def test_a_tab_that_goes_on_unsaved_keeps_its_game_apart_from_the_saved_one():
    database = Database()
    apart = await (tab := Tab(database)).deal()
    saving = await Visitor(Tab(database), apart.code, apart.token).connect()
    tab.post(type="go_on_unsaved")
    await apart.do("chat", text="Only here")
    assert await saving.play(Random(1))
    await apart.close()
    await apart.connect()
    assert ("Only here" in apart.texts(), apart["outcome"]) == (True, None)
    assert await apart.play(Random(2))
