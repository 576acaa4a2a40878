"""What a club shows of its tables' games. It is never ahead of the scenes at a table."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from ...club.model import Club
from ...engine.events import Enacted
from ...table.errors import Refused
from ...table.model.table import Table
from ..hub import Hub
from ..store.clubs import Stored
from .protocol import TableProgress

_LONGEST_ENDING = 20  # seconds, with all its scenes


async def progress(hub: Hub, club: Club, codes: Iterable[str]) -> list[TableProgress]:
    """Of those that let screens watch."""
    return [
        TableProgress(table.code, table.stage, *_policies_shown(table))
        async for table in _tables(hub, club, codes)
        if table.options.screens
    ]


async def wait_for_unmaskings(hub: Hub, stored: Stored) -> None:
    results, now = await hub.store.clubs.results(stored), time.time()
    codes = [one.table for one in results if one.table and one.at > now - _LONGEST_ENDING]
    async for table in _tables(hub, stored.club, codes):
        if table.match and table.stage == "ended":
            await asyncio.sleep(min(table.match.scenes_end, now + _LONGEST_ENDING) - time.time())


async def _tables(hub: Hub, club: Club, codes: Iterable[str]) -> AsyncIterator[Table]:
    """A table may have expired, and its code have gone to another."""
    for code in codes:
        with suppress(Refused):
            table = (await hub.table(code)).table
            if table.club and table.club.club == club.id:
                yield table


def _policies_shown(table: Table) -> tuple[int, int]:
    match = table.match
    game = table.recording.game.at if table.recording else match and match.history.state
    if not game:
        return 0, 0
    scenes = match.scenes if match and time.time() < match.scenes_end else ()
    turning = {scene.event.policy for scene in scenes if isinstance(scene.event, Enacted)}
    return (
        game.liberal_policies - ("liberal" in turning),
        game.fascist_policies - ("fascist" in turning),
    )
