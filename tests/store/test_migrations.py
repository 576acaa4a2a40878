"""A database, or a backup, with an older schema is brought up to date in both stores."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine, insert, select

from secret_hitler.server.store import revisions
from secret_hitler.server.store.backup import commands
from secret_hitler.server.store.schema import metadata
from secret_hitler.server.store.store import Store
from tests.store.test_releases import FIXTURES
from tests.wire import Player, get, play_out

RELEASES = {1: ("0001", "database-v1"), 2: ("0004", "database-v4")}


def as_left_by(release, database):
    """Fills the database from that release's fixture, and gives what its players held."""
    revision, name = RELEASES[release]
    fixture = f"{(FIXTURES / f'{name}.sqlite3').as_uri()}?immutable=1"
    with (
        create_engine(database, poolclass=NullPool).begin() as connection,
        closing(sqlite3.connect(fixture, uri=True)) as file,
        create_engine("sqlite://", creator=lambda: file).connect() as source,
    ):
        revisions.migrate(connection, revision)
        (schema := MetaData()).reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            if rows := source.execute(select(table)).mappings().all():
                connection.execute(insert(table), [dict(row) for row in rows])
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("made_by", ["migrations", "a first start"])
def test_a_database_has_the_schema_however_it_was_made(database, made_by):
    with create_engine(database, poolclass=NullPool).begin() as connection:
        if made_by == "migrations":
            revisions.migrate(connection, "head")
        else:
            revisions.upgrade(connection, create=True)
            revisions.migrate(connection, "head")  # which must find nothing left to do
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("release", RELEASES)
async def test_a_releases_game_under_way_is_finished_on_either_store(release, database, serve):
    held = as_left_by(release, database)
    server = serve(database, push_services="http://127.0.0.1:1")  # so that no notice is sent
    players = [await Player(server, held["code"], token).connect() for token in held["tokens"]]
    assert held["secrets"].items() <= players[0]["secrets"].items()
    await players[0].do("pause", paused=False)
    outcome = await play_out(players, Random(1))
    assert (await get(server, "/api" + outcome["replay"]))["roles"] == outcome["roles"]


async def test_release_1s_games_find_their_tables_also_after_a_restore(database, tmp_path):
    held = as_left_by(1, database)
    game = held["outcome"]["replay"].removeprefix("/replays/")
    await asyncio.to_thread(commands.back_up, database, old := tmp_path / "old.backup")

    for _ in ("as it was", "as restored"):
        store = await Store.open(database, create=False)
        assert await store.archive.table_of(game) == held["code"]
        await store.close()
        await asyncio.to_thread(commands.restore, database, old)
