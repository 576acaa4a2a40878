"""A browser for each module, and players whose consoles must stay clean."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.extras import Extra
from tests.browser.player import Player
from tests.staging import NAMES, stage


# Playwright keeps an event loop running, which would break the async tests of other modules.
@pytest.fixture(scope="module")
def browser(request):
    """A module can name its own `FLAGS` and `TUNNEL_PORT`."""
    flags, port = getattr(request.module, "FLAGS", ()), getattr(request.module, "TUNNEL_PORT", None)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, *flags, tunnel_port=port)
        if not browser:
            pytest.skip(chromium.MISSING)
        yield browser
        browser.close()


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
            return visit(self.server, **device).resume(self.code, self.tokens[seat])

        def extra(self, seat):
            if seat not in self.extras:
                self.extras[seat] = Extra(sockets, self.server, self.code, self.tokens[seat])
            return self.extras[seat]

        def vote(self, seats, ja=True):
            for seat in seats:
                self.extra(seat).act(type="vote", ja=ja)

    with ExitStack() as sockets:
        yield Table
