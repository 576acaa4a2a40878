"""What happens at a table when nobody asks: bots, deadlines, and the host's duties passing on."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from ...bots.driver import Offer
from ...table.commands import handover, hosting, play, readings
from ...table.errors import Refused
from ...table.model.changes import Change, TimedOut
from ...table.model.context import Context
from ...table.model.match import Match
from ...table.model.table import Table
from ..language_model.interpreter import Interpreter, Model
from ..monitoring import background
from ..workers import Workers
from . import lobby_talk
from .bot_runner import Runner
from .bot_seats import BotSeats
from .live import LiveTable

_RETRY_SECONDS = 0.25


class Duty(Protocol):
    """More that is done for a table by whoever drives it."""

    def nudge(self) -> None: ...

    def stop(self) -> None: ...


class TableDriver:
    def __init__(
        self,
        live: LiveTable,
        workers: Workers,
        bot_delay: float,
        in_touch: Callable[[], bool],
        model: Model | None = None,
    ) -> None:
        """`in_touch` tells whether this process's leases are known to hold."""
        self.live = live
        self.driving = False
        self.used_at = time.time()
        self.nudged = False  # since somebody last cleared this
        self._workers, self._bot_delay, self._in_touch = workers, bot_delay, in_touch
        self._tasks = background(f"table {live.table.code}")
        self._match: Match | None = None
        self._bots: Runner | None = None
        self._model = model
        self._duties: Sequence[Duty] = ()
        self._interpreter: Interpreter | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        self._tried_at = 0.0
        self._choosing: set[tuple[int, int]] = set()
        self._down_since = math.inf
        live.on_change = self.nudge

    def halt(self, down_since: float) -> None:
        """No deadline counts until `drive` has given back the time since then."""
        self.driving = False
        self._down_since = min(self._down_since, down_since)

    async def drive(self, downtimes: play.Downtimes = (), duties: Sequence[Duty] = ()) -> None:
        """Begins under a new lease, or again after an outage."""
        with suppress(Refused):
            await self.live.submit(
                lambda t, context: play.give_back(t, self._down_since, context, downtimes)
            )
        self._down_since, self.driving = math.inf, True
        self._take_on(duties)
        self.nudge()

    def give_way(self) -> None:
        """Another process drives, and has given back whatever was owed."""
        self._down_since, self.driving = math.inf, False

    def nudge(self, mere_ballot: bool = False) -> None:
        self.nudged = True
        if mere_ballot and self._bots and not self.live.table.was_slow:
            self._bots.nudge()  # it moves no deadline, and asks nothing new of anyone
            return
        table = self.live.table
        match = table.match if self.driving and not table.closed else None
        if self._match is not match:
            self._stop_bots()
            self._match, self._bots = match, self._runner(match) if match else None
        if self._interpreter:
            self._interpreter.nudge()
        if self._bots and match:
            self._bots.wait_for_scenes(match.scenes_end)
            self._leave_time_to_choose(self._bots, match)
            self._bots.nudge()
        elif self.driving and "lobby" not in self._tasks and lobby_talk.reply(table):
            self._tasks.start(lobby_talk.answer(self.live, self._bot_delay), "lobby")
        for duty in self._duties if self.driving else ():
            duty.nudge()
        self._set_alarm()

    def leave_time_for(self, seat: int) -> None:
        """Somebody is typing there."""
        seats = self._match.seats if self._match else ()
        if self._bots and seat < len(seats) and not seats[seat].bot:
            self._bots.leave_time()

    def skip_scenes(self) -> None:
        """Somebody has, and if nobody else is watching, the bots need not wait."""
        if self._bots and len(self.live.attendance.present) == 1:
            self._bots.skip_scenes()

    def stop(self) -> None:
        self.driving = False
        self.live.on_change = None
        self._tasks.cancel()
        self._take_on(())
        self._stop_bots()
        if self._alarm:
            self._alarm.cancel()

    def _leave_time_to_choose(self, bots: Runner, match: Match) -> None:
        """Once for each line whose writer is asked what they meant."""
        last = [(member, lines[-1]) for member, lines in match.typed.items()]
        choosing = {(who, line.number) for who, line in last if readings.choices(match, line)}
        if choosing - self._choosing:
            bots.leave_time_to_answer()
        self._choosing = choosing

    def _take_on(self, duties: Sequence[Duty]) -> None:
        for duty in self._duties:
            duty.stop()
        self._duties = duties

    def _stop_bots(self) -> None:
        if self._bots:
            self._bots.stop()
        if self._interpreter:
            self._interpreter.stop()
        self._interpreter = None

    def _runner(self, match: Match) -> Runner:
        if self._model:
            self._interpreter = Interpreter(self._model, self.live, self.nudge)
        seats = BotSeats(self.live, match, self._bot_delay, self._interpreter)
        tasks = background(f"a bot at table {self.live.table.code}")
        return Runner(seats, tasks, self._workers, self._bot_delay)

    def _set_alarm(self) -> None:
        table, context = self.live.table, self.live.context()
        times = []
        if self.driving and not table.closed:
            dues = (play.deadline(table), hosting.host_passes_at(table, context))
            times += [max(at, self._tried_at + _RETRY_SECONDS) for at in dues if at is not None]
        if table.running:
            # Players are told when a seat can be handed over, and that comes with time alone.
            openings = handover.openings(table, table.running, context)
            times += [at for at in openings if at > context.now]
        # An alarm that rings early only sets the next, which is cheaper than moving it each move.
        if (due := min(times, default=math.inf)) < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_at = due
            delay = max(0.0, due - context.now) + 0.005
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._alarm_at, self._tried_at = math.inf, time.time()
        if self.driving and self._in_touch() and "due" not in self._tasks:
            self._tasks.start(self._do_what_is_due(), "due")
        self.live.changed()

    async def _do_what_is_due(self) -> None:
        with suppress(Refused):
            await self.live.submit(hosting.pass_host)
        if match := self.live.table.running:
            for seat in match.history.state.pending:
                with suppress(Refused):
                    await self._time_out(seat)

    async def _time_out(self, seat: int) -> None:
        table, match, bots = self.live.table, self._match, self._bots
        if not match or not bots or not self.live.context().reached(play.deadline(table)):
            return
        if (offer := play.prompt(table, match, seat)) is None:
            return
        action = await bots.decide(seat, Offer(offer.id, offer.actions))
        assert action is not None

        def decide_for_them(table: Table, context: Context) -> list[Change]:
            if not context.reached(play.deadline(table)):
                return []
            played = play.answer(table, seat, offer.id, action, context)
            return played if match.seats[seat].bot else [TimedOut(seat), *played]

        await self.live.submit(decide_for_them)
