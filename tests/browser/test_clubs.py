"""A club's evening, as its organiser and a member meet it."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import TV
from tests.browser.playing import decide
from tests.browser.scenes import LONG_NAMES


def fits(player):
    return player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def part(player, name):
    player.page.get_by_role("navigation", name="The club").get_by_role("link", name=name).click()


def test_two_members_are_taken_to_their_table_and_from_its_end_to_the_next(visit):
    ana, beto = visit().go("/clubs"), visit()
    ana.page.get_by_label("The club’s name").fill("Tuesday <b>night</b>")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.click("Start a club", "I’m here")
    beto.go(ana.page.url).foresee("409")
    for name in ("ana", "Beto"):
        beto.page.get_by_label("Your name").fill(name)
        beto.click("Join the club")
        beto.sees("has that name" if name == "ana" else "1 is here")
    beto.click("I’m here")
    ana.sees("2 are here")
    assert not violations(ana, "main")

    ana.click("Seat the tables")
    code = ana.table_code()
    assert beto.table_code() == code
    ana.click("Start the game")
    for player in (ana, beto):
        player.open_envelope()
    while not ana.page.locator(".victory").count():
        for player in (ana, beto):
            shown = "document.querySelector('[data-decision]')?.dataset.decision"
            if decision := player.page.evaluate(shown):
                decide(player, decision)

    beto.page.get_by_role("link", name="See the story").click()
    ana.page.get_by_role("link", name="Back to the club").click()
    expect(ana.page.get_by_role("table", name="Tonight’s score").get_by_role("row")).to_have_count(
        3
    )
    ana.click("Seat the next round")
    expect(beto.page).to_have_url(re.compile(f"/t/(?!{code})"))
    assert ana.table_code() == beto.table_code()
    beto.go("/profile").sees("Tuesday <b>night</b>")


def test_a_shared_phone_stays_in_its_game_when_the_next_round_is_seated(visit):
    ana, beto = visit().go("/clubs"), visit()
    ana.page.get_by_label("The club’s name").fill("Tuesdays")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.click("Start a club", "I’m here")
    beto.go(link := ana.page.url).foresee("409")
    beto.page.get_by_label("Your name").fill("Beto")
    beto.click("Join the club", "I’m here")
    ana.sees("2 are here")
    ana.page.get_by_label("How you play").select_option(label="On one phone a table")
    ana.click("Seat the tables", "Start the game")
    code = ana.table_code()
    beto.click("Play it on this device")
    beto.sees("Another phone already runs this table.")

    game, ana.page = ana.page, ana.context.new_page()
    ana.go(link).click("Seat this round again", "Confirm")
    assert ana.table_code() != code
    assert game.evaluate("location.pathname") == f"/t/{code}"


def test_an_organiser_enters_and_voids_a_result_of_ten_long_names_and_a_tv_shows_it(visit):
    ana = visit(locale="en").go("/clubs")
    ana.page.get_by_label("The club’s name").fill(LONG_NAMES[6])
    ana.page.get_by_label("Your name").fill("Ana")
    ana.click(
        "Start a club",
        "I’m here",
    )
    tv = visit(size=TV).go(ana.page.url + "#tv")
    ana.page.get_by_text("Mark who is here").click()
    for name in LONG_NAMES:
        ana.page.get_by_label("Somebody with no phone").fill(name)
        ana.click("Add")
        expect(ana.page.get_by_label("Somebody with no phone")).to_have_value("")
    ana.click("Ana")
    tv.sees("10 are here")
    ana.page.get_by_label("How you play").select_option(label="With the box")
    ana.click("Seat the tables", "Enter a result")
    for number, role in [(1, "Hitler"), (2, "Fascist"), (3, "Fascist"), (4, "Fascist")]:
        ana.page.get_by_label(f"Role of player {number}", exact=True).select_option(label=role)
    assert not violations(ana, "dialog")
    ana.click("Save")
    tv.sees("The Liberals win!")
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not violations(tv, "main")

    for name, words in [
        ("Season", "In the lead"),
        ("Members", "No phone"),
        ("Games", "Entered by Ana"),
    ]:
        part(ana, name)
        ana.sees(words)
        assert fits(ana)
        assert not violations(ana, "main")
    ana.click("Void", "Confirm")
    ana.sees("Voided by Ana")
    expect(tv.page.get_by_role("table")).to_have_count(0)
