"""axe on every screen, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import DESKTOP, SMALL_PHONE, TV
from tests.browser.scenes import asked_for_a_veto, last_ballot, may_veto, midgame, peeked
from tests.kit import position


def test_the_pages_away_from_a_table(visit):
    player = visit().go("/")
    assert violations(player, ".poster") == []
    player.page.locator("summary").click()
    assert violations(player, ".more-ways") == []
    for path in ("/tables", "/rules", "/replays", "/leaderboard", "/tv", "/profile"):
        assert violations(player.go(path), ".sheet h1") == []
    player.page.get_by_label("Your name").fill("Ana")
    player.click("Create a profile")
    assert violations(player, "h3 bdi") == []


def test_the_door_the_lobby_and_its_dialogs(visit):
    host = visit()
    code = host.open_table("Ana")
    host.click("Add a bot")
    host.page.get_by_text("Change rules and options").click()
    host.page.get_by_role("switch", name="List this table").click()
    host.page.get_by_label("Rule set").select_option(label="House rules…")
    host.page.set_viewport_size(DESKTOP)
    assert violations(host, ".house-rules") == []

    guest = visit().go("/tables")
    assert violations(guest, ".listing") == []
    assert violations(guest.go(f"/t/{code}"), ".badges") == []
    assert violations(guest.join(code, "Beto"), ".chairs") == []
    for button in ("Menu", "Rules"):
        guest.click(button)
        assert violations(guest, "dialog") == []
        guest.click("Close")


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_game_its_end_and_its_replay(table, size):
    player = table(last_ballot()).player(0, size=size)
    assert violations(player, ".ballot") == []
    if size == SMALL_PHONE:
        for tab, ready in (("Ledger", ".ledger"), ("Chat", ".composer"), ("Log", ".log")):
            player.click(tab)
            assert violations(player, ready) == []
    player.click("Ja")
    assert violations(player, ".highlights li") == []
    player.page.get_by_role("link", name="See the story").click()
    assert violations(player, ".moment .deed") == []
    player.page.get_by_label("Seen by").select_option(label="The all-seeing")
    player.click("To the end")
    assert violations(player, ".lie") == []


def test_each_kind_of_decision_and_the_dialogs_of_a_game(table, visit):
    player = visit()
    for game, seat in (
        (midgame(), 0),
        (may_veto(), 0),
        (peeked(), 0),
        (asked_for_a_veto(), 0),
        (midgame(), 2),
    ):
        staged = table(game)
        assert violations(player.resume(staged, seat), ".desk") == []
    player.click("My role")
    assert violations(player, ".allies") == []
    player.click("Close")
    player.seat(5).click()
    assert violations(player, "dialog") == []


def test_the_tv(table, visit):
    staged = table(last_ballot())
    tv = visit(size=TV).go(f"/tv/{staged.code}")
    assert violations(tv, ".tv-headline") == []
    staged.vote([0])
    assert violations(tv, ".highlights li") == []


def test_events_are_announced_and_secrets_are_not(table):
    staged = table(position(5, deck="FFL"))
    player = staged.player(0)
    player.pick(1)
    player.click("Ja")
    staged.vote([1, 2, 3, 4])
    announced = player.page.get_by_role("log", name="Announcements")
    expect(announced).to_contain_text(
        "Elected, with 5 Ja to 0 Nein.Ana draws three tiles.Your turn"
    )
    expect(announced).not_to_contain_text("Fascist")
    # The focus comes to the question, and so does not read out the hand.
    expect(player.desk.get_by_role("heading")).to_be_focused()


def test_nothing_moves_under_reduced_motion(table):
    staged = table(midgame())
    for motion, moving in (("reduce", False), ("no-preference", True)):
        player = staged.player(3, motion=motion)
        assert player.page.evaluate("document.getAnimations().length > 0") is moving
