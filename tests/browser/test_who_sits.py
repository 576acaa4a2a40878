"""Names, profiles, mutes and screens at a table, and the ways into a seat."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import DESKTOP
from tests.browser.shortcuts import post, switch
from tests.kit import position


def test_a_name_is_changed_in_the_lobby(visit):
    ana = visit()
    ana.open_table("Ana")
    ana.click("Change my name")
    ana.page.get_by_label("Your name").fill(" Anna ")
    assert violations(ana, "dialog") == []
    ana.click("Save")
    expect(ana.page.locator(".chair.mine bdi")).to_have_text("Anna")
    ana.sees("Ana is now called Anna.")


def test_a_lost_answer_to_take_a_seat_gives_one_seat(visit, server):
    code = post(server, "/tables", name="Ana")["code"]
    beto = visit()
    beto.foresee("Failed to load resource")

    def lose_answer(route):
        post(server, f"/tables/{code}/seats", **route.request.post_data_json)
        route.abort()

    beto.page.route("**/seats", lose_answer, times=1)
    beto.go(f"/t/{code}").page.get_by_label("Your name").fill("Beto")
    beto.click("Take a seat")
    beto.sees("The server can’t be reached.")
    beto.click("Take a seat")
    expect(beto.page.locator(".chair bdi")).to_have_text(["Ana", "Beto"])


def test_the_host_sees_the_screens_and_closes_the_table_to_them(visit):
    host = visit()
    code = host.open_table("Ana")
    tv = visit(size=DESKTOP).go(f"/tv/{code}")
    host.sees("1 screen is watching")
    host.click("Menu")
    switch(host, "Allow screens")
    tv.sees("The host has closed this table to screens")
    expect(host.page.get_by_text("1 screen is watching")).to_have_count(0)
    switch(host, "Allow screens")
    tv.click("Try again")
    tv.sees("1 player")


def test_a_barred_browser_is_refused_as_a_screen(visit):
    host = visit()
    code = host.open_table("Ana")
    mallory = visit().join(code, "Mallory")
    host.click("Options for Mallory", "Remove and bar", "Confirm")
    mallory.sees("The host has removed you")
    mallory.go(f"/tv/{code}").sees("The host has removed you")


def test_a_mute_that_release_1_stored_moves_to_the_server(table):
    staged = table(position(5))
    ana = staged.player(0, size=DESKTOP)
    key = f"localStorage['secret-hitler:muted:{staged.code}']"
    ana.page.evaluate(f"{key} = '[1]'")
    ana.page.reload()
    ana.page.wait_for_function(f"() => !{key}?.includes('1')")
    staged.extra(1).do("chat", text="Buy my hats")
    staged.extra(2).do("chat", text="No thanks")
    ana.sees("No thanks")
    expect(ana.page.get_by_text("Buy my hats")).to_have_count(0)


def test_a_seat_follows_the_profile_and_a_rated_lobby_says_what_it_lacks(visit, server):
    ana = visit(size=DESKTOP)
    code = ana.open_table("Ana")
    ana.page.get_by_text("Change rules and options").click()
    switch(ana, "Rated game")
    twice = post(server, "/profiles", name="Beto")["recovery"]
    for name in ("Beto", "Chen", "Dara", "Emil"):
        post(server, f"/tables/{code}/seats", name=name, profile=twice)
    ana.sees("every player needs a profile")
    tv = visit(size=DESKTOP).go(f"/tv/{code}")

    ana.page.get_by_role("link", name="Create or recover your profile").click()
    ana.click("Create a profile")
    tv.sees("One profile has several seats.")
    expect(tv.page.get_by_text("Same profile")).to_have_count(4)
    ana.click("Sign out", "Confirm")
    tv.sees("every player needs a profile")


def test_a_seat_keeps_its_profile_on_a_device_that_has_none(visit):
    ana = visit().go("/profile")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.click("Create a profile")
    expect(ana.button("Sign out")).to_be_visible()
    code = ana.open_table("Ana")
    ana.page.get_by_text("Change rules and options").click()
    switch(ana, "Rated game")
    ana.click("Menu", "Move to another device")
    phone = visit().go(ana.page.get_by_label("Transfer link").input_value())
    assert phone.table_code() == code
    phone.say("Here I am")
    phone.sees("Here I am")
    phone.page.reload()
    phone.sees("Here I am")
    expect(phone.page.locator(".needs-profile")).to_have_count(0)


def test_a_transfer_link_stays_the_same_and_gives_nobody_a_second_role(visit):
    ana = visit()
    code = ana.open_table("Ana")
    beto = visit().join(code, "Beto")
    ana.click(*["Add a bot"] * 3, "Start the game")
    expect(ana.page.locator(".seat")).to_have_count(5)
    ana.click("Menu", "Move to another device")
    link = ana.page.get_by_label("Transfer link").input_value()
    ana.page.keyboard.press("Escape")
    ana.click("Move to another device")
    expect(ana.page.get_by_label("Transfer link")).to_have_value(link)

    beto.foresee("Failed to load resource")
    beto.go(link).click("Move it here")
    beto.sees("Whoever has held one seat in this game")
    expect(beto.seat(1)).to_contain_text("You")
