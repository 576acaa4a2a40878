"""A person at a browser, who does only what the page lets them."""

import json
import re
from typing import Literal, Self

from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Locator,
    ViewportSize,
    WebSocketRoute,
    expect,
)

from tests.browser.chromium import HOME_NETWORK
from tests.browser.timers import DOUBLE_TAP_MS, hurrying
from tests.servers import Server
from tests.staging import Staged

PATIENCE_MS = 30_000
SMALL_PHONE: ViewportSize = {"width": 360, "height": 640}
PHONE: ViewportSize = {"width": 390, "height": 844}
DESKTOP: ViewportSize = {"width": 1366, "height": 768}
TV: ViewportSize = {"width": 1920, "height": 1080}
CHOICES = ".candidates button, button.piece.tile, button.ballot, .confirm .small"
CONFIRM = ".button.primary, .button.danger"

expect.set_options(timeout=PATIENCE_MS)


class Player:
    """Has a browser context of their own. `faults` gathers console errors and CSP violations."""

    def __init__(
        self,
        browser: Browser,
        server: Server | None,
        size: ViewportSize = SMALL_PHONE,
        locale: str = "en",
        motion: Literal["reduce", "no-preference"] = "reduce",
        scale: float = 1,
        origin: str | None = None,
        guarded: bool = False,
    ) -> None:
        """The default origin is plain HTTP. `server.url` is a secure one.

        Only a `guarded` player waits, as a person does, for the guard against double taps.
        """
        self.origin = origin or f"http://{HOME_NETWORK}:{server and server.port}"
        self.context = browser.new_context(
            base_url=self.origin,
            viewport=size,
            locale=locale,
            reduced_motion=motion,
            device_scale_factor=scale,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if not guarded:
            self.hurry(DOUBLE_TAP_MS)
        self.faults: list[str] = []
        self._foreseen: list[str] = []
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.page = self.context.new_page()
        self.desk = self.page.locator(".desk")
        self.dialog = self.page.get_by_role("dialog").last
        self.toast = self.page.locator(".toast")

    def _hear(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not any(text in message.text for text in self._foreseen):
            self.faults.append(message.text)

    def foresee(self, text: str) -> None:
        """Chromium logs every refused request as an error, even one that the page handles."""
        self._foreseen.append(text)

    def go(self, path: str) -> Self:
        self.page.goto(path)
        return self

    def hurry(self, *delays_ms: int) -> Self:
        """From the next page on, the timers of just these lengths do not keep the test waiting."""
        self.context.add_init_script(hurrying(*delays_ms))
        return self

    def resume(self, table: Staged, seat: int) -> Self:
        """Opens a staged table as the owner of one of its seats, who has looked at their role."""
        notes = {"deal": f"1:{seat}", "marks": {}, "roleSeen": True, "withheld": []}
        stored = {
            f"secret-hitler:token:{table.code}": json.dumps(table.tokens[seat]),
            f"secret-hitler:notes:{table.code}": json.dumps(notes),
        }
        with self.page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})"):
            self.go(f"/t/{table.code}")
        expect(self.page.locator(".seats")).to_be_visible()
        return self

    def open_envelope(self) -> None:
        self.page.locator(".sealed-envelope").press("Enter")
        expect(self.page.locator(".sealed-envelope")).to_have_count(0)
        expect(self.page.locator("dialog[open]")).to_be_visible()
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def sees(self, text: str) -> None:
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def seat(self, seat: int) -> Locator:
        return self.page.locator(".seat").nth(seat)

    def open_table(self, name: str) -> str:
        self.go("/").page.get_by_label("Your name").fill(name)
        self.click("Open a table")
        return self.table_code()

    def table_code(self) -> str:
        expect(self.page.locator(".top-bar")).to_be_visible()
        return self.page.url.rsplit("/", 1)[1]

    def join(self, code: str, name: str, button: str = "Take a seat") -> Self:
        self.go(f"/t/{code}").sees("at the table.")
        self.page.get_by_label("Your name").fill(name)
        self.click(button)
        self.table_code()
        return self

    def say(self, text: str) -> None:
        field = self.page.get_by_role("textbox", name="Message")
        field.fill(text)
        field.press("Enter")

    def confirm(self) -> None:
        self.desk.locator(CONFIRM).click()

    def pick(self, seat: int) -> None:
        expect(self.desk.locator(".candidates")).to_be_visible()
        self.seat(seat).click()
        self.confirm()

    def play_tile(self, party: str) -> None:
        self.button(f"{party} tile").first.click()
        self.confirm()


class SlowLink:
    """Keeps what a player sends from the server, between `hold` and `release`."""

    def __init__(self, player: Player) -> None:
        self._held: list[str | bytes] | None = None
        player.page.route_web_socket(re.compile("/socket$"), self._connect)

    def _connect(self, page: WebSocketRoute) -> None:
        self._server = page.connect_to_server()
        page.on_message(self._relay)

    def _relay(self, frame: str | bytes) -> None:
        if self._held is None:
            self._server.send(frame)
        else:
            self._held.append(frame)

    def hold(self) -> None:
        self._held = []

    def lose(self) -> None:
        self._held = None

    def release(self) -> None:
        held, self._held = self._held or [], None
        for frame in held:
            self._server.send(frame)
