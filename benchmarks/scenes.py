"""Counts the frames that Chromium draws in each kind of scene, with its CPU slowed.

Usage: python -m benchmarks.scenes [--slowed N]
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, ViewportSize, expect, sync_playwright

from secret_hitler import Discard, Game
from tests import kit
from tests.browser import chromium, scenes
from tests.browser.extras import Extra
from tests.browser.player import DESKTOP, SMALL_PHONE, TV, Player
from tests.servers import Server

WATCH = """() => {
    window.frames_drawn = [];
    let before;
    requestAnimationFrame(function note(now) {
        const kind = document.querySelector(".scene")?.className.split("-").at(-1);
        if (kind && before) frames_drawn.push([kind, now - before]);
        before = now;
        requestAnimationFrame(note);
    });
}"""


def enacting() -> Game:
    game = kit.position(10, fascist_policies=3, president=1, deck="FFF")
    kit.elect(game, 0)
    kit.act(game, Discard("fascist"))
    return game


def shooting() -> Game:
    game = kit.position(10, roles="LLFLLFLFLH", fascist_policies=3, deck="FFF")
    kit.govern(game, 1)
    return game


# Seat 0 makes the move, and the screen of somebody else is watched.
MOVES: list[tuple[Callable[[], Game], dict[str, object]]] = [
    (scenes.last_ballot, {"ja": True}),
    (enacting, {"type": "enact"}),
    (shooting, {"target": 1}),
]


def frame_times(
    browser: Browser, server: Server, size: ViewportSize, slowed: float
) -> dict[str, list[float]]:
    times = defaultdict(list)
    for position, move in MOVES:
        staged = scenes.set_table(server, position(), scenes.LONG_NAMES)
        player = Player(browser, server, size, motion="no-preference")
        page = (player.go(f"/tv/{staged.code}") if size is TV else player.resume(staged, 3)).page
        expect(page.locator("[data-scenes]")).to_be_attached()
        page.keyboard.press("Shift")  # sound needs a touch
        page.wait_for_timeout(4000)  # for the deal, and for what loads later
        devtools = player.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.evaluate(WATCH)
        with ExitStack() as sockets:
            Extra(sockets, server, staged.code, staged.tokens[0]).act(**move)
            page.wait_for_function("() => frames_drawn.length", polling=200)
            page.wait_for_function("() => !document.querySelector('.scene')", polling=200)
        for kind, milliseconds in page.evaluate("frames_drawn"):
            times[kind].append(milliseconds)
        player.context.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowed", type=float, default=4)
    slowed = parser.parse_args().slowed
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{Path(folder, 'games.sqlite3')}", scenes="on") as server,
        sync_playwright() as playwright,
    ):
        if not (browser := chromium.launch(playwright, light=True)):
            raise SystemExit(chromium.MISSING)
        print("| Screen | Scene | Frames a second | Longest frame, ms |\n|---|---|---|---|")
        for screen, size in {"Phone": SMALL_PHONE, "Desktop": DESKTOP, "TV": TV}.items():
            for kind, times in frame_times(browser, server, size, slowed).items():
                print(f"| {screen} | {kind} | {1000 / np.mean(times):.0f} | {max(times):.0f} |")


if __name__ == "__main__":
    main()
