"""Plays whichever games of a match are not yet in its folder, several at once."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path

from ...bots.bot import Bot
from ...bots.failure import BotFailure
from ...bots.model.player import Model, bot_for
from ...bots.model.prompting import load_prompts
from ...bots.roster import find_bot
from ...talk.llm.endpoint import checked
from ...talk.llm.waiting import Caller, abandon_calls
from .folder import Folder, write_whole
from .game import play_game
from .journal import Journal
from .plan import BadMatch, Fixture, ModelEntry, Plan
from .spending import Budget, Stopped, why_stopped


class Match:
    """Making one checks all that it can, and raises a `ValueError` before any call."""

    def __init__(self, plan: Plan, beside: Path, folder: Folder) -> None:
        self._plan, self._folder = plan, folder
        self._bots = {name: find_bot(name) for name in plan.bots}
        self._models = {name: _model(name, entry, beside) for name, entry in plan.models.items()}
        folder.open_for(plan, {name: model.prompts for name, model in self._models.items()})
        self.budget = Budget(plan.max_calls, plan.max_tokens)
        for _, notes in folder.finished():
            self.budget.count(len(notes.calls), sum(call.exchange.tokens for call in notes.calls))
        self.left = [one for one in plan.fixtures() if not folder.game(one.id).exists()]
        self._journals = {one.id: Journal(folder.journal(one.id), self.budget) for one in self.left}

    def play(self, on_finished: Callable[[Fixture], None]) -> None:
        """Raises `Stopped` at a cap or an outage, and `BotFailure` for a faulty bot."""
        pool = ThreadPoolExecutor(self._plan.concurrency, "match")
        try:
            self._play_all(pool, on_finished)
        except BotFailure as failure:
            if cause := why_stopped(failure):
                raise Stopped(cause) from None
            raise
        except KeyboardInterrupt:
            self.budget.closed = True
            abandon_calls()
            pool.shutdown(cancel_futures=True)
            raise

    def _play_all(self, pool: ThreadPoolExecutor, on_finished: Callable[[Fixture], None]) -> None:
        try:
            for game in as_completed([pool.submit(self._play, one) for one in self.left]):
                on_finished(game.result())
        except Exception:
            # Calls under way are paid for, so their replies are waited for and kept.
            self.budget.closed = True
            pool.shutdown(cancel_futures=True)
            raise
        pool.shutdown()

    def _play(self, fixture: Fixture) -> Fixture:
        journal = self._journals[fixture.id]
        bots: dict[str, type[Bot]] = self._bots | {
            name: bot_for(model._replace(ask=partial(journal.ask, model.ask)))
            for name, model in self._models.items()
        }
        file = play_game(fixture, self._plan.game_rules, [bots[name] for name in fixture.entrants])
        write_whole(self._folder.game(fixture.id), file)
        self._folder.journal(fixture.id).unlink(missing_ok=True)
        return fixture


def _model(name: str, entry: ModelEntry, beside: Path) -> Model:
    if entry.key_variable and not os.environ.get(entry.key_variable, "").strip():
        # Not quoted, in case it is the key itself.
        raise BadMatch(f"The environment lacks the variable in `models.{name}.key_variable`.")
    endpoint = checked(entry.url.strip(), entry.model, f"`models.{name}.url`", entry.key_variable)
    prompts = load_prompts(beside / Path(entry.prompts).expanduser() if entry.prompts else None)
    ask = Caller(endpoint).ask
    return Model(name, ask, prompts, entry.temperature, entry.reply_tokens, warns=False)
