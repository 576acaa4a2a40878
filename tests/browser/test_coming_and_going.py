"""Nobody's absence, and no failure of the network or the server, stops a game."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, TV
from tests.kit import nominate, position


def test_a_move_made_while_the_server_is_down_is_played_when_it_returns(table, serve, database):
    server = serve(database)
    player = table(position(5), server).player(0)
    player.foresee("WebSocket connection")
    server.kill()
    player.sees("Offline. Reconnecting…")
    player.pick(2)
    server.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.sees("Elect Ana and Chen?")
    expect(player.page.locator(".trouble")).to_be_empty()
    player.page.reload()
    player.sees("Elect Ana and Chen?")


@pytest.mark.parametrize("fault", ["unavailable", "silence"])
def test_an_unanswered_command_is_sent_again_under_the_same_id(table, visit, fault):
    staged, player, ids = table(position(5)), visit(), []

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
    player.page.clock.install()
    player.resume(staged.code, staged.tokens[0]).pick(2)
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
    new.sees("Nominate your Chancellor")
    assert "#" not in new.page.url
    old.sees("Your seat has moved to another device.")

    late = visit()
    late.foresee("Failed to load resource")
    late.go(link)
    expect(late.toast).to_have_text("That transfer code is wrong, used or expired.")


def test_a_seat_goes_to_a_bot_and_back_or_to_a_volunteer(table, visit, serve, sqlite_database):
    server = serve(sqlite_database, away_seconds=0.3, bot_delay=600)
    staged = table(position(5, president=1), server)
    host = staged.player(0)
    host.click("Let a bot play for Beto")
    expect(host.seat(1)).to_contain_text("Played by a bot")

    owner = staged.player(1)
    owner.click("Take my seat back")
    owner.sees("Nominate your Chancellor")
    expect(host.seat(1)).not_to_contain_text("Played by a bot")
    owner.sees("may now hand your seat to a bot")

    watcher = visit(server).join(staged.code, "Wanda", "Watch")
    expect(watcher.button("My role")).to_have_count(0)
    watcher.click("I’ll play if someone leaves")
    owner.click("Menu", "Leave the table", "Confirm")
    host.seat(1).click()
    host.dialog.get_by_role("button", name="Let Wanda play for Beto").click()
    watcher.sees("Nominate your Chancellor")


def test_a_pause_holds_the_game_and_its_timer(table):
    staged = table(position(5), turn_seconds=3600)
    president, other = staged.player(0), staged.player(1)
    expect(president.page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d"))
    other.click("Menu", "Pause the game")
    expect(president.desk.get_by_role("heading")).to_have_text("The game is paused")
    expect(president.page.locator(".candidates")).to_have_count(0)
    president.click("Resume")
    other.sees("Ana is choosing a Chancellor")


def test_when_time_runs_out_a_bot_makes_that_one_decision(table):
    game = position(5)
    nominate(game, 1)
    player = table(game, turn_seconds=1).player(0, size=DESKTOP)
    player.sees("Time ran out, so a bot decided for")
    expect(player.seat(0)).not_to_contain_text("Played by a bot")


def test_the_table_votes_to_deal_again(table):
    staged = table(position(5, fascist_policies=3))
    player = staged.player(0, size=DESKTOP)
    player.click("Menu")
    player.page.get_by_role("switch", name="Vote to deal again").click()
    player.sees("Anonymous. 1 of the")
    player.click("Close")
    for seat in (1, 2, 3):
        staged.extra(seat).do("vote_redeal")
    expect(player.page.get_by_role("img", name="Fascist policies: 0 of 6.")).to_be_visible()


def test_a_tv_hosts_without_a_seat_and_shows_no_secrets(visit):
    tv = visit(size=TV).go("/tv")
    tv.click("Open a table on this screen")
    code = tv.table_code()
    tv.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    ana = visit().join(code, "Ana")
    tv.click(*["Add casual bot"] * 4)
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
    expect(tv.page.locator(".role-tab, .seat .role-tag, .private")).to_have_count(0)


def test_a_latecomer_to_a_full_table_watches(visit):
    host = visit()
    code = host.open_table("Ana")
    host.click(*["Add casual bot"] * 9)
    host.sees("10 players")
    late = visit()
    late.foresee("Failed to load resource")
    late.join(code, "Wanda")
    expect(host.page.locator(".watchers")).to_contain_text("Wanda")


def test_a_wrong_code_says_so(visit):
    player = visit().go("/")
    player.foresee("Failed to load resource")
    player.page.get_by_label("Table code").fill("zzzzz")
    player.click("Join")
    player.sees("There is no table with that code.")
