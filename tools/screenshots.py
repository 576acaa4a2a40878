"""Takes the README's screenshots from a real server: `python -m tools.screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

from secret_hitler import Game
from tests.browser import chromium, scenes
from tests.browser.player import DESKTOP, PHONE, TV, Player
from tests.servers import Server

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
NAMES = ("Robin", "Andrea", "Noor", "Sasha", "Charlie", "Yuki", "Dominique", "Toni", "Kim", "Alex")
QUALITY = 72


def capture(player: Player, name: str | None = None) -> bytes:
    player.page.mouse.move(0, 0)
    player.page.evaluate("document.fonts.ready")
    if name is None:
        return player.page.screenshot()
    return player.page.screenshot(path=FOLDER / f"{name}.jpg", quality=QUALITY)


def sit(player: Player, server: Server, game: Game, seat: int = 0) -> str:
    """Seats the player among bots, which wait for longer than this program runs."""
    bots = [other for other in range(len(NAMES)) if other != seat]
    staged = scenes.set_table(server, game, NAMES, bots)
    player.resume(staged, seat)
    return str(staged.code)


def phones(browser: Browser, server: Server) -> None:
    player = Player(browser, server, PHONE)
    expect(player.go("/").page.locator(".poster")).to_be_visible()
    screens = [capture(player)]

    sit(player, server, scenes.midgame(), seat=9)
    player.click("My role")
    expect(player.page.locator(".envelope.open")).to_be_visible()
    screens.append(capture(player))

    sit(player, server, scenes.voting())
    screens.append(capture(player))

    sit(player, server, scenes.discarding())
    player.button("Fascist tile").first.click()
    screens.append(capture(player))

    sheet = browser.new_page()
    images = (f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in screens)
    style = "display: flex; gap: 16px; width: max-content; padding: 16px; background: #bba67e"
    sheet.set_content(f'<main style="{style}">{"".join(images)}</main>')
    sheet.locator("main").screenshot(path=FOLDER / "phones.jpg", quality=QUALITY)


def desktop_and_tv(browser: Browser, server: Server) -> None:
    player = Player(browser, server, DESKTOP)
    code = sit(player, server, scenes.discarding())
    tv = Player(browser, server, TV, scale=2 / 3).go(f"/tv/{code}")
    expect(tv.page.locator(".tv-headline")).to_be_visible()
    capture(tv, "tv")

    sit(player, server, scenes.voting())
    player.say("Toni, that investigation was a lie and you know it.")
    player.sees("you know it")
    player.desk.get_by_role("heading").click()
    capture(player, "desktop")

    sit(player, server, scenes.last_ballot())
    player.click("Ja")
    expect(player.page.locator(".highlights li").first).to_be_visible()
    player.page.locator(".your-game .deed").wait_for()
    capture(player, "ending")

    player.page.get_by_role("link", name="See the story").click()
    player.page.locator(".moment .deed").wait_for()
    capture(player, "replay")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{Path(folder, 'games.sqlite3')}", bot_delay=600) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        if browser is None:
            raise SystemExit(f"Cannot take screenshots: {chromium.MISSING}.")
        phones(browser, server)
        desktop_and_tv(browser, server)
    print(f"Wrote {', '.join(sorted(path.name for path in FOLDER.iterdir()))} in {FOLDER}")


if __name__ == "__main__":
    main()
