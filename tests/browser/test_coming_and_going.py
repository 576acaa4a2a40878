"""Nobody's absence, and no failure of the network or the server, stops a game."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, TV
from tests.browser.scenes import last_ballot
from tests.browser.timers import RETRY_MS
from tests.kit import nominate, position

# No long timer fires, so a toast waits for the test however slow the machine is.
KEEP_TOASTS = """{
    const later = setTimeout;
    window.setTimeout = (action, ms) => (ms > 2000 ? 0 : later(action, ms));
}"""


def test_a_move_made_while_the_server_is_down_is_played_when_it_returns(
    table, serve, sqlite_database
):
    server = serve(sqlite_database)
    player = table(position(5), server).player(0)
    player.foresee("WebSocket connection")
    player.foresee("Failed to load resource")  # what the page was fetching ahead
    server.kill()
    player.sees("Offline. Reconnecting…")
    player.pick(2)
    server.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.sees("Elect Ana and Chen?")
    expect(player.page.locator(".trouble")).to_be_empty()
    player.page.reload()
    player.sees("Elect Ana and Chen?")


@pytest.mark.parametrize("fault", ["unavailable", "rate_limited", "silence"])
def test_an_unanswered_command_is_sent_again_under_the_same_id(table, visit, fault):
    staged, player, ids = table(position(5)), visit().hurry(RETRY_MS), []

    def interfere(page):
        server = page.connect_to_server()
        dead = False

        def relay(text):
            nonlocal dead
            frame = json.loads(text)
            ids.extend([frame["id"]] if frame["type"] == "act" else [])
            if frame["type"] == "act" and len(ids) == 1:
                dead = fault == "silence"
                if not dead:
                    page.send(json.dumps({"type": "error", "id": ids[0], "code": fault}))
            elif not dead:
                server.send(text)

        page.on_message(relay)

    player.page.route_web_socket(re.compile("/socket$"), interfere)
    if fault == "silence":
        player.page.clock.install()
    player.resume(staged, 0).pick(2)
    if fault == "silence":
        player.page.clock.run_for(25_000)
    player.sees("Elect Ana and Chen?")
    assert len(ids) > 1
    assert len(set(ids)) == 1


def test_a_seat_moves_to_another_device_once(table, visit):
    old = table(position(5)).player(0)
    old.click("Menu", "Move to another device")
    link = old.page.get_by_label("Transfer link").input_value()
    new = visit().go(link)
    new.sees("Open your envelope")
    assert "#" not in new.page.url
    old.sees("Your seat has moved to another device.")

    late = visit()
    late.foresee("Failed to load resource")
    late.page.add_init_script(KEEP_TOASTS)
    late.go(link)
    expect(late.toast).to_have_text("That transfer code is wrong, used or expired.")


def test_a_transfer_link_opened_in_the_same_browser_keeps_the_seat(table):
    player = table(position(5)).player(0)
    player.click("Menu", "Move to another device")
    link = player.page.get_by_label("Transfer link").input_value()
    # The old tab hears its goodbye after the new token is stored, and before it is told of that.
    goodbyes = []

    def delay_goodbye(page):
        def relay(text):
            if '"goodbye"' in text:
                goodbyes.append((page, text))
                player.page.evaluate("window.goodbyeIsHeld = true")
            else:
                page.send(text)

        server = page.connect_to_server()
        server.on_close(lambda *_: None)
        server.on_message(relay)

    player.page.route_web_socket(re.compile("/socket$"), delay_goodbye)
    player.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    player.page.reload()
    player.sees("Nominate your Chancellor")
    tab = player.context.new_page()
    tab.goto(link)
    expect(tab.locator(".candidates")).to_be_visible()
    player.page.wait_for_function("() => window.goodbyeIsHeld", polling=50)
    [(socket, goodbye)] = goodbyes
    socket.send(goodbye)
    player.sees("Your seat has moved")
    tab.reload()
    expect(tab.locator(".candidates")).to_be_visible()


def test_a_transfer_that_the_network_interrupted_is_tried_again(table, visit):
    staged = table(position(5))
    old, new = staged.player(0), visit()
    old.click("Menu", "Move to another device")
    new.foresee("Failed to load resource")
    new.page.route("**/arrivals", lambda route: route.abort(), times=1)
    new.go(old.page.get_by_label("Transfer link").input_value()).click("Try again")
    new.sees("Open your envelope")


def test_a_seat_outlasts_a_reload_where_storage_is_blocked(visit):
    player = visit()
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    player.open_table("Ana")
    player.page.reload()
    expect(player.page.locator(".chair.mine")).to_contain_text("Ana")


def test_a_latecomer_sits_down_at_a_finished_table_without_a_host(table, visit):
    staged = table(last_ballot())
    watcher = visit().join(staged.code, "Wanda", "Watch")
    staged.vote([0])
    for seat in range(10):
        staged.extra(seat).socket.send(json.dumps({"type": "leave", "id": "last"}))
    watcher.sees("There is no host.")
    watcher.click("Take a seat", "Play again")
    expect(watcher.page.locator(".chair.mine")).to_contain_text("Wanda")


def test_a_seat_goes_to_a_bot_and_back_or_to_a_volunteer(table, visit, still_server):
    server = still_server
    staged = table(position(5, president=1), server)
    host = staged.player(0)
    server.advance(0.25)
    host.click("Let a bot play for Beto")
    expect(host.seat(1)).to_contain_text("Played by a bot")

    owner = staged.player(1)
    owner.click("Take my seat back")
    owner.sees("Nominate your Chancellor")
    expect(host.seat(1)).not_to_contain_text("Played by a bot")
    server.advance(2.5)  # an idle seat opens after ten times the absence
    owner.sees("may now hand your seat to a bot")

    watcher = visit(server).join(staged.code, "Wanda", "Watch")
    expect(watcher.button("My role")).to_have_count(0)
    watcher.click("I’ll play if someone leaves")
    owner.click("Menu", "Leave the table", "Confirm")
    host.desk.get_by_role("button", name="Let #A play for Beto").click()
    host.sees("#A learns the secret role")
    host.click("Confirm")
    watcher.open_envelope()
    watcher.sees("Nominate your Chancellor")


def test_a_pause_holds_the_game_and_its_timer(table):
    staged = table(position(5), turn_seconds=3600)
    president, other = staged.player(0), staged.player(1)
    expect(president.page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d"))
    other.click("Menu", "Pause the game")
    expect(president.desk.get_by_role("heading")).to_have_text("The game is paused")
    expect(president.page.locator(".candidates")).to_have_count(0)
    announced = president.page.get_by_role("log", name="Announcements")
    expect(announced).to_contain_text("The game is paused.")
    expect(president.page.locator(".newswire")).to_have_text("The game is paused.")
    president.click("Resume")
    other.sees("Ana is choosing a Chancellor")


def test_when_time_runs_out_a_bot_makes_that_one_decision(table, still_server):
    server = still_server
    game = position(5)
    nominate(game, 1)
    player = table(game, server, turn_seconds=1).player(0, size=DESKTOP)
    server.advance(1)
    player.sees("Time ran out, so a bot decided for")
    expect(player.seat(0)).not_to_contain_text("Played by a bot")


def test_the_table_votes_to_deal_again(table):
    staged = table(position(5, fascist_policies=3))
    player = staged.player(0, size=DESKTOP)
    player.click("Menu")
    player.page.get_by_role("switch", name="Vote to deal again").click()
    player.sees("Anonymous. 1 of the")
    second = staged.player(1)
    second.click("Deal again? 1 of 4 votes")
    second.dialog.get_by_role("switch").click()
    for seat in (2, 3):
        staged.extra(seat).do("vote_redeal")
    expect(player.page.locator("dialog")).to_have_count(0)
    expect(player.page.get_by_role("img", name="Fascist policies: 0 of 6.")).to_be_visible()
    announced = player.page.get_by_role("log", name="Announcements")
    expect(announced).to_contain_text("The table voted to deal again.")
    player.sees("Open your envelope")


def test_a_tv_hosts_without_a_seat_and_hides_the_watchers_chat(visit):
    tv = visit(size=TV).go("/tv")
    tv.click("Open a table on this screen")
    code = tv.table_code()
    tv.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    ana = visit().join(code, "Ana")
    tv.click(*["Add a bot"] * 4)
    tv.sees("5 players")
    tv.click("Move Ana one seat later")
    expect(ana.page.locator(".chair").nth(1)).to_contain_text("Ana")
    tv.click("Start the game")
    expect(ana.seat(1)).to_contain_text("You")

    watcher = visit(size=DESKTOP).join(code, "Wanda", "Watch")
    watcher.say("Ana is Hitler")
    watcher.sees("Ana is Hitler")
    ana.click("Menu", "Pause the game")
    expect(tv.page.locator(".tv-headline")).to_contain_text("The game is paused")
    expect(tv.page.get_by_text("Ana is Hitler")).to_have_count(0)


def test_a_latecomer_to_a_full_table_watches(visit):
    host = visit()
    code = host.open_table("Ana")
    host.click(*["Add a bot"] * 9)
    host.sees("10 players")
    late = visit()
    late.go(f"/t/{code}").sees("All ten seats are taken.")
    expect(late.button("Take a seat")).to_have_count(0)
    late.join(code, "Wanda", "Watch").sees("All ten seats are taken, so you are watching.")
    expect(host.page.locator(".watchers")).to_contain_text("Wanda")


def test_a_wrong_code_says_so(visit):
    player = visit().go("/")
    player.foresee("Failed to load resource")
    player.page.get_by_label("Table code").fill("zzzzz")
    player.click("Join")
    player.sees("There is no table with that code.")
