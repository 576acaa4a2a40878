"""The one model that all tables share: how much it is asked, and when it is left alone."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..host.language_model.interpreter import Job
from ..host.monitoring import warn_rarely
from ..host.workers import Worker, in_place
from ..table.errors import Refused
from ..talk.llm.endpoint import Endpoint
from ..talk.llm.prompt import NoReply, Prompt, Reply
from .metrics import MODEL_CALLS, MODEL_TOKENS
from .rates import TokenBuckets

_T = TypeVar("_T")

# docs/language-model.md lists these, and the rates below.
SECONDS: dict[Job, float] = {"reading": 4, "wording": 3}
_SECONDS_TO_LOAD = 300.0
AT_ONCE, AT_ONCE_PER_TABLE = 8, 2
_FAILURES_BEFORE_A_REST = 2
FIRST_REST, LONGEST_REST = 10.0, 300.0


class Service:
    def __init__(
        self,
        endpoint: Endpoint,
        clock: Callable[[], float] = time.monotonic,
        checking: Worker = in_place,
    ) -> None:
        """`checking` is where a reply is judged, which may take the built-in reader."""
        from ..talk.llm.client import Client  # only with the extra

        self._client, self._clock = Client(endpoint), clock
        self._checking = checking
        self._per_table: dict[Job, TokenBuckets] = {
            "reading": TokenBuckets("readings", 20, 4),
            "wording": TokenBuckets("wordings", 30, 8),
        }
        self._overall = TokenBuckets("calls", 200, 60)
        self._under_way: Counter[str] = Counter()
        self._failures = 0
        self._rest, self._rests_until = FIRST_REST, 0.0
        self._late: asyncio.Task[Reply] | None = None

    async def ask(
        self, code: str, job: Job, prompt: Prompt, accept: Callable[[str], _T | None]
    ) -> _T | None:
        """None if the model is over a limit, slow, down or wrong. Nothing queues for it."""
        if not self._may_ask(code, job):
            MODEL_CALLS.labels(job, "skipped").inc()
            return None
        self._under_way[code] += 1
        call = asyncio.create_task(self._client.ask(prompt, _SECONDS_TO_LOAD))
        try:
            if not (await asyncio.wait([call], timeout=SECONDS[job]))[0]:
                raise NoReply(f"it took more than {SECONDS[job]:g} s")
            reply = call.result()
        except NoReply as failure:
            MODEL_CALLS.labels(job, "failed").inc()
            self._failed(failure)
            return None
        finally:
            self._under_way -= Counter([code])
            self._leave(call)
        self._failures, self._rest = 0, FIRST_REST
        if not reply.finished:
            warn_rarely("The language model ran out of tokens. Choose one that does not reason.")
        MODEL_TOKENS.inc(reply.tokens)
        usable = reply.finished and not reply.refused
        accepted = await self._checking(partial(accept, reply.text)) if usable else None
        MODEL_CALLS.labels(job, "rejected" if accepted is None else "accepted").inc()
        return accepted

    async def close(self) -> None:
        if self._late:
            self._late.cancel()
        await self._client.close()

    def _leave(self, call: asyncio.Task[Reply]) -> None:
        """One late call runs on, since Ollama gives up loading a model when its caller hangs up."""
        if call.done() or self._late:
            call.cancel()
        else:
            self._late = call
            call.add_done_callback(self._came_late)

    def _came_late(self, call: asyncio.Task[Reply]) -> None:
        self._late = None
        if not call.cancelled() and not call.exception():
            MODEL_TOKENS.inc(call.result().tokens)

    def _may_ask(self, code: str, job: Job) -> bool:
        # After a rest, one call finds out whether it is back.
        at_once = 1 if self._failures >= _FAILURES_BEFORE_A_REST else AT_ONCE
        busy = self._under_way.total() >= at_once or self._under_way[code] >= AT_ONCE_PER_TABLE
        if busy or self._clock() < self._rests_until:
            return False
        try:
            self._per_table[job].spend(code)
            self._overall.spend("all tables")
        except Refused:
            return False
        return True

    def _failed(self, failure: NoReply) -> None:
        warn_rarely(f"The bots are doing without the language model: {failure}.")
        now, asked = self._clock(), failure.retry_after
        self._failures += 1 if asked is None else _FAILURES_BEFORE_A_REST
        # Calls that fail together count as one.
        if self._failures >= _FAILURES_BEFORE_A_REST and now >= self._rests_until:
            self._rests_until = now + min(max(self._rest, asked or 0), LONGEST_REST)
            if not self._late:  # or it may only be loading
                self._rest = min(2 * self._rest, LONGEST_REST)
