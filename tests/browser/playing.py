"""Plays a seat to the end of its game."""

from collections.abc import Callable

from playwright.sync_api import Locator, expect

from tests.browser.player import CHOICES, CONFIRM, Player

Press = Callable[[Locator], None]


def next_decision(player: Player) -> str | None:
    """Waits for this player's turn. None if the game ends first."""
    player.page.locator("[data-decision], .victory").first.wait_for()
    return player.page.evaluate("document.querySelector('[data-decision]')?.dataset.decision")


def decide(player: Player, decision: str, press: Press = Locator.click) -> None:
    """Takes the first choice and confirms it. Ja and Fascist policies keep a game short."""
    desk = player.page.locator(f'[data-decision="{decision}"]')
    needs_confirming = desk.locator(CONFIRM).count()
    choices = desk.locator(CHOICES)
    if offered := choices.count():
        press(choices.last if offered == 3 else choices.first)  # a sorted hand ends Liberal
    if needs_confirming:
        press(desk.locator(CONFIRM))
    desk.wait_for(state="detached")


def play_to_the_end(player: Player, press: Press = Locator.click) -> None:
    while decision := next_decision(player):
        decide(player, decision, press)


def unmasked(player: Player) -> list[str]:
    expect(player.page.locator(".victory")).to_be_visible()
    return [tag.strip() for tag in player.page.locator(".seat .role-tag").all_text_contents()]
