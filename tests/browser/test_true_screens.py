"""Screens that must stay true when seats change hands, or the server is busy, away or newer."""

import re

from playwright.sync_api import expect

from secret_hitler.server.client_files import STATIC
from tests.browser import scenes
from tests.browser.axe import violations
from tests.browser.player import TV
from tests.browser.shortcuts import post
from tests.browser.test_replays import drop
from tests.browser.timers import RETRY_MS
from tests.kit import position
from tests.study.test_replay_authors import FIXTURE


def test_a_lie_stays_with_the_player_who_left_on_a_phone_and_the_tv(table, visit):
    game = scenes.after_a_fascist_policy()
    scenes.claim(game, 0, 1, "president_hand", "FFL")
    scenes.claim(game, 1, 1, "chancellor_hand", "FF")
    staged = table(game)
    phone, tv = staged.player(2), visit(size=TV).go(f"/tv/{staged.code}")
    expect(phone.seat(0).locator(".seat-claim")).to_have_count(1)
    lara = post(staged.server, f"/tables/{staged.code}/watchers", name="Lara")
    staged.tokens.append(lara["token"])
    staged.extra(7).do("volunteer")
    staged.extra(0).do("leave")
    for consenting in (1, 3):
        staged.extra(consenting).do("hand_over", seat=0, member=7)
    expect(phone.seat(0)).to_contain_text("Lara")
    expect(phone.seat(0).locator(".seat-claim")).to_have_count(0)
    phone.page.get_by_role("button", name="Ledger").click()
    for screen in (phone, tv):
        expect(screen.page.locator(".government bdi")).to_have_text(["Ana", "Beto"])
        expect(screen.page.locator(".ledger .conflict")).to_contain_text("Either Ana discarded")
    assert not violations(phone, ".ledger")
    phone.page.get_by_role("button", name="Chat").click()
    phone.click("Log")
    phone.sees("Ana claims to have drawn")
    expect(phone.page.locator(".log")).not_to_contain_text("Lara")


def test_the_countdown_shows_no_time_while_the_table_is_out_of_reach(table):
    player = table(position(5), turn_seconds=600).player(0)
    timer = player.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"\d:\d\d"))
    player.page.route_web_socket(re.compile("/socket$"), lambda socket: socket.close())
    player.page.clock.install()
    player.page.clock.pause_at(2**32)  # so that the page does not reconnect by itself
    player.page.evaluate("dispatchEvent(new Event('offline'))")
    expect(timer).to_have_text("–:––")


def test_a_review_is_asked_for_again_while_the_server_is_busy(table, visit):
    player = visit().hurry(RETRY_MS).resume(table(scenes.last_ballot()), 0)
    player.foresee("Failed to load resource")
    asked = []
    player.page.route("**/api/reports/*", lambda route: asked.append(route))
    with player.page.expect_request("**/api/reports/*"):
        player.click("Ja")
    player.sees("Weighing your decisions")
    with player.page.expect_request("**/api/reports/*"):
        asked[0].fulfill(status=503, json={"code": "unavailable"})
    player.sees("The server is busy. Trying again")
    asked[1].continue_()
    expect(player.page.locator(".your-game .deed")).to_be_visible()


def test_an_older_page_takes_the_new_version_to_open_a_dropped_file(visit, server):
    player, build = visit(origin=server.url), (STATIC / "build.txt").read_text()
    older = (STATIC / "index.html").read_text("utf-8").replace(build, "older")
    older = older.replace('"replay-', '"replay-gone-')
    player.foresee("Failed to load resource")
    player.page.route(
        "**/", lambda route: route.fulfill(body=older, content_type="text/html"), times=1
    )
    drop(player.go("/"), FIXTURE.read_text("utf-8"))
    expect(player.page.locator(".seat")).to_have_count(10)


def test_a_second_file_takes_the_place_of_the_first_at_once(visit):
    player, game = visit().go("/"), FIXTURE.read_text("utf-8")
    drop(player, game)
    expect(player.seat(0)).to_contain_text("Ana")
    asked = []
    player.page.route("**/api/replays?*", lambda route: asked.append(route))
    with player.page.expect_request("**/api/replays?*"):
        drop(player, game.replace('"Ana"', '"Zoe"'))
    player.sees("Loading…")
    asked[0].continue_()
    expect(player.seat(0)).to_contain_text("Zoe")
