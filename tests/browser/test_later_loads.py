"""The parts of the client that load later, and a server that is newer than the client."""

import json
import re

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.player import DESKTOP
from tests.browser.test_languages import LOCALES
from tests.kit import position

ENGLISH = LOCALES["en"]


def test_a_feature_waits_for_its_styles_and_comes_once_they_do(visit):
    player = visit()
    player.foresee("Failed to load resource")
    player.page.route("**/assets/rules-*.css", lambda route: route.abort())
    player.go("/rules").sees(ENGLISH["error.offline"])
    expect(player.button("Reload")).to_be_visible()
    expect(player.page.locator(".chapter")).to_have_count(0)

    player.page.unroute("**/assets/rules-*.css")
    expect(player.page.locator(".chapter").first).to_have_css("border-top-style", "double")
    expect(player.toast).to_have_count(0)


def test_a_script_that_failed_to_load_is_fetched_again(visit):
    player = visit()
    player.foresee("Failed to load resource")
    player.page.route("**/assets/profile-*.js", lambda route: route.abort(), times=1)
    player.go("/profile").sees("Create a profile")


def test_a_table_soon_needs_no_more_files(table, serve, sqlite_database):
    server = serve(sqlite_database)
    player = table(scenes.last_ballot(), server).player(0)
    player.foresee("WebSocket connection")
    player.foresee("ERR_CONNECTION_")  # the page asks over HTTP why the socket failed
    expect(player.page.locator("link[rel=stylesheet]")).to_have_count(5)  # the page's, and four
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


def test_what_a_newer_server_adds_is_passed_over(table, visit):
    staged, player = table(position(5)), visit(size=DESKTOP)
    said = {"type": "message", "member": 9, "name": "Newer", "game": 1, "text": None}
    lines = [
        {"type": "juggling"},
        {"type": "notice", "kind": "juggling", "name": "Newer", "other": None},
        {**said, "phrase": {"kind": "juggling", "target": 1, "round": None, "evidence": None}},
    ]

    def add_to_frames(page):
        server = page.connect_to_server()

        def relay(text):
            frame = json.loads(text) | {"juggling": True}
            if frame["type"] == "state":
                frame["events"] = [*frame.get("events", []), {"type": "juggling"}]
                frame["chat"] = [*frame.get("chat", []), *lines]
                if frame["prompt"]:
                    frame["prompt"]["actions"].insert(0, {"type": "juggling", "target": 0})
            page.send(json.dumps({"type": "juggling"}))
            page.send(json.dumps(frame))
            if frame["type"] == "ack":
                page.send(json.dumps({"type": "error", "id": None, "code": "juggling"}))

        server.on_message(relay)

    player.page.route_web_socket(re.compile("/socket$"), add_to_frames)
    player.resume(staged.code, staged.tokens[0])
    expect(player.desk.locator(".candidates button")).to_have_count(4)
    player.pick(2)
    expect(player.toast).to_have_text(ENGLISH["error.unknown"])
    expect(player.button("Ja")).to_be_visible()
    expect(player.page.locator("body")).not_to_contain_text(re.compile("juggling|Newer"))
