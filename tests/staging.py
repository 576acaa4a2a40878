"""Writes a table into a database in a known position, for a server to pick up."""

import asyncio
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from msgspec.structs import replace

from secret_hitler.engine.game import history_of
from secret_hitler.host import credentials
from secret_hitler.server.store.store import Store
from secret_hitler.table.model import changes
from secret_hitler.table.model.options import Options

NAMES = ("Ana", "Beto", "Chen", "Dara", "Emil", "Fay", "Gus", "Hana", "Ivo", "Jun")


class Staged(NamedTuple):
    code: str
    tokens: list  # by seat; None for a bot


def stage(
    database, game, names=NAMES, bots=None, now=None, aliases=None, one_phone=False, **options
):
    """`stage(server.database, position(fascist_policies=5, deck="FFF"), bots={4: "selfish"})`

    `game` is an unfinished game with a true log, as from `tests.kit.position` (without `dead` or
    `draw_pile`) and any moves since. Seat 0 hosts. Keywords are table options. The server may be
    running, and makes the later shuffles. Give `now` if its clock is stopped.
    """
    staged, entry = first_entry(game, names, bots, now, aliases, one_phone, **options)
    create_table(database, staged.code, entry)
    return staged


def create_table(database, code, entry):
    async def write():
        store = await Store.open(database)
        await store.log.create(code, entry)
        await store.close()

    # In a thread, since the caller's may already run an event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, write()).result()


def first_entry(game, names=NAMES, bots=None, now=None, aliases=None, one_phone=False, **options):
    history, bots = history_of(game), bots or {}
    seats = range(game.rules.players)
    tokens = [None if seat in bots else credentials.token() for seat in seats]
    first = [
        changes.Joined(seat, names[seat], True, bots.get(seat), token and credentials.hashed(token))
        for seat, token in enumerate(tokens)
    ]
    if one_phone:
        first[1:] = [replace(joined, shares_with=0) for joined in first[1:]]
    first += [
        changes.HostChanged(0),
        changes.Configured(Options(**options)),
        changes.Started(history.dealt, tuple(seats), aliases, secrets.token_hex(12), False),
        changes.Played(tuple(history.log[1:])),
    ]
    entry = changes.Entry(1, now or time.time(), tuple(first))
    return Staged(credentials.table_code(), tokens), entry
