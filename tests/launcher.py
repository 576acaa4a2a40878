"""`secret-hitler serve` with its luck or its clock in a test's hands. See `tests.servers`.

The product has no such setting, since a host who knew the seed would know the deal.
"""

import argparse
import secrets
import time
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from secret_hitler.bots.driver import Driver
from secret_hitler.cli.main import app
from secret_hitler.server.tables import bot_seats
from secret_hitler.server.tables.live import LiveTable


class TableLuck(Random):
    def randbytes(self, n: int) -> bytes:
        return secrets.token_bytes(n)  # a replay's id, which must differ between equal games


def seed_tables(seed: int) -> None:
    """A stream for each table and each bot, so that no test's luck depends on another's."""
    context, luck = LiveTable.context, cache(lambda code: TableLuck(seed))
    patch.object(
        LiveTable, "context", lambda live: replace(context(live), random=luck(live.table.code))
    ).start()
    patch.object(bot_seats, "Driver", lambda kind, seat, _: Driver(kind, seat, seed)).start()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--seed", type=int)
    parser.add_argument("--clock", type=Path, help="a file that holds the Unix time")
    asked = parser.parse_args()
    if asked.seed is not None:
        seed_tables(asked.seed)
    if asked.clock:
        patch.object(time, "time", lambda: float(asked.clock.read_text())).start()
    app(["serve"])
