"""Runs the bots of one live game: a task for each seat's moves, and one for all their talk."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from random import SystemRandom
from typing import Protocol, get_args

from ...bots.advice import PICK_URGES
from ...bots.driver import Driver, Offer
from ...bots.facts import rival_of
from ...bots.failure import BotFailure
from ...engine.actions import Action, Vote
from ...engine.ledger import Round
from ...engine.view import View
from ...talk.kinds import Question
from ...talk.phrases import Phrase, Remark
from ..tasks import Tasks
from ..workers import Workers

# Pauses, in units of the bot delay. They depend on the kind of decision alone, never on the role
# or the hand. Claims come before the next President moves, so that the story can be followed.
_PAUSE = {
    "claim": (0.5, 1.1),
    "listening": (0.3, 0.6),
    "typing": (1.0, 1.6),
    "election": (0.5, 1.8),
}
_LONG_PAUSE = (1.6, 2.6)
_THINKING_SHARE = 0.25
# Also in units of the bot delay: how long moves wait for a person, and for talk in all.
_FOR_TYPING, _FOR_READING, _FOR_AN_ANSWER, _LONGEST_WAIT = 3, 2, 6, 12
_QUESTIONS = get_args(Question)
_TALK_SECONDS = 30.0
_BALLOT = Offer("ballot", (Vote(True), Vote(False)))
_RANDOM = SystemRandom()


class Seats(Protocol):
    """The game as its bots meet it: in a host's memory, or at the far end of a socket."""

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

    async def compose(self, seat: int, phrase: Phrase | str, seconds: float) -> None:
        """Takes about that long, while the table sees the bot typing."""

    async def say(
        self, seat: int, phrase: Phrase | str, heard: Sequence[Remark], ballot: Action | None
    ) -> None:
        """`heard` is what the bot had heard. A new `ballot` and the line stand or fall together."""

    def failed(self, failure: BotFailure) -> None:
        """Raises to stop. If it returns, the seat makes a random move or says nothing."""


