"""Carries the host's requests and sockets as messages, as `server/` does over a network."""

import asyncio
import gc
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import msgspec

from ..host.api.request import Request
from ..host.api.routes import ROUTES, problem_of
from ..host.connections.channel import Disconnected
from ..host.connections.greeting import serve
from ..host.monitoring import as_refusal, background
from ..table.errors import Refused, too_large
from ..talk.reader import network
from . import messages as m
from .host import BrowserHost
from .storage import Database, Storage

# Unpacking the reader holds everything else up, so a deal that is under way goes first.
_READER_WAITS_SECONDS = 1.5
_COLLECTING_SECONDS = 3
_PATTERNS = {name: re.sub(r"\{(\w+)\}", r"(?P<\1>[^/.]+)", name) for name in ROUTES}
_message = msgspec.json.Decoder[m.ToWorker](m.ToWorker)


class _Socket:
    full = False
    on_room: Callable[[], None] | None = None

    def __init__(self, id: int, code: str, post: Callable[[m.FromWorker], None]) -> None:
        self.code, self.frames = code, asyncio.Queue[str]()
        self._id, self._post, self._closed = id, post, False

    def send(self, frames: Sequence[bytes]) -> None:
        for frame in () if self._closed else frames:
            self._post(m.SocketFrame(self._id, frame.decode()))

    async def receive(self) -> bytes:
        frame = await self.frames.get()
        if self._closed:
            raise Disconnected
        return frame.encode()

    def close(self, code: int = 0) -> None:
        if not self._closed:
            self._closed = True
            self._post(m.CloseSocket(self._id))
            self.frames.put_nowait("")


class Bridge:
    def __init__(self, database: Database | None, post: Callable[[str], None]) -> None:
        self._to_page = post
        self._storage = Storage(database, lambda state: self._post(m.StorageChanged(state)))
        self._host = BrowserHost(self._storage, self._announce)
        self._sockets: dict[int, _Socket] = {}
        self._tasks = background("the page's host")
        self._tasks.start(_collect_garbage())

    def receive(self, text: str, body: bytes = b"") -> None:
        start, host = self._tasks.start, self._host
        match message := _message.decode(text):
            case m.HostRequest():
                start(self._answer(message, body))
            case m.OpenSocket(id, code):
                self._sockets[id] = _Socket(id, code, self._post)
                start(self._serve(id))
            case m.SocketFrame(id, frame) if socket := self._sockets.get(id):
                socket.frames.put_nowait(frame)
                # Even a tab that is not in use asks for suggestions.
                if not message.hidden and '"type":"suggest"' not in frame:
                    start(self._drive(socket.code))
            case m.CloseSocket(id) if socket := self._sockets.get(id):
                socket.close()
            case m.Driving(code) if self._storage.is_saving:
                start(host.follow(code))
            case m.ReaderCame():
                start(self._take_reader(body))
            case m.GoOnUnsaved():
                self._storage.go_on_unsaved()
                for socket in self._sockets.values():
                    start(self._drive(socket.code))

    def _post(self, message: m.FromWorker) -> None:
        self._to_page(msgspec.json.encode(message).decode())

    def _announce(self, code: str) -> None:
        if self._storage.is_saving:
            self._post(m.Driving(code))

    async def _drive(self, code: str) -> None:
        try:
            await self._host.table(code)
        except Refused:
            return  # the socket says why
        await self._host.drive(code)

    async def _serve(self, id: int) -> None:
        try:
            await serve(self._host, self._sockets[id], self._sockets[id].code)
        finally:
            self._sockets.pop(id).close()
            self._drop_empty_tables()

    async def _answer(self, asked: m.HostRequest, body: bytes) -> None:
        try:
            ok, answer = True, await self._handle(asked, body)
        except Exception as error:
            ok, answer = False, problem_of(as_refusal(error, "a request"))
        self._post(m.HostResponse(asked.id, ok, msgspec.json.encode(answer).decode()))
        self._drop_empty_tables()

    async def _handle(self, asked: m.HostRequest, body: bytes) -> object:
        async def read(most: int) -> bytes:
            if len(body) > most:
                raise too_large(most)
            return body

        url = urlsplit(asked.url)
        for name, pattern in _PATTERNS.items():
            if found := re.fullmatch(pattern, f"{asked.method} {url.path}"):
                parameters = dict(parse_qsl(url.query)) | found.groupdict()
                return await ROUTES[name](Request(self._host, parameters, read, asked.bearer))
        raise Refused("not_found", "That needs a server.")

    def _drop_empty_tables(self) -> None:
        for code in self._host.drivers.keys() - {one.code for one in self._sockets.values()}:
            self._host.drop(code)

    async def _take_reader(self, weights: bytes) -> None:
        await asyncio.sleep(_READER_WAITS_SECONDS)
        _unpack_reader(weights)
        self._host.has_reader.set()


async def _collect_garbage() -> None:
    """Python counts objects and not their size, and WebAssembly never gives memory back."""
    gc.freeze()
    while True:
        await asyncio.sleep(_COLLECTING_SECONDS)
        gc.collect()


def _unpack_reader(weights: bytes) -> None:
    """The worker's files are in memory, so this one does not stay."""
    file = Path(str(network.FILE))
    file.write_bytes(weights)
    network.shipped()
    file.unlink()
