"""The great moments are played in order, and nothing on the page tells a result early."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.kit import nominate, position
from tests.servers import Server

# Each time that the page's words or labels change, which scene is on and what the page says.
RECORD = """() => {
  window.told = [];
  const scene = () => document.querySelector(".scene")?.className ?? "";
  const watch = new MutationObserver(() => told.push([scene(), document.body.textContent]));
  watch.observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('scenes') / 'games.sqlite3'}"
    with Server(database, seed=1, scenes="on", bot_delay=600) as server:
        yield server
        assert " ERROR " not in server.output


def last_ballot_for(table, chancellor):
    game = position(roles="LFLLFHL", fascist_policies=3)
    nominate(game, chancellor)
    staged = table(game)
    player = staged.player(0)
    staged.vote(range(1, 7))
    expect(player.page.locator("[data-scenes]")).to_be_attached()
    expect(player.page.locator(".scene")).to_have_count(0)
    return staged, player


def test_hitlers_election_is_told_in_order_and_nothing_early(table):
    _, player = last_ballot_for(table, 5)
    player.page.evaluate(RECORD)
    player.click("Ja")
    expect(player.page.locator(".scene-unmasking")).to_be_visible()
    assert violations(player, ".scene") == []
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".victory")).to_be_visible()
    told = [
        (scene, text.replace("\u2068", "").replace("\u2069", ""))
        for scene, text in player.page.evaluate("told")
    ]
    news = ("Elected, with 7", "Fay, are you Hitler?", "Fay is Hitler!", "The Fascists win!")
    first = [next(n for n, (_, text) in enumerate(told) if words in text) for words in news]
    assert first == sorted({*first})
    scenes = [told[n][0].removeprefix("scene scene-") for n in first]
    assert scenes == ["ballots", "question", "question", "unmasking"]


def test_a_tap_skips_one_scene_and_the_hand_waits_for_the_last(table):
    _, player = last_ballot_for(table, 2)
    player.click("Ja")
    player.page.locator(".scene-ballots").click()
    expect(player.page.locator(".scene-question")).to_be_visible()
    expect(player.page.locator(".piece.tile")).to_have_count(0)
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".piece.tile")).to_have_count(3)
