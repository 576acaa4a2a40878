"""Getting to a table and away from it, and being told what happened on the way."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import SlowLink
from tests.browser.timers import LEAVING_MS
from tests.kit import nominate, position

# As WebKit does, it refuses until the page has been tapped.
WAKE_LOCK = """{
    window.locks = { refused: 0, held: 0 };
    let tapped = false;
    addEventListener("click", () => { tapped = true; }, true);
    navigator.wakeLock = {
        async request() {
            locks[tapped ? "held" : "refused"] += 1;
            if (!tapped) throw new DOMException("", "NotAllowedError");
            return { release() { locks.held -= 1; } };
        },
    };
}"""


def test_a_pasted_invitation_and_a_mangled_address_lead_to_the_table(visit):
    player = visit()
    code = visit().open_table("Ana")
    player.go("/").page.get_by_label("Table code").fill(f"Come! {player.origin}/t/{code}, now")
    player.click("Join")
    player.sees(f"Table {code}")
    player.go(f"/T/{code.lower()})").sees(f"Table {code}")
    player.foresee("404")
    player.go("/rules/more").sees("There is nothing at this address.")


def test_a_transfer_asks_before_it_replaces_a_place(visit):
    ana = visit()
    code = ana.open_table("Ana")
    beto = visit().join(code, "Beto", "Watch")
    ana.click("Menu", "Move to another device")
    link = ana.page.get_by_label("Transfer link").input_value()
    beto.go(link).click("Keep my place")
    expect(beto.page.locator(".watchers button:disabled")).to_contain_text("Beto")
    beto.go(f"{link}).").click("Move it here")
    expect(beto.page.locator(".chair.mine")).to_contain_text("Ana")


def test_a_leave_that_cannot_be_sent_says_so_and_is_not_sent_later(table, visit):
    staged, player = table(position(5)), visit().hurry(LEAVING_MS)
    link = SlowLink(player)
    player.resume(staged, 0).click("Menu", "Leave the table")
    player.sees("unless it has been given to a watcher")
    link.hold()
    player.click("Confirm")
    player.sees("The table couldn’t be reached.")
    link.lose()
    player.page.get_by_role("link", name="Back to your table").click()
    player.sees("Nominate your Chancellor")

    player.click("Menu", "Leave the table")
    player.foresee("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    player.sees("You are offline, so the table can’t be told.")
    player.click("Confirm")
    player.context.set_offline(False)
    player.page.get_by_role("link", name="Back to your table").click()
    player.sees("Nominate your Chancellor")


def test_a_new_host_is_told_even_if_their_page_was_closed(visit):
    ana = visit()
    code = ana.open_table("Ana")
    beto = visit().join(code, "Beto")
    beto.sees("Waiting for more.")
    beto.page.wait_for_function("() => localStorage['secret-hitler:guest-at']")
    beto.go("/rules")
    ana.click("Options for Beto", "Make host", "Confirm")
    ana.sees("Beto is now the host.")
    beto.go(f"/t/{code}").sees("You are now the host")
    beto.click("Options for Ana", "Make host", "Confirm")
    ana.sees("You are now the host")


def test_a_socket_that_never_upgrades_is_named(visit):
    player = visit()
    player.foresee("Failed to load resource")
    player.foresee("WebSocket connection")
    # The handshake goes where the server does not upgrade it.
    player.page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(`${url}-not`); } }"
    )
    player.page.route(re.compile("/socket$"), lambda route: route.fulfill(status=426))
    player.go("/").click("Play now against bots")
    player.sees("must pass on the Upgrade and Connection headers")


def test_a_refused_wake_lock_is_asked_for_again_at_the_next_tap(visit):
    player = visit()
    player.open_table("Ana")
    player.page.add_init_script(WAKE_LOCK)
    player.page.reload()
    player.page.wait_for_function("() => locks.refused")
    player.click("Add a bot", "Add a bot")
    assert player.page.evaluate("locks") == {"refused": 1, "held": 1}


def test_a_slow_game_lets_the_phone_sleep_once_it_waits_for_others(table, visit):
    game = position(5)
    nominate(game)
    player = visit()
    player.page.add_init_script(WAKE_LOCK)
    player.resume(table(game, turn_seconds=86_400), 0).click("Ledger")
    player.page.wait_for_function("() => locks.held === 1")
    player.click("Ja")
    player.page.wait_for_function("() => locks.held === 0")


def test_a_phone_on_its_side_keeps_clear_of_the_notch(table):
    player = table(position(5)).player(0, size={"width": 844, "height": 390})
    player.context.new_cdp_session(player.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}}
    )
    box = player.page.locator(".table-screen").bounding_box()
    assert (box["x"], box["width"]) == (47, 844 - 2 * 47)


def test_a_new_profile_offers_its_code_until_it_is_kept(visit):
    player = visit().go("/profile")
    player.page.get_by_label("Your name").fill("Ana")
    player.click("Create a profile")
    with player.page.expect_download() as saved:
        player.click("Save as a file")
    code = json.loads(player.page.evaluate("localStorage['secret-hitler:profile']"))
    text = Path(saved.value.path()).read_text()
    assert code in text
    field = player.page.get_by_label("Recovery code")
    assert field.evaluate("field => field.scrollWidth <= field.clientWidth")
    player.go("/profile").click("I have kept it")
    expect(player.page.get_by_label("Recovery code")).to_be_hidden()

    other = visit().go("/profile")
    other.page.get_by_label("Recovery code").fill(text)
    other.click("Recover")
    expect(other.page.get_by_role("heading", name="Ana")).to_be_visible()
