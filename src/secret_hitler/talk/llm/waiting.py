"""Asks a model from an ordinary thread, and waits out its rate limits and outages."""

import asyncio
import logging
import threading
from functools import cache

from .endpoint import Endpoint
from .prompt import NoReply, Prompt, Reply, TooLong

RETRIES = 40  # with the client's pauses, about five minutes
_DEADLINE = 1800.0  # for a call with all its retries
_LONGEST_PAUSE = 3600.0
_CLIENTS_LONGEST_PAUSE = 120.0  # it gives up when asked for more
_GARBLED_PAUSES = (0.5, 1, 2, 4, 8, 16)  # the client does not retry a 200 that is no completion
_PERHAPS_THE_PROMPT = (400, 403, 413, 422)
_WORTH_A_WORD = 60.0
_CHARACTERS_PER_TOKEN = 4
_SMALLEST_CONTEXT = 2048
_PADDING = " and so on" * 20

log = logging.getLogger(__name__)


class Caller:
    def __init__(self, endpoint: Endpoint) -> None:
        from .client import Client  # needs the extra

        self._client, self._where = Client(endpoint, RETRIES), endpoint.host
        self._patience = _WORTH_A_WORD / 6  # at first, since the address may be wrong

    def ask(self, prompt: Prompt) -> Reply:
        """Raises `NoReply` if the model cannot be reached. A refused prompt gets a reply."""
        reply = asyncio.run_coroutine_threadsafe(self._ask(prompt), _loop()).result()
        size = sum(map(len, (prompt.system, prompt.user, reply.text, reply.reasoning)))
        return reply._replace(tokens=reply.tokens or size // _CHARACTERS_PER_TOKEN)

    async def _ask(self, prompt: Prompt) -> Reply:
        notice = asyncio.get_running_loop().call_later(
            self._patience, log.warning, "Still waiting for the model at %s.", self._where
        )
        try:
            reply = await self._or_refusal(prompt)
            if await self._was_cut(prompt, reply.prompt_tokens):
                raise TooLong(
                    f"its service cut the prompt to {reply.prompt_tokens:,} tokens. Give it a "
                    "larger context, such as OLLAMA_CONTEXT_LENGTH=16384 for Ollama"
                )
            return reply
        finally:
            notice.cancel()
            self._patience = _WORTH_A_WORD

    async def _or_refusal(self, prompt: Prompt) -> Reply:
        """Spent credit, a bad setting or a passing fault can look like a refusal of the prompt."""
        for _ in range(2):
            try:
                reply = await self._patiently(prompt)
            except NoReply as error:
                if error.status not in _PERHAPS_THE_PROMPT:
                    raise
                await self._probe(prompt)
                continue
            if reply.refused and not reply.tokens:  # no model read it
                await self._probe(prompt)
            return reply
        return Reply("", True, 0, refused=True)

    async def _probe(self, like: Prompt) -> None:
        """Raises `NoReply` unless a harmless prompt with the same settings is answered."""
        if (await self._patiently(like._replace(system="Answer briefly.", user="Say OK."))).refused:
            raise NoReply("its service refuses even a harmless prompt")

    async def _was_cut(self, prompt: Prompt, read: int) -> bool:
        """Ollama drops the start of a long prompt without a word. Only its count shows it."""
        at_a_limit = any(abs(read - 2**power) <= 8 for power in range(11, 18))
        too_few = len(prompt.system + prompt.user) > read * (_CHARACTERS_PER_TOKEN + 1)
        if not (at_a_limit or (too_few and read >= _SMALLEST_CONTEXT)):
            return False
        longer = await self._patiently(prompt._replace(user=prompt.user + _PADDING, max_tokens=16))
        return 0 < longer.prompt_tokens <= read

    async def _patiently(self, prompt: Prompt) -> Reply:
        garbled = iter(_GARBLED_PAUSES)
        while True:
            try:
                return await self._client.ask(prompt, _DEADLINE)
            except NoReply as error:
                pause = error.retry_after or 0
                if _CLIENTS_LONGEST_PAUSE < pause <= _LONGEST_PAUSE:
                    log.warning("The model at %s asks for a pause of %g s.", self._where, pause)
                elif error.status != 200 or not (pause := next(garbled, 0)):
                    raise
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
