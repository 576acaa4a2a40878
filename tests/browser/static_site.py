"""The site that `secret-hitler site` writes, in a sub-folder of a plain file server."""

import gzip
import io
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from zipfile import ZipFile

from playwright.sync_api import Browser

from secret_hitler.cli.site import site
from tests.browser.chromium import HOME_NETWORK
from tests.browser.player import Player

FOLDER = "games/secret hitler"
# The product has no such settings. This is what `tests.launcher` does to a server.
SEEDED = """
from functools import cache, partial
from random import Random
from msgspec.structs import replace
from ..host.tables import bot_seats, live
from . import host

class Luck(Random):
    def randbytes(self, n):
        return live.RANDOM.randbytes(n)

context, luck, Driver = live.LiveTable.context, cache(lambda code: Luck(1)), bot_seats.Driver
live.LiveTable.context = lambda at: replace(context(at), random=luck(at.table.code))
bot_seats.Driver = lambda kind, seat, _: Driver(kind, seat, 1)
"""
QUICK = SEEDED + "host.Settings = partial(host.Settings, bot_delay=0, scenes=False)\n"


class StaticSite:
    def __init__(self, root: Path, rigged: str = "") -> None:
        """`rigged` is Python that the host runs as it starts."""
        self.folder = root / FOLDER
        self.asked: list[str] = []
        site(self.folder)
        if rigged:
            self._rig(rigged)
        asked = self.asked

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, format: str, *args: object) -> None:
                asked.append(self.path)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self._server.handle_error = lambda *_: None  # type: ignore[method-assign]  # a page has left
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def url(self, secure: bool = False) -> str:
        host = "127.0.0.1" if secure else HOME_NETWORK
        return f"http://{host}:{self._server.server_port}/{FOLDER.replace(' ', '%20')}/"

    def visitor(self, browser: Browser, secure: bool = False, **device: Any) -> Player:
        """Their paths are as in `#/learn`."""
        return Player(browser, None, origin=self.url(secure), **device)

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _rig(self, source: str) -> None:
        [game], [listing] = (self.folder.glob(f"assets/{name}-*") for name in ("game", "files"))
        archive = io.BytesIO(gzip.decompress(game.read_bytes()))
        with ZipFile(archive, "a") as files:
            files.writestr("secret_hitler/browser/__init__.py", source)
        listed = json.loads(listing.read_bytes())
        listed["parts"]["game"]["size"] = game.write_bytes(gzip.compress(archive.getvalue(), 1))
        listing.write_text(json.dumps(listed))
