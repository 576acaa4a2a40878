"""Times the static site in Chromium, from a plain file server on loopback.

Usage: python -m benchmarks.site [--visits N] [--games N] [--players N]
"""

import argparse
import gzip
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import unquote

import psutil
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser import chromium
from tests.browser.player import DESKTOP, Player
from tests.browser.playing import next_decision, play_to_the_end
from tests.browser.static_site import StaticSite

LINES = ("3, can I trust you?", "who do you all suspect and why", "I think 5 is lying about it")
# Bots with no pause, whose every move tells the console how long it took.
TIMED = """
import time
from functools import partial
from ..bots.driver import Driver
from . import host

def timed(*arguments, decide=Driver.decide):
    began = time.perf_counter()
    move = decide(*arguments)
    print("move", time.perf_counter() - began)
    return move

Driver.decide = timed
host.Settings = partial(host.Settings, bot_delay=0, scenes=False)
"""


def deal(player: Player) -> float:
    """Taps Play now as soon as it shows."""
    player.page.goto("about:blank")
    player.go("#/").click("Play now against bots")
    began = time.perf_counter()
    player.page.wait_for_function("() => document.querySelector('.sealed-envelope') !== null")
    return time.perf_counter() - began


def megabytes(site: StaticSite, paths: list[str], zipped: bool) -> float:
    names = [unquote(path).partition("hitler/")[2] or "index.html" for path in paths]
    contents = [(site.folder / name).read_bytes() for name in names if "reader-" not in name]
    return sum(len(gzip.compress(one) if zipped else one) for one in contents) / 1e6


def starting(browser: Browser, site: StaticSite, visits: int) -> None:
    first, later = [], []
    for _ in range(visits):
        site.asked.clear()
        player = site.visitor(browser, secure=True)
        first.append(deal(player))
        fetched = [*site.asked]
        player.go("#/profile").sees("Ready to play without a network")
        later.append(deal(player))
        player.context.close()
    for name, seconds in (("first", first), ("later", later)):
        print(f"To a dealt role, {name} visit: {median(seconds):.1f} s, at most {max(seconds):.1f}")
    sizes = (megabytes(site, fetched, zipped) for zipped in (True, False))
    print("Downloaded by then: {:.1f} MB zipped, {:.1f} MB from a plain server".format(*sizes))


def playing(browser: Browser, site: StaticSite, games: int, players: int) -> None:
    player = site.visitor(browser, secure=True, size=DESKTOP)
    page, printed, lines, reviews = player.page, list[str](), [], []
    page.on("console", lambda message: printed.append(message.text))
    player.go("#/profile").sees("Ready to play without a network")
    page.wait_for_timeout(5000)  # for the reader
    player.go("#/solo").page.get_by_label("Level").select_option(label="Master")
    page.get_by_label("Players").select_option(label=f"{players}")
    page.locator("form .primary").click()
    for _ in range(games):
        player.open_envelope()
        next_decision(player)
        for line in LINES:
            posted = page.locator(".talk-panel .line", has_text=line)
            before, began = posted.count(), time.perf_counter()
            player.say(line)
            posted.nth(before).wait_for(state="attached")
            lines.append(time.perf_counter() - began)
        play_to_the_end(player)
        began = time.perf_counter()
        page.wait_for_function("() => document.querySelector('.your-game .deed') !== null")
        reviews.append(time.perf_counter() - began)
        player.click("Play again")
    expect(page.locator(".sealed-envelope")).to_be_visible()
    moves = [float(text.split()[1]) for text in printed if text.startswith("move ")]
    for name, times in (("A master's move", moves), ("A typed line", lines), ("A review", reviews)):
        print(f"{name}: {median(times):.2f} s, at most {max(times):.2f}, of {len(times)}")
    tabs = [one for one in psutil.Process().children(True) if "=renderer" in str(one.cmdline())]
    tab = max(tabs, key=lambda one: one.memory_info().rss)
    unswept = tab.memory_full_info().uss / 1e6
    player.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(2000)
    swept = tab.memory_full_info().uss / 1e6
    print(f"The tab's own memory after {games} games: {unswept:.0f} MB, and {swept:.0f} once swept")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--players", type=int, default=10)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if not (browser := chromium.launch(playwright, light=True)):
            raise SystemExit(chromium.MISSING)
        with StaticSite(Path(folder, "plain")) as site:
            starting(browser, site, args.visits)
        with StaticSite(Path(folder, "timed"), TIMED) as site:
            playing(browser, site, args.games, args.players)


if __name__ == "__main__":
    main()
