"""Runs one game among bots, with the chances to claim and talk that a live table gives."""

from collections.abc import Sequence
from random import Random

from ..bots.bot import Bot
from ..bots.supervision import Supervised
from ..engine.actions import Claim
from ..engine.game import Game, history_of
from ..engine.offers import silence
from ..engine.state import OpenClaim
from ..talk.phrases import Remark

# Bots that never stop answering each other must not hold up the game.
_REMARKS_PER_ROUND = 40


class Host:
    def __init__(self, game: Game, bots: Sequence[type[Bot]], seed: int) -> None:
        self.game = game
        self.heard: tuple[Remark, ...] = ()
        self._history = history_of(game)
        self._order = Random(f"{seed}/order")
        self._bots = [Supervised(bot, seat, seed) for seat, bot in enumerate(bots)]
        self._talkers = [seat for seat, bot in enumerate(bots) if bot.talk is not Bot.talk]
        self._offered: set[OpenClaim] = set()
        self._last_chance: dict[int, object] = {}

    def play(self) -> None:
        while self.game.outcome is None:
            self.step()

    def step(self) -> None:
        """Claims, then talk, then one move or one whole election."""
        self._take_claims()
        self._take_talk()
        for seat in self.game.pending:
            actions = self.game.legal_actions(seat)
            self.game.play(seat, self._bots[seat].act(self.game.view(seat), actions))

    def _take_claims(self) -> None:
        opened = [claim for claim in self._history.state.open_claims if claim not in self._offered]
        # At a live table either member of a government may speak first.
        self._order.shuffle(opened)
        for open_claim in opened:
            seat, subject = open_claim.seat, (open_claim.round, open_claim.about)
            stories = [
                story
                for story in self.game.optional_actions(seat)
                if isinstance(story, Claim) and (story.round, story.about) == subject
            ]
            if stories:
                self._offered.add(open_claim)
                if claim := self._bots[seat].claim(self.game.view(seat), stories):
                    self.game.play(seat, claim)

    def _take_talk(self) -> None:
        state, rounds = self._history.state, self._history.rounds()
        seats = [seat for seat in self._talkers if not silence(state, seat)]
        self._order.shuffle(seats)
        said = sum(remark.round == state.round for remark in self.heard)
        while waiting := [s for s in seats if self._last_chance.get(s) != (rounds, self.heard)]:
            for seat in waiting:
                if said >= _REMARKS_PER_ROUND:
                    return
                self._last_chance[seat] = (rounds, self.heard)
                if phrase := self._bots[seat].talk(self.game.view(seat)):
                    self._say(Remark(seat, state.round, phrase))
                    said += 1

    def _say(self, remark: Remark) -> None:
        self.heard += (remark,)
        for bot in self._bots:
            bot.hear(self.heard)
