"""The talk beside a replay's moves."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.scenes import last_ballot


def talked_over(table, **device):
    staged = table(last_ballot())
    ana = staged.player(0, **device)
    staged.extra(1).do("chat", text="<b>Vote Nein</b>")
    staged.extra(7).do("say", phrase={"kind": "trust", "target": 9})
    ana.click("Ja")
    link = ana.page.get_by_role("link", name="See the story")
    expect(link).to_be_visible()
    staged.extra(1).do("chat", text="I told you so")
    link.click()
    ana.click("To the end")
    return staged, ana


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_player_steps_through_the_talk_and_a_friend_gets_none(table, visit, size):
    _, ana = talked_over(table, size=size)
    said, now = ana.page.locator(".replay-line"), ana.page.locator(".exchange.now")
    expect(said).to_have_count(3)
    expect(said.first).to_have_text("Beto <b>Vote Nein</b>")
    expect(now).to_contain_text("I told you so")
    ana.sees("deleted with the table, after 30 days without use")
    assert not violations(ana, ".said-panel")
    assert ana.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    ana.page.locator(".exchange").get_by_role("button", name="Chen nominates Jun").click()
    expect(ana.page.locator(".narration")).to_contain_text("Chen nominates Jun")
    expect(now.locator(".said-by")).to_have_text(["Beto", "Hana"])
    expect(said).to_have_count(2)
    ana.click("Previous move")
    ana.sees("Nobody has spoken yet.")

    friend = visit(size=size).go(ana.page.url)
    friend.sees("Only those who played this game can see its talk.")
    expect(friend.page.locator(".said-panel")).to_have_count(0)


def test_the_talk_follows_the_language_and_loses_what_is_erased(table):
    staged, ana = talked_over(table)
    ana.page.reload()
    ana.click("To the end")
    phrase = ana.page.locator(".replay-line", has_text="Hana")
    english = phrase.text_content()
    ana.page.get_by_label("Language").select_option(label="Deutsch")
    expect(phrase).not_to_have_text(english)

    own_chat = f"{staged.server.url}/api/tables/{staged.code}/chat"
    bearer = {"Authorization": f"Bearer {staged.tokens[1]}"}
    assert httpx2.delete(own_chat, headers=bearer, trust_env=False).status_code == 204
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ana.page.locator(".said-by")).to_have_text(["Hana"])


def test_talk_that_did_not_load_can_be_asked_for_again(table):
    _, ana = talked_over(table)
    ana.foresee("Failed to load resource")
    ana.page.route("**/talk", lambda route: route.abort(), times=1)
    ana.page.reload()
    ana.sees("The talk could not be loaded.")
    ana.click("To the end")
    ana.page.get_by_role("button", name="Try again", exact=True).click()
    expect(ana.page.locator(".replay-line")).to_have_count(3)
