"""Runs one game among bots, with the chances to claim and talk that a live table gives."""

from collections.abc import Sequence
from random import Random

from ...engine.game import Game, history_of
from ...engine.offers import claims_about, talk_ban
from ...engine.position import OpenClaim
from ...talk.characters import CHARACTERS
from ...talk.manner import Manner, Pace
from ...talk.phrases import Phrase, Remark
from ..bot import Bot
from ..conversation.speaker import TalkingBot
from ..driver import Driver, Offer
from ..roster import BUILT_IN
from .transcript import Transcript

# Bots that never stop answering each other must not hold up the game.
_REMARKS_PER_ROUND = 40


class BotGame:
    def __init__(
        self, game: Game, bots: Sequence[type[Bot]], seed: int, pace: Pace = "normal"
    ) -> None:
        self.game = game
        self._history = history_of(game)
        self._order = Random(f"{seed}/order")
        self._drivers = [Driver(bot, seat, seed) for seat, bot in enumerate(bots)]
        self._talkers = [seat for seat, driver in enumerate(self._drivers) if driver.talks]
        # Whoever has their own way of talking is answered, and asked, as a person would be.
        people = frozenset(seat for seat in self._talkers if bots[seat].talk is not TalkingBot.talk)
        # The built-in bots hear phrases, and read no text.
        self._has_readers = not {*bots} <= {*BUILT_IN.values()}
        cast = Random(f"{seed}/cast").sample(CHARACTERS, len(bots))
        self.transcript = Transcript(self._history, cast)
        for driver, character in zip(self._drivers, cast, strict=True):
            driver.manner = Manner(character, pace, people, seed)
            driver.names = self.transcript.names

    @property
    def heard(self) -> tuple[Remark, ...]:
        return self.transcript.heard

    def play(self) -> None:
        while self.game.outcome is None:
            self.step()

    def step(self) -> None:
        """Claims, then talk, then one move or one whole election."""
        self._take_claims()
        self._take_talk()
        for seat in self.game.pending:
            self._decide(seat, Offer("move", self.game.legal_actions(seat)))

    def say(self, seat: int, line: Phrase | str) -> None:
        self.transcript.say(seat, line, self._drivers[seat].answering)
        for driver in self._drivers if self._has_readers else ():
            driver.chat = self.transcript.chat

    def read_roles(self, seat: int, others: Sequence[int]) -> list[float] | None:
        chances = self._drivers[seat].read_roles(self.game.view(seat), self.heard, others)
        self.transcript.note(seat, self._drivers[seat].exchanges)
        return chances

    def _decide(self, seat: int, offer: Offer) -> None:
        action = self._drivers[seat].decide(self.game.view(seat), self.heard, offer)
        self.transcript.note(seat, self._drivers[seat].exchanges)
        if action:
            self.game.play(seat, action)

    def _take_claims(self) -> None:
        opened = [
            claim
            for claim in self._history.state.open_claims
            if self._drivers[claim.seat].next_offer([self._stories(claim)])
        ]
        # At a live table either member of a government may speak first.
        self._order.shuffle(opened)
        for claim in opened:
            if (offer := self._stories(claim)).actions:
                self._decide(claim.seat, offer)

    def _stories(self, claim: OpenClaim) -> Offer:
        stories = claims_about(self._history.state, claim.seat, claim.round, claim.about)
        return Offer(f"{claim.round}.{claim.about}", stories)

    def _take_talk(self) -> None:
        state, rounds = self._history.state, self._history.rounds()
        seats = [seat for seat in self._talkers if not talk_ban(state, seat)]
        self._order.shuffle(seats)
        said = self.transcript.lines_by_round[state.round]
        while waiting := [s for s in seats if self._drivers[s].has_news(rounds, self.heard)]:
            for seat in waiting:
                if said >= _REMARKS_PER_ROUND:
                    return
                line = self._drivers[seat].talk(self.game.view(seat), self.heard)
                self.transcript.note(seat, self._drivers[seat].exchanges)
                if line:
                    self.say(seat, line)
                    said += 1
