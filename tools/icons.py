"""Draws the home screen's icons, and the picture of a link's preview, from the page's own art.

Usage: python -m tools.icons
"""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser import chromium
from tests.servers import Server
from tools.launch import WEB

ART = WEB / "src" / "shared" / "art"
PREVIEW = """
.masthead, .footer, .front-actions, .lead { display: none }
.front-main { display: flex; gap: 70px; padding: 0 130px }
.front-main > * { flex: 1; align-self: center; width: 0 }
"""


def draw_preview(browser: Browser) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{Path(folder, 'games.sqlite3')}") as server,
    ):
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(server.url)
        page.locator(".poster").wait_for()
        page.evaluate("document.fonts.ready")
        page.screenshot(path=ART / "preview.jpg", quality=70, style=PREVIEW)


def main() -> None:
    drawing = (ART / "favicon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        if not (browser := chromium.launch(playwright)):
            raise SystemExit(chromium.MISSING)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; line-height: 0">{drawing}')
            page.screenshot(path=ART / f"icon-{size}.png")
        draw_preview(browser)


if __name__ == "__main__":
    main()
