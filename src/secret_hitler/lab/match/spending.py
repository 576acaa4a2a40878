"""Counts what a command spends on language models, and stops it at a cap."""

import threading
from collections.abc import Callable
from functools import partial

from ...bots.bot import Bot
from ...bots.failure import BotFailure
from ...bots.model.player import ModelBot, bot_for
from ...talk.llm.prompt import NoReply, Prompt, Reply


class Stopped(Exception):
    """No more calls may be made. The message says why."""


class Budget:
    def __init__(self, max_calls: int, max_tokens: int, setting: str = "`max_{}`") -> None:
        self._setting = setting  # what the user calls each cap
        self._max_calls, self._max_tokens = max_calls, max_tokens
        self.calls = self.tokens = 0
        self.closed = False
        self._lock = threading.Lock()

    def count(self, calls: int, tokens: int) -> None:
        with self._lock:
            self.calls += calls
            self.tokens += tokens

    def ask(self, model: Callable[[Prompt], Reply], prompt: Prompt) -> Reply:
        self._allow_a_call()
        reply = model(prompt)
        self.count(0, reply.tokens)
        return reply

    def capped(self, bot: type[Bot]) -> type[Bot]:
        """The same bot, whose calls to a model are paid for from this."""
        if not issubclass(bot, ModelBot):
            return bot
        return bot_for(bot.model._replace(ask=partial(self.ask, bot.model.ask)))

    def _allow_a_call(self) -> None:
        with self._lock:
            if self.closed:
                raise Stopped("The match was stopped.")
            for unit, spent, most in (
                ("calls", self.calls, self._max_calls),
                ("tokens", self.tokens, self._max_tokens),
            ):
                if spent >= most:
                    cap = self._setting.format(unit)
                    raise Stopped(f"{cap} is spent: {spent:,}. Raise it to go on.")
            self.calls += 1


def why_stopped(failure: BotFailure) -> str | None:
    """If it was a cap or an outage, and no fault of the bot's."""
    if isinstance(cause := failure.__cause__, NoReply):
        return f"The model {failure.bot} gave no reply, as {cause}."
    return str(cause) if isinstance(cause, Stopped) else None
