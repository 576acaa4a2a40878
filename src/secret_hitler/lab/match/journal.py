"""Keeps each reply of an unfinished game, so that none is paid for twice."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from ...talk.llm.prompt import Prompt, Reply
from .spending import Budget


class _Entry(Struct):
    asked: str  # a hash of the prompt
    reply: Reply


class Journal:
    """The same replies give the same game, which so resumes."""

    def __init__(self, file: Path, budget: Budget) -> None:
        self._file, self._budget = file, budget
        self._earlier: dict[str, deque[Reply]] = {}
        for entry in self._entries():
            self._earlier.setdefault(entry.asked, deque()).append(entry.reply)
            budget.count(1, entry.reply.tokens)

    def ask(self, model: Callable[[Prompt], Reply], prompt: Prompt) -> Reply:
        asked = sha256(msgspec.json.encode(prompt)).hexdigest()
        if earlier := self._earlier.get(asked):
            return earlier.popleft()
        reply = self._budget.ask(model, prompt)
        with self._file.open("ab") as file:
            # The line end comes first, in case a kill cut the last line short.
            file.write(b"\n" + msgspec.json.encode(_Entry(asked, reply)))
        return reply

    def _entries(self) -> Iterator[_Entry]:
        for line in self._file.read_bytes().splitlines() if self._file.exists() else ():
            with suppress(msgspec.DecodeError, UnicodeError):
                yield msgspec.json.decode(line, type=_Entry)
