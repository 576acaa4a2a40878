"""A shared browser, and players whose consoles must stay clean."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.extras import Extra
from tests.browser.player import Player
from tests.browser.static_site import QUICK, StaticSite
from tests.servers import Server
from tests.staging import NAMES, stage


# Playwright keeps an event loop running, which would break the async tests of other folders.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@contextmanager
def launched(playwright, *flags, **options):
    browser = chromium.launch(playwright, *flags, **options)
    if not browser:
        pytest.skip(chromium.MISSING)
    yield browser
    browser.close()


@pytest.fixture(scope="package")
def shared_browser(playwright):
    with launched(playwright, light=True) as browser:
        yield browser


@pytest.fixture(scope="module")
def browser(request, playwright):
    """A module that names its own `FLAGS`, and perhaps `TUNNEL_PORT`, gets a whole Chromium."""
    if flags := getattr(request.module, "FLAGS", ()):
        port = getattr(request.module, "TUNNEL_PORT", None)
        with launched(playwright, *flags, tunnel_port=port) as browser:
            yield browser
    else:
        yield request.getfixturevalue("shared_browser")


@pytest.fixture(scope="package")
def still_server(tmp_path_factory):
    """Its clock moves only by `advance`, and its bots wait for longer than a test lasts."""
    database = f"sqlite:///{tmp_path_factory.mktemp('still') / 'games.sqlite3'}"
    with Server(database, seed=1, stopped_clock=True, away_seconds=0.25, bot_delay=600) as server:
        yield server
        assert " ERROR " not in server.output


@pytest.fixture(scope="package")
def static_site(tmp_path_factory):
    """Its luck is seeded, and its bots make no pause."""
    with StaticSite(tmp_path_factory.mktemp("site"), QUICK) as site:
        yield site


@pytest.fixture
def visit(browser, server):
    """`visit(size=DESKTOP)` is a new `Player`; `visit(other_server)` is one elsewhere."""
    players = []

    def arrive(at=server, **device):
        players.append(Player(browser, at, **device))
        return players[-1]

    yield arrive
    faults = [fault for player in players for fault in player.faults]
    for player in players:
        player.context.close()
    assert not faults


@pytest.fixture
def table(visit, server):
    """`table(position(...))` stages a game. Seats are then taken with `player` or `extra`."""

    class Table:
        def __init__(self, game, at=server, names=NAMES, **options):
            self.server, self.extras = at, {}
            self.code, self.tokens = stage(at.database, game, names, now=at.now, **options)

        def player(self, seat, **device):
            return visit(self.server, **device).resume(self, seat)

        def extra(self, seat):
            if seat not in self.extras:
                self.extras[seat] = Extra(sockets, self.server, self.code, self.tokens[seat])
            return self.extras[seat]

        def vote(self, seats, ja=True):
            for seat in seats:
                self.extra(seat).act(type="vote", ja=ja)

    with ExitStack() as sockets:
        yield Table
