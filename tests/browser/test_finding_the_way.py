"""Three links lead everywhere, and a screen shows only what is of use."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.shortcuts import choose, switch
from tests.kit import position, reject


def addresses(player):
    return {link.get_attribute("href") for link in player.page.locator("main a").all()}


def test_three_links_lead_to_every_page_that_has_something_on_it(visit, serve, sqlite_database):
    server = serve(sqlite_database)
    player = visit(server).go("/")
    sections = player.page.get_by_role("navigation").get_by_role("link")
    expect(sections).to_have_text(["Play", "Learn", "You"])
    with player.page.expect_response("**/api/tables") as listed:
        player.page.locator("summary").click()
    assert listed.value.json() == []
    expect(player.page.locator(".more-ways a")).to_have_count(4)
    assert {"/solo", "/phone", "/box", "/tv", "/clubs"} <= addresses(player)
    sections.nth(1).click()
    player.sees("Your first game")
    assert {"/puzzles", "/rules"} <= addresses(player)
    with player.page.expect_response("**/api/leaderboard"):
        sections.nth(2).click()
    player.sees("Create a profile")
    player.sees("Start a club")
    assert addresses(player) == {"/clubs", "/solo", "/replays"}

    host = visit(server)
    code = host.open_table("Ana")
    host.page.get_by_text("Change rules and options").click()
    switch(host, "List this table")
    player.go("/").page.locator("summary").click()
    player.page.get_by_role("link", name="Open tables").click()
    player.sees(code)


def test_you_shows_the_first_of_my_games_and_leads_to_the_rest(table):
    tables = [table(position(5, president=president)) for president in (0, 1, 2)]
    player = tables[0].player(0).resume(tables[1], 0).resume(tables[2], 0).go("/profile")
    expect(player.page.locator(".my-games h3")).to_have_text(
        [f"{tables[0].code} · Your turn!", tables[2].code]
    )
    assert violations(player, ".my-games a") == []
    player.page.get_by_role("link", name="All 3 games").click()
    expect(player.page.locator(".my-games h2")).to_have_count(3)


def test_a_bot_is_added_at_the_chosen_level(visit):
    host = visit()
    host.open_table("Ana")
    host.click("Add a bot")
    choose(host, "Level", "Master")
    host.click("Add a bot")
    expect(host.page.locator(".chair-text small")).to_contain_text(["Casual", "Master"])


def test_a_solo_game_shows_no_code_invitation_or_lock_until_somebody_comes(visit):
    player = visit().go("/")
    player.click("Play now against bots")
    code = player.table_code()
    body = player.page.locator("body")
    assert violations(player, ".seat") == []
    expect(body).not_to_contain_text(code)
    player.go("/games").sees("Against bots")
    expect(body).not_to_contain_text(code)
    player.go("/").page.get_by_role("link", name="Back to your table").click()
    player.click("Menu")
    player.sees("Leave the table")
    for_guests = player.dialog.get_by_label("Invitation link").or_(
        player.dialog.get_by_role("switch").filter(has_text="Lock")
    )
    expect(for_guests).to_have_count(0)

    visit().go(f"/tv/{code}")
    expect(player.page.locator(".top-bar h1")).to_contain_text(code)
    expect(for_guests).to_have_count(2)


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
def test_a_full_top_bar_keeps_the_whole_round_on_a_small_phone(table, locale):
    game = position(5, deck="LFLF")
    for _ in range(9):
        reject(game)
    # Just over an hour is the longest that the timer gets: it is spelled in minutes.
    bar = table(game, turn_seconds=7000).player(0, locale=locale).page.locator(".top-bar")
    expect(bar.locator(".top-round")).to_contain_text("10")
    expect(bar.get_by_role("timer")).to_contain_text("11")
    bar.page.evaluate("document.fonts.ready")
    cut = """(bar) => [bar, ...bar.querySelectorAll(".top-round, h1, .countdown")]
        .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.outerHTML)"""
    assert bar.evaluate(cut) == []
