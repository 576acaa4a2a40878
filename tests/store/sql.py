"""Another program's connection to a test's database."""

from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite
import asyncpg


def file_of(url):
    return Path(url.removeprefix("sqlite:///"))


@asynccontextmanager
async def connected(url):
    if url.startswith("sqlite"):
        connection = await aiosqlite.connect(file_of(url), isolation_level=None, timeout=30)
    else:
        connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def execute(url, statement):
    async with connected(url) as connection:
        await connection.execute(statement)
