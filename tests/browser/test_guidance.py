"""A player can always tell what has happened, what is asked, and where the keyboard is."""

import re

from playwright.sync_api import expect

from secret_hitler import Discard, Enact, Execute, Peek
from tests.browser.player import DESKTOP, SlowLink
from tests.browser.scenes import after_a_fascist_policy, claim, may_veto, using_a_power
from tests.kit import act, elect, govern, nominate, position

# As Chrome does it, here into capitals, and again whenever the page changes.
TRANSLATE = """() => {
    function translate() {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!text.data.trim() || !parent.translate || parent.closest("font")) continue;
            const font = document.createElement("font");
            font.append(text.data.toUpperCase());
            parent.insertBefore(font, text);
            text.remove();
        }
    }
    translate();
    setInterval(translate, 50);
}"""


def test_a_power_has_its_lesson_beside_an_open_claim_and_after_a_pause(table):
    staged = table(using_a_power())
    player = staged.player(0)
    player.sees("Choose who runs for President")
    player.sees("Your pick runs for President next.")
    staged.extra(0).do("pause")
    player.click("Resume")
    player.sees("Your pick runs for President next.")
    player.pick(2)
    player.sees("Tell the table what you saw, or lie.")
    for game, taught in ((using_a_power(), []), (may_veto(), [re.compile("ask for a veto")])):
        staged = table(game)
        player.resume(staged, 0)
        expect(player.page.locator(".coach")).to_have_text(taught)


def test_the_executed_are_told(table):
    game = position(7, fascist_policies=3, deck="FFF")
    govern(game, 1)
    act(game, Execute(2))
    nominate(game, 3)
    player = table(game).player(2)
    player.sees("You were executed, and are out. You can still win")


def test_a_conflict_is_seen_from_the_table_until_the_ledger_is_read(table):
    game = after_a_fascist_policy()
    claim(game, 0, 1, "president_hand", "FLL")
    staged = table(game)
    player, chancellor = staged.player(3), staged.player(1)
    chancellor.click("Make a claim", "Claim: Fascist, Fascist", "Claim it")
    expect(player.page.locator(".newswire")).to_have_text("Conflict in round 1: Ana and Beto")
    expect(player.page.locator(".new-conflict")).to_have_text("1")
    player.click("Ledger", "Table")
    expect(player.page.locator(".new-conflict")).to_have_count(0)


def test_a_false_peek_is_flagged_once(table):
    game = position(6, fascist_policies=2, deck="FFF FFF")
    govern(game, 1)
    act(game, Peek())
    claim(game, 0, 1, "peek", "LLL")
    elect(game, 2)
    act(game, Discard("fascist"))
    act(game, Enact("fascist"))
    claim(game, 1, 2, "president_hand", "FFF")
    claim(game, 2, 2, "chancellor_hand", "FF")
    player = table(game).player(3, size=DESKTOP)
    expect(player.page.get_by_text("This peek doesn’t match round 2.")).to_have_count(1)


def test_a_stand_in_speaks_as_a_bot(table):
    staged = table(position(5))
    player = staged.player(0, size=DESKTOP)
    staged.extra(3).do("leave")
    expect(player.seat(3)).to_contain_text("Played by a bot")
    player.say("Dara, whom do you suspect?")
    answer = player.page.locator(".line:has(.reading) ~ .line").first
    expect(answer).to_contain_text("Dara (bot standing in)")


def test_a_first_ballot_leaves_the_focus_on_the_sealed_envelope_until_it_is_opened(table):
    staged = table(position(5))
    player = staged.player(1)
    player.page.evaluate(f"localStorage.removeItem('secret-hitler:notes:{staged.code}')")
    player.page.reload()
    (envelope := player.page.locator(".sealed-envelope")).focus()
    staged.extra(0).act(type="nominate")
    player.page.locator("[data-decision]").wait_for()
    expect(envelope).to_be_focused()
    player.open_envelope()
    expect(player.desk.get_by_role("heading")).to_be_focused()


def test_the_focus_is_visible_and_comes_back_to_the_desk(table):
    staged = table(position(5, deck="FFL"))
    player = staged.player(0, size=DESKTOP)
    heading, keyboard = player.desk.get_by_role("heading"), player.page.keyboard
    player.desk.locator(".candidates button").first.press("Enter")
    player.button("Nominate Beto").press("Enter")
    expect(heading).to_have_text("Elect Ana and Beto?")
    expect(heading).to_be_focused()
    expect(heading).to_have_css("outline-width", "3px")

    player.click("Ja")
    player.page.get_by_role("textbox", name="Message").focus()
    staged.vote([1, 2, 3, 4])
    player.sees("Discard one tile")
    keyboard.press("Tab")
    expect(player.button("Your move")).to_be_focused()
    keyboard.press("Enter")
    expect(heading).to_be_focused()
    player.button("Fascist tile").first.press("Enter")
    player.button("Discard Fascist").press("Enter")
    expect(heading).to_have_text("Beto is choosing a policy")
    expect(heading).to_be_focused()


def test_the_last_ballot_cast_offline_outlasts_a_reload(table, visit):
    game = position(5)
    nominate(game, 1)
    staged, player = table(game), visit()
    link = SlowLink(player)
    player.resume(staged, 0)
    link.hold()
    player.click("Ja", "Nein")
    player.go("/")
    link.lose()
    player.go(f"/t/{staged.code}")
    staged.vote([1, 2, 3, 4])
    expect(player.page.locator(".seat-ballot .unseen")).to_have_text(["Nein"] + ["Ja"] * 4)


def test_a_translated_page_stays_right_and_leaves_names_alone(table):
    staged = table(position(5))
    player = staged.player(2, size=DESKTOP)
    player.page.evaluate(TRANSLATE)
    heading = player.desk.get_by_role("heading")
    expect(heading).to_have_text("Ana IS CHOOSING A CHANCELLOR")
    staged.extra(0).act(type="nominate", target=1)
    staged.extra(3).do("chat", text="hello")
    expect(player.page.locator(".line").last).to_have_text("Dara HELLO")
    staged.vote(range(5), ja=False)
    expect(heading).to_have_text("Beto IS CHOOSING A CHANCELLOR")
    expect(player.page.locator(".top-round")).to_contain_text("ROUND 2")
    expect(player.page.locator(".seat-name").first).to_have_text("Ana")
    staged.extra(1).act(type="nominate", target=3)
    staged.vote(range(5), ja=False)
    expect(player.desk.locator(".confirm")).to_have_text("PICK A PLAYER")
    player.seat(4).click()
    expect(player.desk.locator(".confirm")).to_have_text("NOMINATE Emil")
