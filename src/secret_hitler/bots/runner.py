"""Runs the bots of one live game: a task for each seat's moves, and one for all their talk."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import Protocol

from ..engine.actions import Action
from ..engine.ledger import Round
from ..engine.view import View
from ..talk.phrases import Phrase, Remark
from ..tasks import Tasks
from .driver import Driver, Offer
from .failure import BotFailure
from .threads import BotThreads

# Pauses, in units of the bot delay. They depend on the kind of decision alone, never on the role
# or the hand. Claims come before the next President moves, so that the story can be followed.
_PAUSE = {"claim": (0.5, 1.1), "talk": (1.0, 1.8), "election": (0.5, 1.8)}
_LONG_PAUSE = (1.6, 2.6)
_THINKING_SHARE = 0.25
_TALK_SECONDS = 30.0
_RANDOM = SystemRandom()


class Seats(Protocol):
    """The game as its bots meet it: in the server's memory, or at the far end of a socket."""

    def played_by_bots(self) -> Sequence[int]: ...

    def driver(self, seat: int) -> Driver: ...

    def view(self, seat: int) -> View: ...

    def rounds(self) -> Sequence[Round]: ...

    def heard(self) -> Sequence[Remark]: ...

    def offers(self, seat: int) -> Sequence[Offer]: ...

    def may_speak(self, seat: int) -> bool: ...

    async def before_playing(self, seat: int) -> None: ...

    async def play(self, seat: int, offer: Offer, action: Action) -> None:
        """Returns once the move shows, or was refused because the game had moved on."""

    async def say(self, seat: int, phrase: Phrase) -> None: ...

    def failed(self, failure: BotFailure) -> None:
        """Raises to stop. If it returns, the seat makes a random move or says nothing."""


class Runner:
    def __init__(self, seats: Seats, tasks: Tasks, threads: BotThreads, delay: float) -> None:
        self._seats, self._tasks, self._threads, self._delay = seats, tasks, threads, delay
        self._still_talking: set[int] = set()

    def nudge(self) -> None:
        """Something may have changed."""
        for seat in self._seats.played_by_bots():
            if seat not in self._tasks and self._next_offer(seat):
                self._tasks.start(self._play(seat), seat)
        if "talk" not in self._tasks and any(map(self._has_news, self._seats.played_by_bots())):
            self._tasks.start(self._talk(), "talk")

    def stop(self) -> None:
        self._tasks.cancel()

    async def decide(self, seat: int, offer: Offer) -> Action | None:
        """A choice from the seat's own view. None declines a claim."""
        seats, driver = self._seats, self._seats.driver(seat)
        think = partial(driver.decide, seats.view(seat), seats.heard(), offer)
        try:
            return await self._threads.moves.run(think)
        except BotFailure as failure:
            seats.failed(failure)
        if offer.claims:
            driver.decline(offer)
            return None
        return _RANDOM.choice(offer.actions)

    def _next_offer(self, seat: int) -> Offer | None:
        offers = self._seats.offers(seat)
        return self._seats.driver(seat).next_offer(offers) if offers else None

    async def _play(self, seat: int) -> None:
        await self._seats.before_playing(seat)
        while offer := self._next_offer(seat):
            pause = self._pause("claim" if offer.claims else self._seats.view(seat).phase)
            await asyncio.sleep(pause * (1 - _THINKING_SHARE))
            if self._next_offer(seat) != offer:
                continue
            # Thinking runs inside the rest of the pause, so how long it took shows nothing.
            choice, _ = await asyncio.gather(
                self.decide(seat, offer), asyncio.sleep(pause * _THINKING_SHARE)
            )
            if choice is not None:
                await self._seats.play(seat, offer, choice)

    async def _talk(self) -> None:
        # One at a time, so that each has heard the one before.
        while any(map(self._has_news, seats := self._seats.played_by_bots())):
            await asyncio.sleep(self._pause("talk"))
            for seat in _RANDOM.sample(seats, len(seats)):
                if self._has_news(seat) and (phrase := await self._next_remark(seat)):
                    await self._seats.say(seat, phrase)
                    break

    def _has_news(self, seat: int) -> bool:
        seats = self._seats
        if seat in self._still_talking or not seats.may_speak(seat):
            return False
        return seats.driver(seat).has_news(seats.rounds(), seats.heard())

    async def _next_remark(self, seat: int) -> Phrase | None:
        seats = self._seats
        talk = partial(seats.driver(seat).talk, seats.view(seat), seats.heard())

        def think() -> Phrase | None:
            # A bot that missed its deadline is not asked again until it is done.
            self._still_talking.add(seat)
            try:
                return talk()
            finally:
                self._still_talking.discard(seat)

        try:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self._threads.talk.run(think), _TALK_SECONDS)
        except BotFailure as failure:
            seats.failed(failure)
        return None

    def _pause(self, decision: str) -> float:
        return self._delay * _RANDOM.uniform(*_PAUSE.get(decision, _LONG_PAUSE))
