"""`secret-hitler tables` and `secret-hitler profiles`: the operator's commands.

They work on the database, so they need no running server; one that is running notices.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from .options import Database, database_url, fail

if TYPE_CHECKING:
    from ..server.live import LiveTable
    from ..store.store import Store

tables = typer.Typer(no_args_is_help=True, help="List and close tables.")
profiles = typer.Typer(no_args_is_help=True, help="Bar and unbar profiles.")

ProfileId = Annotated[str, typer.Argument(help="As `tables list` or the leaderboard gives it.")]


@tables.command("list")
def list_tables(
    database: Database = None,
    most: Annotated[int, typer.Option(min=1, help="How many, the most recent first.")] = 50,
    json: Annotated[bool, typer.Option("--json", help="A line of JSON per table.")] = False,
) -> None:
    """List the tables, with who is at each. Roles are never shown."""

    async def work(store: "Store") -> None:
        for code in await store.directory.codes(most):
            table = (await _load(store, code)).table
            stage = "closed" if table.closed else table.stage
            idle = round(time.time() - table.touched_at)
            people = [{"name": m.name, "profile": m.profile} for m in table.company if not m.bot]
            listed = table.options.listed
            if json:
                row = {"code": code, "stage": stage, "listed": listed, "idle_seconds": idle}
                typer.echo(msgspec.json.encode({**row, "people": people}))
            else:
                names = [
                    f"{p['name']} [{p['profile']}]" if p["profile"] else p["name"] for p in people
                ]
                shown = "listed" if listed else "unlisted"
                typer.echo(
                    f"{code}  {stage:7}  {shown:8}  idle {idle} s  {', '.join(map(str, names))}"
                )

    _operate(database, work)


@tables.command()
def close(code: str, database: Database = None) -> None:
    """Close a table for good. Everyone at it is told."""
    from ..table.entries import Closed

    async def work(store: "Store") -> None:
        live = await _load(store, code.upper())
        await live.submit(lambda *_: [Closed()])
        typer.echo(f"Table {live.table.code} is closed.")

    _operate(database, work)


@profiles.command()
def bar(profile: ProfileId, database: Database = None) -> None:
    """Keep a profile from joining tables, and off the leaderboard."""
    _set_barred(database, profile, True)


@profiles.command()
def unbar(profile: ProfileId, database: Database = None) -> None:
    """Let a barred profile play again."""
    _set_barred(database, profile, False)


def _set_barred(database: str | None, profile: str, barred: bool) -> None:
    async def work(store: "Store") -> None:
        if not await store.profiles.bar(profile, barred):
            fail(f"There is no profile {profile!r}.")
        typer.echo(f"Profile {profile} is {'barred' if barred else 'no longer barred'}.")

    _operate(database, work)


async def _load(store: "Store", code: str) -> "LiveTable":
    from ..server.live import LiveTable

    live = LiveTable(store, code, patience=0)
    await live.catch_up()
    if not live.table.seq:
        fail(f"There is no table {code!r}.")
    return live


def _operate(database: str | None, work: Callable[["Store"], Awaitable[None]]) -> None:
    from ..store.errors import Unavailable, Unusable
    from ..store.store import Store
    from ..table.errors import Refused

    async def run() -> None:
        store = await Store.open(database_url(database))
        try:
            await work(store)
        finally:
            await store.close()

    try:
        asyncio.run(run())
    except (Unusable, Refused) as error:
        fail(error)
    except Unavailable as error:
        fail(f"The database is unavailable: {error}")
