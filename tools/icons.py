"""Draws the home screen's icons from the page's own.

Usage: python -m tools.icons
"""

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tools.launch import WEB

ART = WEB / "src" / "shared" / "art"


def main() -> None:
    drawing = (ART / "favicon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        if not (browser := chromium.launch(playwright)):
            raise SystemExit(chromium.MISSING)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; line-height: 0">{drawing}')
            page.screenshot(path=ART / f"icon-{size}.png")


if __name__ == "__main__":
    main()
