"""Keeps a bot at its table, game after game."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from ...bots.bot import Bot
from ...engine.view import View
from ...host.tables.bot_runner import Runner
from ...host.tasks import Tasks
from ...server.threads import bot_workers
from ...table.commands import types as commands
from .admission import Admission
from .frames import State
from .link import Link, SeatLost
from .seat import RemoteSeat
from .state import TableState

_LEAVE_SECONDS = 5


class Session:
    def __init__(
        self,
        admission: Admission,
        token: str,
        kind: type[Bot],
        seed: int,
        games: int | None,
        tell: Callable[[str], None],
    ) -> None:
        self._code, self._kind, self._seed = admission.code, kind, seed
        self._games, self._tell = games, tell
        self._link = Link(admission.socket_url, token, tell)
        self._table = TableState()
        self._finished: set[int] = set()
        self._workers = bot_workers()
        self._tasks = Tasks(self._stop)
        self._runner: Runner | None = None
        self._playing: int | None = None  # the game that the runner is for
        self._stopped = asyncio.Event()
        self._fault: BaseException | None = None
        self.seated = True  # False once the token is no more use

    async def run(self) -> None:
        """Returns after the wanted number of games. Raises `CannotJoin` or `BotFailure`."""
        self._tasks.start(self._link.run(self._follow), "link")
        try:
            await self._stopped.wait()
        finally:
            self._stopped.set()
            if self._runner:
                self._runner.stop()
            if isinstance(self._fault, SeatLost):
                self.seated = False
            elif "link" in self._tasks and self._table.state.table:
                await self._leave()
            self._tasks.cancel()
        if self._fault:
            raise self._fault

    def _stop(self, fault: BaseException | None = None) -> None:
        if not self._stopped.is_set():
            self._fault = fault
            self._stopped.set()

    async def _leave(self) -> None:
        """In a game, the table's own bot takes over, so that the people can finish."""
        self.seated = bool(self._table.state.board and not self._table.state.outcome)
        with suppress(TimeoutError):
            leave = commands.Leave(secrets.token_hex(8))
            await asyncio.wait_for(self._link.ask(leave), _LEAVE_SECONDS)

    def _follow(self, frame: State) -> None:
        if not self._table.state.table:
            self._tell(f"Seated at table {self._code}.")
        self._table.fold(frame)
        if self._stopped.is_set():
            return
        view, you = self._table.view(), self._table.state.you
        self._drive(view.seat if view and not view.outcome else None)
        if self._runner and frame.scenes:
            self._runner.wait_for_scenes(time.time() + sum(one.seconds for one in frame.scenes))
        if view:
            self._note_result(view)
        if you and you.can_reclaim and "reclaim" not in self._tasks:
            self._tasks.start(self._reclaim(), "reclaim")

    def _drive(self, seat: int | None) -> None:
        game = None if seat is None else self._table.game
        if game != self._playing:
            if self._runner:
                self._runner.stop()
            self._playing, self._runner = game, None
            if seat is not None:
                seats = RemoteSeat(self._table, seat, self._kind, self._seed, self._link.ask)
                self._runner = Runner(seats, Tasks(self._stop), self._workers, delay=0)
        if self._runner:
            self._runner.nudge()

    async def _reclaim(self) -> None:
        while (you := self._table.state.you) and you.can_reclaim and not self._stopped.is_set():
            await self._link.ask(commands.Reclaim(secrets.token_hex(8)))

    def _note_result(self, view: View) -> None:
        if view.outcome and self._table.game not in self._finished:
            self._finished.add(self._table.game)
            reason = view.outcome.reason.replace("_", " ")
            self._tell(f"Played as {view.role}; the {view.outcome.winner}s won ({reason}).")
            if len(self._finished) == self._games:
                self._stop()
