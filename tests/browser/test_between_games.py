"""House rules, profiles, the leaderboard, open tables and moderation."""

import json
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.extras import play_out
from tests.browser.player import DESKTOP, SlowLink
from tests.browser.shortcuts import choose, get, post, switch
from tests.browser.timers import POLLING_MS


def test_house_rules_are_shown_to_all_refused_with_a_reason_and_played(visit):
    host = visit()
    guest = visit().join(host.open_table("Ana"), "Beto")
    host.click(*["Add a bot"] * 3)
    host.page.get_by_text("Change rules and options").click()
    choose(host, "Rule set", "House rules…")
    choose(host, "Fascists besides Hitler", "3")
    guest.sees("the Liberals must be the majority")
    expect(host.button("Start the game")).to_be_disabled()
    expect(host.page.get_by_label("Power in slot 1").locator(":checked")).to_have_text("Official")

    # Quickly, so that each change is made before the last has come back.
    choose(host, "Fascists besides Hitler", "1")
    choose(host, "Liberal tiles", "8")
    choose(host, "Power in slot 1", "Investigation")
    guest.sees("Powers: Investigation (1), Peek (3)")
    guest.sees("8 Liberal and 11 Fascist tiles.")
    switch(host, "Anonymous names")
    host.click("Start the game")
    expect(guest.page.locator(".seat")).to_have_count(5)
    expect(guest.page.locator(".seats")).not_to_contain_text("Beto")
    first_slot = guest.page.locator(".track.fascist .slot").first
    expect(first_slot.get_by_role("button", name="Investigation")).to_have_count(1)


def test_a_player_changes_their_portrait_for_everyone(visit):
    host = visit()
    guest = visit().join(host.open_table("Ana"), "Beto")
    host.sees("2 players")
    ground = host.page.locator(".chair .portrait").last.locator("path[fill]").first
    before = ground.get_attribute("fill")
    guest.click("Change my portrait")
    expect(ground).not_to_have_attribute("fill", before)


def test_a_listed_table_is_found_and_a_stranger_is_muted_then_barred(visit, serve, sqlite_database):
    server = serve(sqlite_database)
    host, stranger = visit(server, size=DESKTOP), visit(server).hurry(POLLING_MS)
    code = host.open_table("Ana")
    stranger.go("/tables").sees("No table is listed")
    host.page.get_by_text("Change rules and options").click()
    switch(host, "List this table")
    stranger.page.get_by_role("link", name=f"Join {code}").click()
    stranger.page.get_by_label("Your name").fill("Mallory")
    stranger.click("Take a seat")
    stranger.say("Buy my hats")
    host.sees("Buy my hats")

    host.click("Options for Mallory", "Mute")
    expect(host.page.get_by_text("Buy my hats")).to_have_count(0)
    host.click("Remove and bar", "Confirm")
    stranger.sees("The host has removed you")
    stranger.foresee("Failed to load resource")
    expect(stranger.button("Join again")).to_have_count(0)
    stranger.page.reload()
    stranger.sees("You are barred from this table.")
    expect(stranger.page.get_by_label("Your name")).to_have_count(0)


def test_a_profile_keeps_a_rated_game_moves_and_is_deleted(visit, serve, sqlite_database):
    server = serve(sqlite_database)
    ana = visit(server).go("/profile")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.click("Create a profile")
    ana.sees("Keep your recovery code")
    recovery = ana.page.get_by_label("Recovery code").input_value()

    code = ana.open_table("Ana")
    tokens = [json.loads(ana.page.evaluate(f"localStorage['secret-hitler:token:{code}']"))]
    for name in ("Beto", "Chen", "Dara", "Emil"):
        profile = post(server, "/profiles", name=name)["recovery"]
        tokens.append(post(server, f"/tables/{code}/seats", name=name, profile=profile)["token"])
    ana.page.get_by_text("Change rules and options").click()
    switch(ana, "Rated game")
    post(server, f"/tables/{code}/seats", name="Fay")
    expect(ana.page.locator(".chair", has_text="No profile")).to_contain_text("Fay")
    ana.click("Options for Fay", "Remove", "Confirm")
    ana.click("Start the game")
    expect(ana.page.locator(".seat")).to_have_count(5)
    ana.go("/rules")
    play_out(server, code, tokens, Random(1))

    # The last move and the ratings share a transaction, so there is nothing to wait for.
    assert len(get(server, "/leaderboard")) == 5
    ana.go("/leaderboard")
    expect(ana.page.get_by_role("row")).to_have_count(1 + 5)
    assert violations(ana, ".data") == []

    phone = visit(server).go("/profile")
    phone.page.get_by_label("Recovery code").fill(recovery.replace("-", " "))
    phone.click("Recover")
    phone.sees("after 1 game.")
    expect(phone.page.get_by_role("table", name="Past games").get_by_role("link")).to_have_count(1)
    assert violations(phone, ".data") == []
    with phone.page.expect_download() as download:
        phone.click("Export my data")
    assert json.loads(Path(download.value.path()).read_text("utf-8"))["profile"]["name"] == "Ana"
    phone.click("Delete my profile", "Confirm")
    phone.sees("Playing never needs an account.")

    # The first browser still holds the dead code, which must not keep it from playing.
    ana.foresee("Failed to load resource")
    assert ana.open_table("Ana") != code


def test_a_player_erases_their_chat(visit):
    host = visit()
    guest = visit().join(host.open_table("Ana"), "Beto")
    guest.say("I take it back")
    host.sees("I take it back")
    guest.click("Menu", "Erase my chat", "Confirm")
    expect(host.page.get_by_text("I take it back")).to_have_count(0)


def test_two_quick_moves_of_a_chair_add_up(visit):
    host = visit()
    link = SlowLink(host)
    host.open_table("Ana")
    host.click(*["Add a bot"] * 3)
    host.sees("4 players")
    link.hold()
    host.click(*["Move Ana one seat later"] * 2)
    link.release()
    expect(host.page.locator(".chair").nth(2)).to_contain_text("Ana")