class Runner:
    def __init__(self, seats: Seats, tasks: Tasks, workers: Workers, delay: float) -> None:
        self._seats, self._tasks, self._workers, self._delay = seats, tasks, workers, delay
        self._still_talking: set[int] = set()
        # So that a seat's line and its ballot cannot pass each other on the way to the table.
        self._turns = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._scenes_end = 0.0
        self._skipped = asyncio.Event()
        self._held_until = 0.0
        self._line_late_at = math.inf

    def nudge(self) -> None:
        """Something may have changed."""
        bots = self._seats.played_by_bots()
        for seat in bots:
            if seat not in self._tasks and self._next_offer(seat):
                self._tasks.start(self._play(seat), seat)
        if bots and "talk" not in self._tasks and any(map(self._has_news, bots)):
            self._tasks.start(self._talk(), "talk")

    def wait_for_scenes(self, end: float) -> None:
        """No bot begins a move or a line before then, by the wall clock."""
        if end != self._scenes_end:
            self._scenes_end, self._skipped = end, asyncio.Event()

    def skip_scenes(self) -> None:
        self._skipped.set()

    def leave_time(self, units: float = _FOR_TYPING) -> None:
        """For a person to type, or to read."""
        self._held_until = max(self._held_until, time.monotonic() + units * self._delay)

    def leave_time_to_answer(self) -> None:
        self.leave_time(_FOR_AN_ANSWER)

    def stop(self) -> None:
        self._tasks.cancel()

    async def decide(self, seat: int, offer: Offer) -> Action | None:
        """A choice from the seat's own view. None declines a claim."""
        seats, driver = self._seats, self._seats.driver(seat)
        think = partial(driver.decide, seats.view(seat), seats.heard(), offer)
        try:
            return await self._workers.moves(think)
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
            if await self._watched_a_scene():
                continue
            phase = self._seats.view(seat).phase
            pause = self._pause("claim" if offer.claims else phase)
            if not offer.claims and self._seats.view(seat).ballot is not None:
                await self._change_ballot(seat, offer, pause)
                continue
            await asyncio.sleep(pause * (1 - _THINKING_SHARE))
            if not offer.claims and (phase == "election" or phase in PICK_URGES):
                await self._hear_the_table_out()
            if self._next_offer(seat) != offer:
                continue
            said = self._said(seat)
            # Thinking runs inside the rest of the pause, so how long it took shows nothing.
            choice, _ = await asyncio.gather(
                self.decide(seat, offer), asyncio.sleep(pause * _THINKING_SHARE)
            )
            async with self._turns[seat]:
                if choice is not None and (offer.claims or said == self._said(seat)):
                    await self._seats.play(seat, offer, choice)

    async def _watched_a_scene(self) -> bool:
        left = self._scenes_end - time.time()
        if left <= 0 or self._skipped.is_set():
            return False
        with suppress(TimeoutError):
            await asyncio.wait_for(self._skipped.wait(), left)
        return True

    def _said(self, seat: int) -> list[Remark]:
        """A move is thought over again if this changes, unless that costs a model's call."""
        heard = () if self._seats.driver(seat).is_model else self._seats.heard()
        return [remark for remark in heard if remark.seat == seat]

    async def _change_ballot(self, seat: int, offer: Offer, pause: float) -> None:
        """After a line that only the far end could read. At once, before the last voter is in."""
        if (choice := await self.decide(seat, offer)) is not None:
            await self._seats.play(seat, offer, choice)
        if self._next_offer(seat) == offer:  # it was refused
            await asyncio.sleep(pause)

    async def _hear_the_table_out(self) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT * self._delay
        while (now := time.monotonic()) < deadline and (  # noqa: ASYNC110
            ("talk" in self._tasks and now < self._line_late_at) or now < self._held_until
        ):
            await asyncio.sleep(self._delay / 4)

    async def _talk(self) -> None:
        # One at a time, so that each has heard the one before.
        while any(map(self._has_news, self._seats.played_by_bots())):
            await self._watched_a_scene()
            await asyncio.sleep(self._pause("listening"))
            for seat in self._in_speaking_order():
                if self._has_news(seat) and await self._speak(seat):
                    break

    def _in_speaking_order(self) -> list[int]:
        """Whoever was just spoken to comes first, and whoever has just spoken last."""
        seats, last = self._seats.played_by_bots(), self._seats.heard()[-1:]
        meant = [seat for remark in last for seat in (*remark.to, remark.phrase.target)]
        spoke = [remark.seat for remark in last if remark.phrase.kind != "deny"]
        order = _RANDOM.sample(seats, len(seats))
        # Somebody who has been called a liar speaks before the others take sides.
        rounds = self._seats.rounds()[-2:]
        calm = [seat for seat in seats if all(rival_of(row, seat) is None for row in rounds)]
        order.sort(key=lambda seat: ((seat in spoke) - (seat in meant), seat in calm))
        # A line may hold two points, so whoever a person spoke to goes on until they are done.
        asked = self._asked_by_a_person(seats)
        return sorted(order, key=lambda seat: seat not in asked)

    def _asked_by_a_person(self, bots: Sequence[int]) -> set[int]:
        """In the last line of a person's, unless some other bot has spoken since."""
        latest = self._seats.heard()[::-1]
        since = [*takewhile(lambda remark: remark.seat in bots, latest)]
        said = latest[len(since) :]
        line = [*takewhile(lambda r: (r.seat, r.to) == (said[0].seat, said[0].to), said)]
        targets = {remark.phrase.target for remark in line}
        asked = {seat for remark in line for seat in remark.to} or targets.intersection(bots)
        return {*bots} & asked if all(remark.seat in asked for remark in since) else set()

    async def _speak(self, seat: int) -> bool:
        seats = self._seats
        heard, rounds = seats.heard(), seats.rounds()
        phrase = await self._next_remark(seat)
        if phrase:
            await self._compose(seat, phrase)
            moved_on = (heard, rounds) != (seats.heard(), seats.rounds())
            if moved_on and isinstance(phrase, Phrase):  # text is sent late, as a person's is
                heard = seats.heard()
                phrase = await self._next_remark(seat) if seats.may_speak(seat) else None
        if phrase:
            async with self._turns[seat]:
                await seats.say(seat, phrase, heard, await self._new_ballot(seat, phrase, heard))
            people = seats.driver(seat).manner.people or ()
            if isinstance(phrase, Phrase) and phrase.kind in _QUESTIONS and phrase.target in people:
                self.leave_time_to_answer()
            elif any(remark.seat in people for remark in heard[-2:]):
                self.leave_time(_FOR_READING)
        return phrase is not None

    async def _new_ballot(
        self, seat: int, phrase: Phrase | str, heard: Sequence[Remark]
    ) -> Action | None:
        """If it has voted, and would vote otherwise once it has said this."""
        view, driver = self._seats.view(seat), self._seats.driver(seat)
        if isinstance(phrase, str):
            return None
        line = Remark(seat, view.round, phrase, phase=view.phase)
        if not driver.rethinks(view, line):
            return None
        try:
            return await self._workers.talk(partial(driver.decide, view, (*heard, line), _BALLOT))
        except BotFailure as failure:
            self._seats.failed(failure)
        return None

    async def _compose(self, seat: int, phrase: Phrase | str) -> None:
        # Moves wait for the typing, but not for a language model that takes longer.
        self._line_late_at = time.monotonic() + self._delay * max(_PAUSE["typing"])
        try:
            await self._seats.compose(seat, phrase, self._pause("typing"))
        finally:
            self._line_late_at = math.inf

    def _has_news(self, seat: int) -> bool:
        seats = self._seats
        if seat in self._still_talking or not seats.may_speak(seat):
            return False
        return seats.driver(seat).has_news(seats.rounds(), seats.heard())

    async def _next_remark(self, seat: int) -> Phrase | str | None:
        seats = self._seats
        talk = partial(seats.driver(seat).talk, seats.view(seat), seats.heard())

        def think() -> Phrase | str | None:
            # A bot that missed its deadline is not asked again until it is done.
            self._still_talking.add(seat)
            try:
                return talk()
            finally:
                self._still_talking.discard(seat)

        try:
            with suppress(TimeoutError):
                seconds = None if seats.driver(seat).is_model else _TALK_SECONDS  # it has its own
                async with asyncio.timeout(seconds):
                    return await self._workers.talk(think)
        except BotFailure as failure:
            seats.failed(failure)
        return None

    def _pause(self, decision: str) -> float:
        return self._delay * _RANDOM.uniform(*_PAUSE.get(decision, _LONG_PAUSE))
