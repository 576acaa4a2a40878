"""Keeps a bot at its table through every drop and restart."""

import asyncio
import random
import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from ..bots import BotFailure
from ..protocol import socket as frames
from ..table.commands import types as commands
from .admission import Admission, CannotJoin
from .driver import Guest
from .state import TableState

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 5.0
_decode = msgspec.json.Decoder[frames.ServerFrame](frames.ServerFrame).decode


class Session:
    def __init__(
        self,
        door: Admission,
        token: str,
        guest: Guest,
        games: int | None,
        tell: Callable[[str], None],
    ) -> None:
        self._door, self._token, self._guest = door, token, guest
        self._games, self._tell = games, tell
        self._finished: set[int] = set()
        self._mirror = TableState()
        self._wait = _FIRST_WAIT
        self.seated = True  # False once the token is no more use

    async def run(self) -> None:
        """Returns after the wanted number of games. Raises `CannotJoin` or `BotFailure`."""
        while True:
            try:
                # A slow bot must not stop the socket from answering pings.
                async with connect(self._door.socket_url, max_queue=None) as socket:
                    return await self._stay(socket)
            except (OSError, EOFError, WebSocketException):
                if self._wait == _FIRST_WAIT:
                    self._tell("Lost the connection; trying again.")
                await asyncio.sleep(self._wait * random.uniform(0.5, 1))
                self._wait = min(2 * self._wait, _LONGEST_WAIT)

    async def _stay(self, socket: ClientConnection) -> None:
        await _send(socket, frames.Hello(self._token))
        await self._hear(socket)
        try:
            while len(self._finished) != self._games:
                command = await asyncio.to_thread(self._guest.next_command, self._mirror)
                await (self._ask(socket, command) if command else self._hear(socket))
        except (BotFailure, asyncio.CancelledError):
            await self._leave(socket)
            raise
        await self._leave(socket)

    async def _leave(self, socket: ClientConnection) -> None:
        """In a game, the table's own bot takes over, so that the people can finish."""
        self.seated = bool(self._mirror.state.board and not self._mirror.state.outcome)
        with suppress(WebSocketException, CannotJoin, TimeoutError):
            await asyncio.wait_for(self._ask(socket, commands.Leave(secrets.token_hex(8))), 5)

    async def _ask(self, socket: ClientConnection, command: commands.Command) -> None:
        await _send(socket, command)
        while not isinstance(answer := await self._hear(socket), frames.Ack | frames.Error):
            continue
        if isinstance(answer, frames.Error):
            if answer.code == "malformed":
                self._tell(f"The server refused a {type(command).__name__}: {answer.message}")
            elif answer.code in ("unavailable", "rate_limited", "internal"):
                await asyncio.sleep(1)

    async def _hear(self, socket: ClientConnection) -> frames.ServerFrame:
        try:
            frame = _decode(await socket.recv(decode=False))
        except msgspec.DecodeError as error:
            raise CannotJoin(f"The server speaks a protocol that we do not: {error}") from None
        if isinstance(frame, frames.Goodbye):
            self.seated = False
            raise CannotJoin(f"The seat is no longer ours: {frame.reason.replace('_', ' ')}.")
        if isinstance(frame, frames.State):
            self._wait = _FIRST_WAIT
            if not self._mirror.state.table:
                self._tell(f"Seated at table {self._door.code}.")
            self._mirror.fold(frame)
            view = self._mirror.view() if frame.outcome else None
            if view and view.outcome and self._mirror.game not in self._finished:
                self._finished.add(self._mirror.game)
                reason = view.outcome.reason.replace("_", " ")
                self._tell(f"Played as {view.role}; the {view.outcome.winner}s won ({reason}).")
        return frame


async def _send(socket: ClientConnection, frame: frames.ClientFrame) -> None:
    await socket.send(msgspec.json.encode(frame), text=True)
