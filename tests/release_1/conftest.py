from contextlib import AsyncExitStack

import pytest

from tests.release_1.client import Client
from tests.release_1.processes import serving


@pytest.fixture(scope="session")
def database_url(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('release-1') / 'games.sqlite3'}"


@pytest.fixture(scope="session")
def http(tmp_path_factory, database_url):
    """A client of a server that was given every flag of `serve`."""
    flags = (
        "--host 127.0.0.1 --port 0 --public-url https://game.test --trusted-proxies 10.0.0.0/8 "
        "--rate-limits off --bot-delay 0 --away-seconds 0.5 --idle-seconds 300 --expire-days 30"
    )
    log = tmp_path_factory.mktemp("release-1") / "output"
    with serving(log, *flags.split(), "--database", database_url) as client:
        yield client


@pytest.fixture
async def connect(http):
    """`await connect(code, token)` is a `Client`. Any frame that it cannot read fails the test."""
    async with AsyncExitStack() as clients:

        async def open_socket(code, token=None):
            client = Client(http.base_url.port, code, token)
            await client.open()
            clients.push_async_callback(client.close)
            await client.until(lambda: client.table or client.goodbye)
            return client

        yield open_socket
