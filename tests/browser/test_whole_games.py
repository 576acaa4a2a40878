"""Games from the front page to the unmasking."""

import re

from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.playing import decide, next_decision, play_to_the_end, unmasked
from tests.staging import NAMES


def tab_to(control):
    expect(control).to_be_enabled()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return
        control.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def key(control):
    tab_to(control)
    control.page.keyboard.press("Enter")


def awaited_seat(player):
    """As the last player to move sees it, since their page is certainly up to date."""
    return player.page.locator(".seat").evaluate_all(
        """seats => seats.findIndex(seat => document.querySelector("[data-decision]")
            ? seat.matches(".mine") : seat.querySelector(".seat-awaited"))"""
    )


def test_five_people_play_a_whole_game_and_then_a_rematch(visit):
    host = visit()
    code = host.open_table(NAMES[0])
    players = [host, *(visit().join(code.lower(), name) for name in NAMES[1:5])]
    host.click("Start the game")

    dealt = []
    for player in players:
        player.click("My role")
        heading = player.dialog.get_by_role("heading", name="You are").inner_text()
        dealt.append(heading.split()[-1])
        player.click("Put it away")
        expect(player.page.locator(".role-tag")).to_have_count(0)
    assert sorted(dealt) == ["Fascist", "Hitler", "Liberal", "Liberal", "Liberal"]

    mover = host
    while (seat := awaited_seat(mover)) >= 0:
        mover = players[seat]
        decide(mover, next_decision(mover))
    assert [unmasked(player) for player in players] == [dealt] * 5

    host.click("Play again")
    scores = players[4].page.get_by_role("table", name="Tonight’s score")
    expect(scores.get_by_role("row")).to_have_count(1 + 5)
    host.click("Start the game")
    players[4].sees("Open your envelope")


def test_one_player_among_nine_bots_with_every_animation(visit):
    player = visit(motion="no-preference")
    player.open_table("Ana")
    player.click(*["Add a bot"] * 4)
    player.page.get_by_label("Level").select_option(label="Expert")
    player.click(*["Add a bot"] * 5)
    player.sees("10 players")
    expect(player.button("Add a bot")).to_be_disabled()
    player.click("Start the game")
    player.open_envelope()
    play_to_the_end(player)
    assert sorted(unmasked(player)) == ["Fascist"] * 3 + ["Hitler"] + ["Liberal"] * 6
    expect(player.page.locator(".highlights li").first).to_be_visible()


def test_a_whole_game_by_keyboard_alone(visit):
    player = visit(size=DESKTOP).go("/")
    key(player.button("Play now against bots"))
    key(player.button("My role"))
    expect(player.dialog).to_contain_text("You are")
    player.page.keyboard.press("Escape")
    expect(player.button("My role")).to_be_focused()
    play_to_the_end(player, key)
    assert len(unmasked(player)) == 7
    key(player.page.get_by_role("link", name="See the story"))
    expect(player.page).to_have_url(re.compile("/replays/"))
