"""A `Log` and an `Archive` on anything that keeps texts by key, such as a browser's database."""

from collections.abc import Mapping
from typing import Protocol

import msgspec
from msgspec.structs import replace

from ..table.model.changes import Closed, Entry, Erased, Receipt, Spoke
from ..table.model.club_game import ClubGame
from .log import Conflict, FinishedGame, LogGap, StoredSpeech

_LAST_SEQ = 10**8 - 1
_entry = msgspec.json.Decoder(Entry)


class Store(Protocol):
    """Any call may raise `Unavailable`."""

    shared: bool  # whether other hosts write to it

    async def read(self, first: str, last: str) -> dict[str, str]:
        """Those from the first key to the last."""

    async def write(self, texts: Mapping[str, str], new: str | None = None) -> None:
        """All or none. Raises `Conflict` if the key `new` is taken."""


class MemoryStore:
    shared = False

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    async def read(self, first: str, last: str) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if first <= key <= last}

    async def write(self, texts: Mapping[str, str], new: str | None = None) -> None:
        if new in self._texts:
            raise Conflict
        self._texts |= texts


class SimpleLog:
    def __init__(self, store: Store) -> None:
        self._store, self.shared = store, store.shared

    async def create(self, code: str, first: Entry) -> None:
        await self.append(code, first)

    async def append(
        self,
        code: str,
        entry: Entry,
        *,
        profile: str | None = None,
        finished: FinishedGame | None = None,
        for_club: ClubGame | None = None,
    ) -> None:
        entries = [entry]
        if erasures := [one for one in entry.changes if isinstance(one, Erased | Closed)]:
            entries += [_after(erasures, earlier) for earlier in await self.read(code)]
        texts = {_key(code, one.seq): msgspec.json.encode(one).decode() for one in entries}
        if finished:
            texts[f"game/{finished.id}"] = finished.file.decode()
            texts[f"played-at/{finished.id}"] = code
        await self._store.write(texts, new=_key(code, entry.seq))

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        texts = await self._store.read(_key(code, after + 1), _key(code, _LAST_SEQ))
        keys = [_key(code, after + 1 + n) for n in range(len(texts))]
        try:
            return [_entry.decode(texts[key]) for key in keys]
        except (KeyError, msgspec.DecodeError):
            raise LogGap(f"The log of table {code} cannot be read whole.") from None

    async def holds(self, code: str, receipt: Receipt) -> bool:
        return any(entry.receipt == receipt for entry in await self.read(code))

    async def said_by(self, code: str, member: int) -> list[StoredSpeech]:
        return [
            StoredSpeech(code, entry.at, change.speech)
            for entry in await self.read(code)
            for change in entry.changes
            if isinstance(change, Spoke) and change.speech and change.owner == member
        ]

    async def game_file(self, id: str) -> bytes | None:
        file = await self._get(f"game/{id}")
        return None if file is None else file.encode()

    async def table_of(self, id: str) -> str | None:
        return await self._get(f"played-at/{id}")

    async def reviews(self, id: str) -> str | None:
        return await self._get(f"reviews/{id}")

    async def keep_reviews(self, id: str, reviews: str) -> None:
        await self._store.write({f"reviews/{id}": reviews})

    async def _get(self, key: str) -> str | None:
        return (await self._store.read(key, key)).get(key)


def _key(code: str, seq: int) -> str:
    return f"table/{code}/{seq:08}"


def _after(erasures: list[Erased | Closed], entry: Entry) -> Entry:
    changes = [
        replace(change, speech=None)
        if isinstance(change, Spoke)
        and any(isinstance(one, Closed) or change.owner == one.member for one in erasures)
        else change
        for change in entry.changes
    ]
    return replace(entry, changes=tuple(changes))
