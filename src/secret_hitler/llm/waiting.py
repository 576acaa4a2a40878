"""Asks a model from an ordinary thread, and waits out its rate limits and outages."""

import asyncio
import logging
import threading
from functools import cache

from .endpoint import Endpoint
from .prompt import NoReply, Prompt, Reply

RETRIES = 40  # with the client's pauses, about five minutes
_LONGEST_PAUSE = 3600.0
_CLIENTS_LONGEST_PAUSE = 120.0  # it gives up when asked for more
_ABOUT_THIS_REQUEST = (200, 400, 413, 422)
_CHARACTERS_PER_TOKEN = 4

log = logging.getLogger(__name__)


class Caller:
    def __init__(self, endpoint: Endpoint, retries: int = RETRIES) -> None:
        from .client import Client  # needs the extra

        self._client = Client(endpoint, retries)
        self._has_answered = False

    def ask(self, prompt: Prompt) -> Reply:
        """Raises `NoReply` if the model cannot be reached. A refused prompt gets an empty reply."""
        try:
            reply = asyncio.run_coroutine_threadsafe(self._patiently(prompt), _loop()).result()
        except NoReply as error:
            # Before any answer, a refusal more likely means a wrong URL or model.
            if not (self._has_answered and error.status in _ABOUT_THIS_REQUEST):
                raise
            reply = Reply("", True, 0)
        self._has_answered = True
        size = sum(map(len, (prompt.system, prompt.user, reply.text, reply.reasoning)))
        return reply._replace(tokens=reply.tokens or size // _CHARACTERS_PER_TOKEN)

    async def _patiently(self, prompt: Prompt) -> Reply:
        while True:
            try:
                return await self._client.ask(prompt, None)
            except NoReply as error:
                pause = error.retry_after or 0
                if not _CLIENTS_LONGEST_PAUSE < pause <= _LONGEST_PAUSE:
                    raise
            log.warning("A model asks for a pause of %g s.", pause)
            await asyncio.sleep(pause)


def abandon_calls() -> None:
    """Every thread that is waiting gets `CancelledError`, so that the process can end."""
    loop = _loop()
    loop.call_soon_threadsafe(lambda: [task.cancel() for task in asyncio.all_tasks(loop)])


_starting = threading.Lock()


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        return _started_loop()


@cache
def _started_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop
