"""The browser's database as a `Store`, and a way on when that is full or blocked."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, Protocol

import msgspec

from ..host.log import Conflict, Unavailable
from ..host.simple_log import MemoryStore
from .messages import StorageState


class Database(Protocol):
    """`web/src/shared/browser/database.ts`. Texts pass as one JSON object, by key."""

    def read(self, first: str, last: str) -> Awaitable[str]:
        """Empty if it fails."""

    def write(self, texts: str, new: str) -> Awaitable[Literal["written", "taken", "failed"]]: ...


class Storage:
    shared = True  # with the browser's other tabs

    def __init__(self, database: Database | None, tell: Callable[[StorageState], None]) -> None:
        self._database, self._tell = database, tell
        self._state: StorageState = "saving"
        self._unsaved = MemoryStore()
        self._forks: dict[str, str] = {}  # by table, its first key in memory
        if database is None:
            self.go_on_unsaved()

    @property
    def is_saving(self) -> bool:
        return self._state != "unsaved"

    def go_on_unsaved(self) -> None:
        self._become("unsaved")

    async def read(self, first: str, last: str) -> dict[str, str]:
        saved = await self._database.read(first, last) if self._database else "{}"
        if not saved and self._state != "unsaved":
            raise self._failure()
        texts = msgspec.json.decode(saved or "{}", type=dict[str, str])
        # What another tab has saved since then belongs to a different game.
        texts = {key: texts[key] for key in texts if key < self._forks.get(_folder(key), "~")}
        return texts | await self._unsaved.read(first, last)

    async def write(self, texts: Mapping[str, str], new: str | None = None) -> None:
        if self._state == "unsaved" or not self._database:
            if new:
                self._forks.setdefault(_folder(new), new)
            return await self._unsaved.write(texts, new)
        match await self._database.write(msgspec.json.encode(texts).decode(), new or ""):
            case "taken":
                raise Conflict
            case "failed":
                raise self._failure()
            case "written":
                return self._become("saving")

    def _failure(self) -> Unavailable:
        self._become("failing")
        return Unavailable("the browser's storage is full or gone")

    def _become(self, state: StorageState) -> None:
        if self._state not in (state, "unsaved"):
            self._state = state
            self._tell(state)


def _folder(key: str) -> str:
    return key.rpartition("/")[0]
