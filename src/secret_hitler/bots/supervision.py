"""Calls a bot that may be anyone's, and names it when it raises or picks what was not offered."""

import traceback
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from ..engine.actions import Action, Claim
from ..engine.view import View
from ..talk.phrases import Phrase, Remark, phrase_fault
from .bot import Bot
from .roster import name_of

_T = TypeVar("_T")


class BotFailure(Exception):
    """A bot raised or moved illegally. `seed` is that of the game in which it did."""

    def __init__(self, bot: str, seat: int, seed: int, problem: str, trace: str = "") -> None:
        super().__init__(bot, seat, seed, problem, trace)
        self.bot, self.seat, self.seed, self.problem, self.trace = bot, seat, seed, problem, trace

    def __str__(self) -> str:
        return f"{self.bot} {self.problem} (seed {self.seed})"


class Supervised:
    """One seat's bot. Each method raises `BotFailure` or returns something that can be played."""

    def __init__(self, kind: type[Bot], seat: int, seed: int) -> None:
        self._kind, self._seat, self._seed = kind, seat, seed
        self._round = 1
        self._bot = self._call(kind, Random(f"{seed}/{seat}"))

    def hear(self, remarks: Sequence[Remark]) -> None:
        self._bot.heard = remarks

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        self._round = view.round
        return self._offered(self._call(self._bot.act, view, actions), actions)

    def claim(self, view: View, claims: Sequence[Claim]) -> Claim | None:
        self._round = view.round
        claim = self._call(self._bot.claim, view, claims)
        return None if claim is None else self._offered(claim, claims)

    def talk(self, view: View) -> Phrase | None:
        self._round = view.round
        phrase = self._call(self._bot.talk, view)
        if phrase is not None and (fault := phrase_fault(phrase, view.rules.players, view.round)):
            raise self._failure(f"said {phrase!r} ({fault})")
        return phrase

    def _offered(self, choice: _T, offered: Sequence[_T]) -> _T:
        if choice not in offered:
            raise self._failure(f"chose {choice!r}, which was not offered")
        return offered[offered.index(choice)]

    def _call(self, method: Callable[..., _T], *arguments: object) -> _T:
        try:
            return method(*arguments)
        except Exception as error:
            # As text, since a traceback does not survive the way back from a worker.
            trace = "".join(traceback.format_exception(error))
            raise self._failure(f"raised {error!r}", trace) from error

    def _failure(self, problem: str, trace: str = "") -> BotFailure:
        problem += f" in round {self._round}"
        return BotFailure(name_of(self._kind), self._seat, self._seed, problem, trace)
