"""Reviews, puzzles, lessons and the ladder."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from secret_hitler.study.collection import index, shipped
from secret_hitler.study.lessons import lessons
from tests import kit
from tests.bots.scenes import session
from tests.browser.axe import violations
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.shortcuts import choose, get


def answer(player, question, options):
    for option in options:
        player.page.locator(".answer").nth(question.options.index(option)).click()
    player.click("Confirm")


def follow(player, name):
    player.page.get_by_role("link", name=name).first.click()


def test_the_days_puzzle_has_one_attempt_and_its_streak_carries_into_a_profile(visit, server):
    today = (date.today() - date(1970, 1, 1)).days
    question = shipped()[get(server, f"/puzzles?day={today}")["daily"]].question
    player = visit().go("/")
    follow(player, "Today’s puzzle")
    assert violations(player, ".answer") == []
    answer(player, question, question.answers[0])
    player.page.reload()
    player.sees("Right!")
    assert violations(player, ".explanation") == []
    assert "✅ Streak: 1 day." in player.page.get_by_label("Share your result").input_value()

    player.go("/profile").page.get_by_label("Your name").fill("Ana")
    with player.page.expect_response("**/profile/progress"):
        player.click("Create a profile")
    code = player.page.evaluate("JSON.parse(localStorage['secret-hitler:profile'])")
    elsewhere = visit().go("/profile")
    elsewhere.page.get_by_label("Recovery code").fill(code)
    elsewhere.click("Recover")
    elsewhere.sees("Puzzles solved: 1 of 1. Streak: 1 day.")


def test_the_day_of_a_puzzle_is_the_players_own(visit):
    player = visit()
    player.context.new_cdp_session(player.page).send(
        "Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"}
    )
    for moment in ("2026-03-02T09:00-08:00", "2026-03-03T19:00-08:00"):
        now = datetime.fromisoformat(moment)
        day = (now.date() - date(1970, 1, 1)).days
        question = shipped()[index(day * 86_400).daily].question
        player.page.clock.set_fixed_time(now)
        answer(player.go("/puzzles/today"), question, question.answers[0])
    shared = player.page.get_by_label("Share your result").input_value()
    assert "2026-03-03 ✅ Streak: 2 days." in shared


def test_a_wrong_answer_is_explained_and_leads_to_another_puzzle(visit):
    puzzle = next(one for one in shipped().values() if (one.theme, one.difficulty) == ("claim", 1))
    player = visit(size=DESKTOP).go(f"/puzzles/{puzzle.id}")
    answer(player, puzzle.question, [puzzle.clues[0].story])
    player.sees("Not this time.")
    follow(player, "Next puzzle")
    expect(player.button("Confirm")).to_be_disabled()
    assert violations(player.go("/puzzles"), "select") == []


def test_the_guided_game_goes_on_only_after_a_right_answer(visit):
    player = visit().go("/learn")
    assert violations(player, ".button.primary") == []
    follow(player, "Your first game")
    *steps, last, _ = lessons()["first_game"].steps
    for step in steps:
        if step.question.options:
            answer(player, step.question, step.question.answers[0])
        player.click("Go on")
    player.page.reload()
    answer(player, last.question, [1])
    player.sees("Not that one.")
    answer(player, last.question, last.question.answers[0])
    expect(player.page.locator(".seat.dead")).to_have_count(0)
    player.click("Go on")
    expect(player.page.locator(".seat.dead")).to_contain_text("Greta")
    player.sees("You are ready to play.")
    follow(player, "Learn")
    expect(player.page.get_by_role("link", name="Your first game")).to_contain_text("Done")
    follow(player, "Your first game")
    player.sees(f"1/{len(steps) + 2}")


def test_a_solo_game_counts_as_lost_until_it_is_won_and_practice_does_not_count(visit):
    player = visit().go("/solo")
    assert violations(player, "select") == []
    choose(player, "Players", "5")
    choose(player, "Role", "Hitler")
    player.click("Play")
    player.page.locator(".sealed-envelope").press("Enter")
    player.sees("You are Hitler")
    player.go("/solo").sees("Play against bots to get a solo rating.")
    player.go("/").click("Play now against bots")
    expect(player.page.locator(".seat")).to_have_count(5)
    player.page.wait_for_function("() => localStorage['secret-hitler:progress']")
    player.go("/solo").sees("Solo rating 883, with 0 of 1 won. Suggested level: Casual.")


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_ending_tells_a_mistake_and_the_replay_plays_on_from_it(table, size):
    game = kit.position(roles="LLLLFFH", deck="FFL" * 5)
    session(game, 2, discard="F", enact="F")
    session(game, 3, discard="F", enact="F")
    kit.act(game, game.legal_actions(1)[0])
    session(game, 4, discard="F", enact="F")
    kit.act(game, game.legal_actions(2)[0])
    kit.nominate(game, 6)
    for seat in {*game.pending} - {3}:
        game.play(seat, kit.Vote(True))
    player = table(game).player(3, size=size)
    player.click("Ja")
    player.sees("In round 2 you enacted a Fascist policy.")
    follow(player, "See the story")
    moment = player.page.get_by_role("region", name="Your turning point")
    expect(moment).to_contain_text("It was better to enact a Liberal policy.")
    expect(moment).to_contain_text("What followed: A Fascist policy was enacted.")
    expect(moment).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".top-round")).to_have_text("Round 2")
    assert violations(player, ".chances") == []
    player.page.get_by_role("button", name="The Fascists win!").click()
    player.sees("who was Hitler. 4 Liberals voted Ja.")
    player.page.get_by_role("button", name="In round 2 you enacted").click()
    player.click("Try again from here")
    player.open_envelope()
    player.sees("Enact one policy")
