"""Runs one game among bots, with the chances to claim and talk that a live table gives."""

import traceback
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from ...engine.actions import Claim
from ...engine.game import Game, history_of
from ...engine.offers import silence
from ...engine.state import OpenClaim
from ..bot import Bot
from ..roster import name_of
from ..talk import Phrase, Remark

_T = TypeVar("_T")

# Bots that never stop answering each other must not hold up the game.
_REMARKS_PER_ROUND = 40


class BotFailure(Exception):
    """A bot raised or moved illegally. The same match with this `seed` fails in its first game."""

    def __init__(self, bot: str, seat: int, seed: int, problem: str, trace: str = "") -> None:
        super().__init__(bot, seat, seed, problem, trace)
        self.bot, self.seat, self.seed, self.problem, self.trace = bot, seat, seed, problem, trace

    def __str__(self) -> str:
        return f"{self.bot} {self.problem} (seed {self.seed})"


class Host:
    def __init__(self, game: Game, bots: Sequence[type[Bot]], seed: int) -> None:
        self.game = game
        self.heard: tuple[Remark, ...] = ()
        self._history = history_of(game)
        self._classes = bots
        self._seed = seed
        self._order = Random(f"{seed}/order")
        self._bots = [
            self._ask(seat, bot, Random(f"{seed}/{seat}")) for seat, bot in enumerate(bots)
        ]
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
            action = self._ask(seat, self._bots[seat].act, self.game.view(seat), actions)
            self._check(seat, action, actions)
            self.game.play(seat, action)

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
                claim = self._ask(seat, self._bots[seat].claim, self.game.view(seat), stories)
                if claim is not None:
                    self._check(seat, claim, stories)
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
                phrase = self._ask(seat, self._bots[seat].talk, self.game.view(seat))
                if phrase is not None:
                    self._say(Remark(seat, state.round, phrase))
                    said += 1

    def _say(self, remark: Remark) -> None:
        phrase, targets = remark.phrase, (None, *range(len(self._bots)))
        if not isinstance(phrase, Phrase) or phrase.target not in targets:
            raise self._failure(remark.seat, f"said {phrase!r}, which is no phrase of this game")
        self.heard += (remark,)
        for bot in self._bots:
            bot.heard = self.heard

    def _check(self, seat: int, action: object, offered: Sequence[object]) -> None:
        if action not in offered:
            raise self._failure(seat, f"chose {action!r}, which was not offered")

    def _ask(self, seat: int, method: Callable[..., _T], *arguments: object) -> _T:
        try:
            return method(*arguments)
        except Exception as error:
            # As text, since a traceback does not survive the way back from a worker.
            trace = "".join(traceback.format_exception(error))
            raise self._failure(seat, f"raised {error!r}", trace) from error

    def _failure(self, seat: int, problem: str, trace: str = "") -> BotFailure:
        problem += f" in round {self._history.state.round}"
        return BotFailure(name_of(self._classes[seat]), seat, self._seed, problem, trace)
