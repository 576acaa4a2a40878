"""The replay viewer, from a finished table and from a dropped file."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.scenes import last_ballot
from tests.formats.summaries import summary
from tests.kit import govern, position, random_game
from tests.study.test_replay_authors import FIXTURE


def drop(player, text):
    expect(player.page.locator("main")).to_be_visible()
    carried = player.page.evaluate_handle(
        """text => {
            const carried = new DataTransfer();
            carried.items.add(new File([text], "game.json"));
            return carried;
        }""",
        text,
    )
    player.page.locator("main").dispatch_event("drop", {"dataTransfer": carried})


def portrait(player, seat):
    """The colour behind the face."""
    return player.seat(seat).locator(".seat-portrait path[fill]").first.get_attribute("fill")


def test_a_shared_replay_marks_the_lies_and_takes_any_viewpoint(table, visit):
    player = table(last_ballot()).player(0)
    player.click("Ja")
    player.sees("Hana framed Beto, a Liberal.")
    link = player.page.get_by_role("link", name="See the story").get_attribute("href")

    friend = visit(size=DESKTOP).go(link.removesuffix("#1"))
    page = friend.page
    expect(page.locator(".seat .role-tag")).to_have_count(10)
    expect(page.locator(".suspicion-row")).to_have_count(10)
    expect(page.locator(".lie").first).to_be_visible()
    expect(page.get_by_role("link", name="Back to the table")).to_have_count(0)
    friend.click("To the deal", "Next move")
    expect(page.locator(".narration")).to_contain_text("Fay nominates Ivo.")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".narration")).to_contain_text("Elected, with 8 Ja to 2 Nein.")

    page.get_by_role("button", name="Hana framed Beto").click()
    lie = page.locator(".statement", has=page.locator(".lie"))
    expect(lie.locator(".role-tag")).to_have_text(["Fascist", "Liberal"])

    page.get_by_label("Seen by").select_option(label="Beto")
    expect(page.locator(".seat .role-tag")).to_have_text(["Liberal"])
    expect(page.locator(".deck-order")).to_have_count(0)
    expect(page.locator(".truth")).to_have_count(0)  # Beto never held a tile
    expect(page.get_by_role("button", name="Hana framed Beto")).to_be_visible()  # still his story
    friend.click("To the end")
    expect(page.locator(".narration")).to_contain_text("Hitler was elected Chancellor.")

    with page.expect_download() as download:
        friend.click("Download the game file")
    assert download.value.suggested_filename == f"secret-hitler-{link.split('/')[-1][:8]}.json"
    friend.go("/replays").page.get_by_label("Drop a game file").set_input_files(
        Path(download.value.path())
    )
    expect(friend.seat(7)).to_contain_text("Hana")


def test_a_lone_player_comes_back_from_the_replay_and_is_dealt_again_at_once(table):
    player = table(last_ballot(), bots=dict.fromkeys(range(1, 10), "selfish")).player(0)
    player.click("Ja")
    player.page.get_by_role("link", name="See the story").click()
    player.page.get_by_role("button", name="Hana framed Beto").click()
    expect(player.page.locator(".track").first).to_be_in_viewport()
    player.page.get_by_role("link", name="Back to the table").click()
    player.click("Play again")
    player.sees("Open your envelope")


def test_dropped_secrethitler_io_games_open_in_the_same_viewer(visit):
    player = visit().go("/")
    games = [random_game(1, players=7), random_game(2, players=5)]
    drop(player, "\n".join(json.dumps(summary(game)) for game in games))
    expect(player.page.locator(".seat")).to_have_count(7)
    player.click("To the end")
    expect(player.desk).to_contain_text(f"The {games[0].outcome.winner.title()}s win!")
    player.click("Next game in the file")
    expect(player.page.locator(".seat")).to_have_count(5)
    player.sees("Game 2 of")
    player.foresee("Failed to load resource")
    player.click("Next game in the file")
    expect(player.toast).to_have_text("The file has no game 3 that can be replayed.")
    expect(player.page.locator(".seat")).to_have_count(5)


def test_a_broken_game_in_a_file_can_be_stepped_over_both_ways(visit):
    player = visit().go("/")
    player.foresee("Failed to load resource")
    games = [summary(random_game(1, players=7)), {}, summary(random_game(2, players=5))]
    drop(player, "\n".join(map(json.dumps, games)))
    player.click("Next game in the file", "Next game in the file")
    player.sees("Game 3 of")
    player.click("Previous game in the file", "Previous game in the file")
    player.sees("Game 1 of")


def test_a_file_dropped_on_a_table_does_not_leave_it(table):
    player = table(last_ballot()).player(0)
    drop(player, "{}")
    expect(player.toast).to_contain_text("You are at a table.")
    expect(player.button("Ja")).to_be_visible()


def test_a_file_that_is_no_game_and_a_link_to_none_say_so(visit):
    player = visit().go("/replays")
    player.foresee("Failed to load resource")
    drop(player, "a shopping list")
    player.sees("That file holds no game that can be replayed.")
    expect(player.page.get_by_text("JSON")).to_have_count(0)
    player.go("/replays/nothing").sees("There is no finished game at this link.")


def test_a_seat_that_changed_hands_keeps_its_authors_and_its_result(table, visit, still_server):
    server = still_server
    staged = table(last_ballot(), server)
    host = staged.player(0)
    wanda = visit(server).join(staged.code, "Wanda", "Watch")
    wanda.click("I’ll play if someone leaves")
    server.advance(0.25)
    expect(wanda.button("I’ll play if someone leaves")).to_have_attribute("aria-pressed", "true")
    staged.extra(0).do("hand_over", seat=7, member=10)
    staged.extra(0).do("hand_over", seat=3)
    wanda.open_envelope()
    host.click("Ja")

    wanda.sees("Your side won.")
    wanda.sees("The result goes to Hana")
    wanda.sees("Hana framed Beto")
    host.sees("Wanda finished the game for Hana, who gets the result.")
    hana = staged.player(7)
    hana.sees("You won.")
    hana.sees("Wanda finished your game. The result is yours.")

    wanda.page.get_by_role("link", name="See the story").click()
    wanda.page.get_by_role("button", name=re.compile("See the .*lie")).click()
    lie = wanda.page.locator(".moment")
    expect(lie).to_be_in_viewport()
    expect(lie).to_contain_text("Hana")
    wanda.click("To the end")
    expect(wanda.seat(7)).to_contain_text("Wanda")
    expect(wanda.seat(3)).to_contain_text("Bot for Dara")
    expect(wanda.page.locator(".ledger")).to_contain_text("Wanda takes the seat of Hana.")
    wanda.click("To the deal")
    expect(wanda.seat(7)).to_contain_text("Hana")


def test_a_shared_replay_has_the_aliases_and_rules_of_the_game(table, visit):
    game = position(5, fascist_policies=3, deck="FFL")
    govern(game, chancellor=2)
    player = table(game, anonymous=True, aliases=("Vega", "Lyra", "Orion", "Mira", "Nova")).player(
        0
    )
    as_played = [portrait(player, n) for n in range(5)]
    player.pick(4)
    player.sees("Vega was Ana.")
    link = player.page.get_by_role("link", name="See the story").get_attribute("href")
    friend = visit().go(link)
    friend.sees("House rules")
    friend.sees("Policies enacted at the start: 0 Liberal, 3 Fascist.")
    friend.sees("Vega was Ana.")
    assert [portrait(friend, n) for n in range(5)] == as_played


def test_a_file_has_the_portraits_of_its_game(visit):
    game = json.loads(FIXTURE.read_bytes())
    assert game["holders"][0]["portrait"] == 5
    grounds = []
    for holders, seat in ((game["holders"], 0), ([], 5), ([], 0)):
        player = visit().go("/")
        drop(player, json.dumps(game | {"holders": holders}))
        grounds.append(portrait(player, seat))
    assert grounds[0] == grounds[1] != grounds[2]
