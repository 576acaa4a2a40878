"""A client as strict as release 1's `join`.

Its hello has no version, and it stops at any frame, kind or value that release 1 did not have.
"""

import asyncio
import json
from contextlib import suppress
from uuid import uuid4

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.release_1 import frame_types as frames
from tests.release_1 import http_types as bodies
from tests.release_1.processes import PATIENCE

_decode = msgspec.json.Decoder(frames.ServerFrame).decode
_REPLACED = ("table", "you", "board", "secrets", "aids", "optional")


def read(response, kind, status=200):
    assert response.status_code == status, response.text
    return msgspec.json.decode(response.content, type=kind)


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


def open_table(http, name, **more):
    opened = read(http.post("/api/tables", json={"name": name, **more}), bodies.Opened)
    return opened.code, opened.token


def admit(http, code, name, route="seats", **more):
    answer = http.post(f"/api/tables/{code}/{route}", json={"name": name, **more})
    return code, read(answer, bodies.Admitted).token


class Client:
    def __init__(self, port, code, token):
        self.code, self.token = code, token
        self.table = self.prompt = self.outcome = self.goodbye = None
        self._url = f"ws://127.0.0.1:{port}/api/tables/{code}/socket"
        self._answers = {}
        self._changed = asyncio.Event()

    async def open(self):
        self._socket = await connect(self._url, proxy=None, max_queue=None)
        await self._socket.send(json.dumps({"type": "hello", "token": self.token}))
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self._changed.set())

    async def close(self):
        await self._socket.close()
        await self._reader

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                if self._reader.done():
                    self._reader.result()
                    raise ConnectionError("The socket closed.")
                self._changed.clear()
                await self._changed.wait()
        return result

    async def ask(self, type, **fields):
        """None for an `ack` or a `pong`, and otherwise the error's code."""
        if type != "ping":
            fields.setdefault("id", uuid4().hex)
        await self._socket.send(msgspec.json.encode({"type": type, **fields}), text=True)
        answer = await self.until(lambda: self._answers.pop(fields.get("id"), None))
        return answer.code if isinstance(answer, frames.Error) else None

    async def do(self, type, **fields):
        assert await self.ask(type, **fields) is None

    async def play(self, rng, lines=()):
        """Plays to the end at random, claims, and types one of `lines` before each decision."""
        while await self.until(lambda: self.prompt or self.outcome) and not self.outcome:
            offers = [*self.optional, self.prompt]
            if lines:
                await self.ask("chat", text=rng.choice(lines))
            for offer in offers:
                await self.ask("act", prompt=offer.id, action=rng.choice(offer.actions))
        return self.outcome

    def texts(self):
        return [line.text for line in self.chat if isinstance(line, frames.Message)]

    def notices(self):
        return {line.kind for line in self.chat if isinstance(line, frames.Notice)}

    async def _read(self):
        with suppress(ConnectionClosed):
            async for text in self._socket:
                match frame := _decode(text):
                    case frames.State():
                        self._fold(frame)
                    case frames.Goodbye():
                        self.goodbye = frame.reason
                    case _:
                        self._answers[getattr(frame, "id", None)] = frame
                self._changed.set()

    def _fold(self, frame):
        if frame.full:
            assert msgspec.UNSET not in msgspec.structs.astuple(frame)
            self.rounds, self.events, self.chat = {}, [], []
        self.prompt, self.outcome = frame.prompt, frame.outcome
        self.seconds_left = frame.seconds_left
        for name in _REPLACED:
            if (part := getattr(frame, name)) is not msgspec.UNSET:
                setattr(self, name, part)
        self.rounds |= {row.number: row for row in frame.rounds or ()}
        self.events += frame.events or ()
        self.chat += frame.chat or ()
