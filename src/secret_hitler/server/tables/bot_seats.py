"""Runs a table's bots: when each acts, claims and talks. They think off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from random import Random
from typing import TypeVar

from ...bots.bot import Bot
from ...bots.roster import BUILT_IN
from ...engine.actions import Action, Claim
from ...engine.offers import silence
from ...engine.view import View
from ...table.commands import chat, play
from ...table.errors import Refused
from ...table.model.changes import Change
from ...table.model.context import Context
from ...table.model.match import STAND_IN, Match
from ...table.model.table import Table
from ...table.views.types import Prompt
from ..monitoring import report_fault
from ..tasks import Tasks
from .live import RANDOM, LiveTable, Proposal

_T = TypeVar("_T")

# Pauses, in units of the bot delay. They depend on the kind of decision alone, never on the role
# or the hand. Claims come before the next President moves, so that the story can be followed.
_PAUSE = {"claim": (0.5, 1.1), "talk": (1.0, 1.8), "election": (0.5, 1.8)}
_LONG_PAUSE = (1.6, 2.6)
_THINKING_SHARE = 0.25
_GRACE = 10


class BotSeats:
    """The bots of one game."""

    def __init__(self, live: LiveTable, match: Match, thinkers: Executor, delay: float) -> None:
        self.match = match
        self._live, self._thinkers, self._delay = live, thinkers, delay
        self._tasks = Tasks(f"a bot at table {live.table.code}")
        self._bots: dict[int, Bot] = {}
        self._thinking = asyncio.Lock()
        self._declined: set[str] = set()
        self._talked_over: object = None
        self._warned: dict[int, float] = {}

    def nudge(self) -> None:
        seats = [number for number, seat in enumerate(self.match.seats) if seat.bot]
        for seat in seats:
            if seat not in self._tasks and self._next_prompt(seat):
                self._tasks.start(self._play(seat), seat)
        if seats and "talk" not in self._tasks and self._topic() != self._talked_over:
            self._tasks.start(self._talk(), "talk")

    def stop(self) -> None:
        self._tasks.cancel()

    async def choose(self, seat: int, actions: Sequence[Action]) -> Action:
        """A decision from the seat's own view. If the bot fails, the game still goes on."""
        choice = await self._think(seat, lambda bot, view: bot.act(view, actions))
        return choice if choice is not None and choice in actions else RANDOM.choice(actions)

    def _next_prompt(self, seat: int) -> Prompt | None:
        table, match = self._live.table, self.match
        if table.running is not match or not match.seats[seat].bot:
            return None
        personal = {(seen.round, seen.about) for seen in match.seats[seat].seen_in_person}
        for offer in play.optional_prompts(table, match, seat):
            claim = offer.actions[0]
            fresh = offer.id not in self._declined
            if fresh and isinstance(claim, Claim) and (claim.round, claim.about) not in personal:
                return offer
        return play.prompt(table, match, seat)

    async def _play(self, seat: int) -> None:
        await self._let_owner_object(seat)
        while offer := self._next_prompt(seat):
            claims = [action for action in offer.actions if isinstance(action, Claim)]
            pause = self._pause("claim" if claims else self.match.history.state.phase)
            await asyncio.sleep(pause * (1 - _THINKING_SHARE))
            if self._next_prompt(seat) != offer:
                continue
            # Thinking runs inside the rest of the pause, so how long it took shows nothing.
            choice, _ = await asyncio.gather(
                self._claim(seat, claims) if claims else self.choose(seat, offer.actions),
                asyncio.sleep(pause * _THINKING_SHARE),
            )
            if choice is None:
                self._declined.add(offer.id)
            else:
                await self._submit(seat, _answer(seat, offer.id, choice))

    async def _let_owner_object(self, number: int) -> None:
        """Someone whose seat was handed over while they were here gets time to take it back."""
        seat = self.match.seats[number]
        here = seat.holder.id in self._live.attendance.present
        if (
            seat.stand_in
            and here
            and not seat.given_up
            and self._warned.get(number) != seat.reclaimed_at
        ):
            self._warned[number] = seat.reclaimed_at
            await asyncio.sleep(_GRACE * self._delay)

    async def _claim(self, seat: int, claims: list[Claim]) -> Action | None:
        claim = await self._think(seat, lambda bot, view: bot.claim(view, claims))
        return claim if claim in claims else None

    def _topic(self) -> object:
        return (self.match.history.rounds(), self.match.remarks)

    async def _talk(self) -> None:
        # One at a time, so that each has heard the one before.
        while self._topic() != self._talked_over and self._live.table.running is self.match:
            await asyncio.sleep(self._pause("talk"))
            self._talked_over = self._topic()
            seats = self.match.seats
            for seat in RANDOM.sample(range(len(seats)), len(seats)):
                if not seats[seat].bot or silence(self.match.history.state, seat):
                    continue
                if phrase := await self._think(seat, lambda bot, view: bot.talk(view)):
                    await self._submit(seat, lambda table, _: chat.say(table, seat, phrase))  # noqa: B023
                    if self._topic() != self._talked_over:
                        break

    async def _think(self, seat: int, question: Callable[[Bot, View], _T]) -> _T | None:
        async with self._thinking:
            if self.match.history.state.outcome:
                return None
            if seat not in self._bots:
                kind = self.match.seats[seat].bot or STAND_IN
                self._bots[seat] = BUILT_IN[kind](Random(RANDOM.getrandbits(128)))
            bot = self._bots[seat]
            bot.heard = self.match.remarks
            view = self.match.history.view(seat)
            try:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._thinkers, question, bot, view)
            except Exception as error:
                report_fault(f"a bot at table {self._live.table.code}", error)
                return None

    async def _submit(self, seat: int, propose: Proposal) -> None:
        def if_still_a_bot(table: Table, context: Context) -> Sequence[Change]:
            ours = table.running is self.match and self.match.seats[seat].bot
            return propose(table, context) if ours else []

        # Refused means that the game moved on while the bot was thinking.
        with suppress(Refused):
            await self._live.submit(if_still_a_bot)

    def _pause(self, decision: str) -> float:
        return self._delay * RANDOM.uniform(*_PAUSE.get(decision, _LONG_PAUSE))


def _answer(seat: int, asked: str, action: Action) -> Proposal:
    return lambda table, context: play.answer(table, seat, asked, action, context)
