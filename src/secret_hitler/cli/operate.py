"""`secret-hitler tables`, `profiles` and `clubs`: the operator's commands.

They work on the database, so they need no running server; one that is running notices.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import msgspec
import typer

from .options import Database, database_url
from .output import fail, print_line

if TYPE_CHECKING:
    from ..server.store.store import Store

tables = typer.Typer(no_args_is_help=True, help="List and close tables.")
profiles = typer.Typer(no_args_is_help=True, help="Bar and unbar profiles.")
clubs = typer.Typer(no_args_is_help=True, help="List and delete clubs.")

_LARGEST_NUMBER = 2**63 - 1
_MOST_TABLES = 2**31 - 1  # the largest limit that both databases take

ProfileId = Annotated[str, typer.Argument(help="As `tables list` or the leaderboard gives it.")]


class _Person(msgspec.Struct):
    name: str
    profile: str | None


class _Summary(msgspec.Struct):
    code: str
    stage: str
    listed: bool
    idle_seconds: int
    people: list[_Person]

    def __str__(self) -> str:
        names = ", ".join(f"{p.name} [{p.profile}]" if p.profile else p.name for p in self.people)
        shown = "listed" if self.listed else "unlisted"
        return f"{self.code}  {self.stage:7}  {shown:8}  idle {self.idle_seconds} s  {names}"


@tables.command("list")
def list_tables(
    database: Database = None,
    most: Annotated[int, typer.Option(min=1, help="How many, the most recent first.")] = 50,
    json: Annotated[bool, typer.Option("--json", help="A line of JSON per table.")] = False,
) -> None:
    """List the tables, with who is at each. Roles are never shown."""
    if most > _LARGEST_NUMBER:
        fail(f"--most is too large; {_MOST_TABLES} lists every table.")

    async def work(store: "Store") -> None:
        for code in await store.directory.codes(min(most, _MOST_TABLES)):
            summary = await _summary(store, code)
            if json:
                typer.echo(msgspec.json.encode(summary))
            else:
                print_line(str(summary))

    _operate(database, work)


@tables.command()
def close(code: str, database: Database = None) -> None:
    """Close a table for good. Everyone at it is told."""
    from ..host.credentials import as_table_code
    from ..host.log import Conflict
    from ..table.model.changes import Closed, Entry

    code = as_table_code(code) or code.upper()
    if not code.isprintable():
        fail(f"There is no table {code!r}.")

    async def work(store: "Store") -> None:
        # Without reading the log, so that even a damaged table can be closed.
        while status := (await store.leases.survey([code], time.time())).get(code):
            with suppress(Conflict):
                await store.log.append(code, Entry(status.head + 1, time.time(), (Closed(),)))
                await store.directory.publish(code, None)
                typer.echo(f"Table {code} is closed.")
                return
        fail(f"There is no table {code!r}.")

    _operate(database, work)


@profiles.command()
def bar(profile: ProfileId, database: Database = None) -> None:
    """Keep a profile from joining tables, and off the leaderboard."""
    _set_barred(database, profile, True)


@profiles.command()
def unbar(profile: ProfileId, database: Database = None) -> None:
    """Let a barred profile play again."""
    _set_barred(database, profile, False)


@clubs.command("list")
def list_clubs(
    database: Database = None,
    most: Annotated[
        int, typer.Option(min=1, max=_MOST_TABLES, help="How many, the busiest first.")
    ] = 50,
) -> None:
    """List the clubs, each with its id."""

    async def work(store: "Store") -> None:
        for club in await store.clubs.busiest(most):
            shown = "listed" if club.listed else "private"
            print_line(f"{club.id}  {shown:7}  {len(club.active):3} members  {club.name}")

    _operate(database, work)


@clubs.command()
def delete(
    club: Annotated[str, typer.Argument(help="Its link, or its id from `clubs list`.")],
    database: Database = None,
) -> None:
    """Delete a club and its results for good."""
    key = urlsplit(club.strip()).path.rstrip("/").rpartition("/")[2].lower()

    async def work(store: "Store") -> None:
        if not (stored := key.isalnum() and await store.clubs.find(key)):
            fail(f"There is no club {club!r}.")
        await store.clubs.delete(stored.club.id)
        print_line(f"The club {stored.club.name} is deleted.")

    _operate(database, work)


def _set_barred(database: str | None, profile: str, barred: bool) -> None:
    profile = profile.strip().strip("[]")  # as `tables list` prints it

    async def work(store: "Store") -> None:
        if not profile.isprintable() or not await store.profiles.bar(profile, barred):
            fail(f"There is no profile {profile!r}.")
        typer.echo(f"Profile {profile} is {'barred' if barred else 'no longer barred'}.")

    _operate(database, work)


async def _summary(store: "Store", code: str) -> _Summary:
    from ..host.log import Unavailable
    from ..table.model.apply import apply
    from ..table.model.table import Table

    table = Table(code)
    try:
        for entry in await store.log.read(code):
            apply(table, entry)
        stage: str = "closed" if table.closed else table.stage
    except Unavailable:
        raise
    except Exception:
        stage = "damaged"
    people = [_Person(m.name, m.profile) for m in table.active_members if not m.bot]
    return _Summary(
        code, stage, table.options.listed, round(time.time() - table.touched_at), people
    )


def _operate(database: str | None, work: Callable[["Store"], Awaitable[None]]) -> None:
    from ..host.log import Unavailable
    from ..server.store.errors import Unusable
    from ..server.store.store import Store

    async def run() -> None:
        store = await Store.open(database_url(database), create=False)
        try:
            await work(store)
        finally:
            await store.close()

    try:
        asyncio.run(run())
    except Unusable as error:
        fail(error)
    except Unavailable as error:
        fail(f"The database is unavailable: {error}")
