"""The parts of the client that load later, and a server that is newer than the client."""

import json
import re

from playwright.sync_api import expect

from secret_hitler.server.client_files import STATIC
from tests.browser import scenes
from tests.browser.player import DESKTOP
from tests.browser.test_languages import LOCALES
from tests.browser.timers import PREFETCH_MS, RETRY_MS
from tests.kit import nominate, position

ENGLISH = LOCALES["en"]


def test_a_feature_waits_for_its_styles_and_comes_once_they_do(visit):
    player = visit().hurry(RETRY_MS)
    player.foresee("Failed to load resource")
    player.page.route("**/assets/rules-*.css", lambda route: route.abort())
    player.go("/rules").sees(ENGLISH["error.offline"])
    expect(player.button("Reload")).to_be_visible()
    expect(player.page.locator(".chapter")).to_have_count(0)

    player.page.unroute("**/assets/rules-*.css")
    expect(player.page.locator(".chapter").first).to_have_css("border-top-style", "double")
    expect(player.toast).to_have_count(0)


def test_a_script_that_failed_to_load_is_fetched_again(visit):
    player = visit().hurry(RETRY_MS)
    player.foresee("Failed to load resource")
    player.page.route("**/assets/profile-*.js", lambda route: route.abort(), times=1)
    player.go("/profile").sees("Create a profile")


def test_a_table_soon_needs_no_more_files(table, visit, serve, sqlite_database):
    server = serve(sqlite_database)
    player = visit(server).hurry(PREFETCH_MS).resume(table(scenes.last_ballot(), server), 0)
    player.foresee("WebSocket connection")
    player.foresee("ERR_CONNECTION_")  # the page asks over HTTP why the socket failed
    expect(player.page.locator("link[rel=stylesheet]")).to_have_count(8)  # the page's, and seven
    server.kill()
    for dialog, words in [("Menu", "Leave the table"), ("Rules", "Two teams")]:
        player.click(dialog)
        player.sees(words)
        player.page.keyboard.press("Escape")

    player.page.route("**/assets/*.{js,css}", lambda route: route.abort())
    server.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.click("Ja")
    player.click("Play again")
    player.sees("Start the game")


def test_a_feature_that_has_loaded_follows_a_change_of_language(visit):
    player = visit().go("/rules")
    player.page.get_by_label("Language").select_option(label="Deutsch")
    player.sees(LOCALES["de"]["chapter.rulings"])


def upgradable(player):
    """Puts a relay before the server. Each welcome names the `client` last put into the list."""
    builds = []

    def relay_for(page):
        def relay(text):
            frame = json.loads(text)
            if frame["type"] == "welcome":
                assert frame["client"] == (STATIC / "build.txt").read_text()
                frame["client"] = builds[-1] if builds else frame["client"]
            page.send(json.dumps({"type": "juggling"}))
            page.send(json.dumps(frame | {"juggling": True}))

        page.connect_to_server().on_message(relay)

    player.page.route_web_socket(re.compile("/socket$"), relay_for)
    return builds


def reconnect(player):
    player.page.evaluate("['offline', 'online'].map((type) => dispatchEvent(new Event(type)))")


def test_an_older_page_reloads_once_and_keeps_its_seat_and_its_half_typed_line(table, visit):
    staged, player = table(position(5)), visit(size=DESKTOP)
    builds, loads = upgradable(player), []
    player.resume(staged, 0)
    player.page.on("load", lambda page: loads.append(page.url))
    field = player.page.get_by_role("textbox", name="Message")
    field.fill("I would pick")
    reconnect(player)
    expect(player.page.locator(".trouble")).to_be_empty()
    assert loads == []

    # The reload brings the same page again, as a cluster in mid-upgrade or a cache can.
    builds.append("newer")
    with player.page.expect_event("load"):
        reconnect(player)
    expect(field).to_have_value("I would pick")
    reconnect(player)
    player.pick(2)
    expect(player.button("Ja")).to_be_visible()
    assert len(loads) == 1


def test_a_ballot_that_was_corrected_during_an_upgrade_counts(table, visit):
    game = position(5)
    nominate(game)
    staged, player = table(game), visit()
    builds, clock = upgradable(player), player.page.clock
    clock.install(time=0)
    player.resume(staged, 0)
    clock.pause_at(3600)  # so that the page does not reconnect by itself
    player.page.evaluate("dispatchEvent(new Event('offline'))")
    player.click("Ja", "Nein")
    builds.append("newer")
    with player.page.expect_event("load"):
        clock.resume()
    expect(player.desk.locator(".choices")).to_have_attribute("aria-busy", "false")
    expect(player.button("Nein")).to_have_attribute("aria-pressed", "true")
