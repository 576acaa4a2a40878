"""Databases and servers, all real and all on loopback."""

import pytest

from tests.postgres import Postgres
from tests.servers import Server

SEED = 1


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.available():
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def sqlite_database(tmp_path):
    return f"sqlite:///{tmp_path / 'games.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite_database")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def serve():
    """`serve(database, **settings)` starts a seeded `Server`, which must log no fault."""
    servers = []

    def start(database, seed=SEED, **settings):
        servers.append(Server(database, seed=seed, **settings))
        servers[-1].start()
        return servers[-1]

    yield start
    outputs = [server.output for server in servers]
    for server in servers:
        server.close()
    assert not [output for output in outputs if " ERROR " in output]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One SQLite server for all the tests that need no settings and no restart."""
    database = f"sqlite:///{tmp_path_factory.mktemp('server') / 'games.sqlite3'}"
    with Server(database, seed=SEED) as server:
        yield server
        assert " ERROR " not in server.output
