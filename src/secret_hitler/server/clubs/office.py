"""Changes clubs one command at a time, and tells those who wait for a change."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

from ...club import membership
from ...club.evening import Occasion
from ...club.model import Club
from ...club.views import ClubView, club_view
from ...host import credentials
from ...host.log import Conflict, Unavailable
from ...host.tables.live import RANDOM
from ...host.workers import Worker
from ...table.errors import Refused
from ..store.clubs import Clubs, Stored

_ATTEMPTS = 20
_LOOK_SECONDS = 0.5
_VIEWS_KEPT = 64


class Office:
    def __init__(self, clubs: Clubs, worker: Worker) -> None:
        self.clubs, self.worker = clubs, worker
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        self._looks: dict[str, asyncio.Task[str | None]] = {}
        self._views: dict[tuple[str, str, int | None], ClubView] = {}

    async def change(self, id: str, decide: Callable[[Club, Occasion], object]) -> Stored | None:
        """None if no member with a device is left, and so the club is deleted."""
        async with self._turns.setdefault(id, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                if not (stored := await self.clubs.find(id)):
                    raise no_club()
                results = await self.clubs.results(stored)
                occasion = Occasion(results, time.time(), RANDOM, credentials.table_code)
                await self.worker(partial(decide, stored.club, occasion))
                if not any(member.organiser for member in stored.club.active):
                    await self.clubs.delete(id)
                    return None
                try:
                    await self.clubs.save(stored, occasion.tables, occasion.result)
                except Conflict:  # with another process, or with the end of a game
                    continue
                return await self.clubs.find(id)
        raise Unavailable("too many writers at one club")

    async def erase(self, profile: str) -> None:
        for club in await self.clubs.of_profile(profile):
            await self.change(club.id, lambda club, _: membership.erase(club, profile))

    async def view(self, stored: Stored) -> ClubView:
        """Everybody at an evening asks at the same moment, so it is worked out once."""
        now = time.time()
        evening = stored.club.tonight(now)
        key = stored.club.id, stored.version, len(evening.present) if evening else None
        if key not in self._views:
            results = await self.clubs.results(stored)
            self._views[key] = club_view(stored.club, stored.version, results, now)
        view = self._views[key]
        if len(self._views) > _VIEWS_KEPT:
            del self._views[next(iter(self._views))]
        return view

    async def next_look(self, id: str) -> str | None:
        """The club's version in a moment. All who wait share one look at the database."""

        async def look() -> str | None:
            try:
                await asyncio.sleep(_LOOK_SECONDS)
                return await self.clubs.version(id)
            finally:
                del self._looks[id]

        if id not in self._looks:
            self._looks[id] = asyncio.create_task(look())
        return await asyncio.shield(self._looks[id])


def no_club() -> Refused:
    return Refused("no_club", "There is no club at this link. It may have been replaced.")
