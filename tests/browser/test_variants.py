"""The roles, powers and endings of the variants, and the lobby's rule sets."""

import pytest
from playwright.sync_api import expect

from secret_hitler import Discard, Rules
from tests.browser.axe import violations
from tests.kit import act, elect, govern, position

EVERY_ROLE = Rules.official(7).but(merlin=True, percival=True, monarchist=True)
ROLES = "MPLLGKH"


@pytest.mark.parametrize(
    ("seat", "title", "shown", "hidden"),
    [
        (0, "You are Merlin", ["Emil", "Fay", "Gus"], "Beto"),
        (1, "You are Percival", ["Ana", "Emil"], "Gus"),
        (5, "You are the Monarchist", ["Emil", "You know your team, except Hitler."], "Gus"),
    ],
)
def test_a_role_card_names_those_that_the_role_is_shown(table, seat, title, shown, hidden):
    player = table(position(rules=EVERY_ROLE, roles=ROLES)).player(seat)
    player.page.locator(".role-tab").press("Enter")
    for text in (title, *shown):
        expect(player.dialog).to_contain_text(text)
    expect(player.dialog).not_to_contain_text(hidden)
    assert not violations(player, "dialog")


@pytest.mark.parametrize(("named", "verdict"), [(0, "It was Merlin!"), (1, "But Merlin was Ana!")])
def test_hitler_has_one_guess_when_the_liberals_would_win(table, named, verdict):
    game = position(rules=EVERY_ROLE, roles=ROLES, liberal_policies=4, deck="LLF")
    govern(game, policy="liberal")
    staged = table(game)
    merlin, hitler = staged.player(0), staged.player(6)
    merlin.sees("Gus is Hitler, and is hunting Merlin")
    assert not violations(hitler, ".candidates")
    hitler.pick(named)
    merlin.sees(verdict)
    merlin.sees("Fay, the Monarchist, loses.")
    merlin.sees("wins only by six Fascist policies" if named else "execution is no win")
    assert not violations(merlin, ".verdict-line")


def test_the_top_tile_is_dropped_in_public_and_seen_in_private(table):
    rules = Rules.official(7).but(powers=("peek_and_drop", None, None, None, None))
    game = position(rules=rules, deck="FFF L")
    govern(game)
    staged = table(game)
    president, other = staged.player(0), staged.player(3)
    other.sees("Ana is looking at the top tile")
    expect(other.desk.locator(".tile")).to_have_count(0)
    assert not violations(president, ".desk .tile")
    president.click("Drop")
    president.confirm()
    other.click("Ledger")
    expect(other.page.locator(".ledger")).to_contain_text("dropped")


def test_a_custom_set_is_saved_and_its_link_opens_a_table_with_it(visit):
    host = visit()
    host.open_table("Ana")
    host.page.get_by_text("Change rules and options").click()
    host.page.get_by_label("Rule set").select_option(label="House rules…")
    for variant in ("The Monarchist", "Silent game"):
        switch = host.page.get_by_role("switch", name=variant)
        switch.click()
        expect(switch).to_be_checked()
    host.click("Save or share these rules")
    host.page.get_by_label("A name for them").fill("Friday <b>")
    link = host.page.get_by_label("A link to them").input_value()
    host.click("Save")
    host.page.keyboard.press("Escape")
    expect(host.page.get_by_label("Rule set")).to_contain_text("Friday <b>")

    friend = visit().go(link)
    friend.sees("There are claims, but no talk.")
    assert not violations(friend, ".facts")
    friend.page.get_by_label("Your name").fill("Beto")
    friend.click("Open a table")
    friend.table_code()
    friend.sees("There are claims, but no talk.")


def test_the_notepad_outlasts_a_reload_and_is_nobody_elses(table):
    staged = table(position(5))
    writer, other = staged.player(1), staged.player(2)
    writer.click("Ledger", "My notepad")
    writer.dialog.get_by_role("textbox").fill("Ana hesitated")
    writer.page.reload()
    for player, text in ((writer, "Ana hesitated"), (other, "")):
        player.click("Ledger", "My notepad")
        expect(player.dialog.get_by_role("textbox")).to_have_value(text)


def test_a_variants_ending_offers_no_review_and_its_replay_shows_what_each_role_saw(table):
    game = position(rules=EVERY_ROLE, roles=ROLES, fascist_policies=5, deck="FFF")
    elect(game, 1)
    act(game, Discard("fascist"))
    player = table(game).player(1)
    player.play_tile("Fascist")
    player.sees("Fay, the Monarchist, wins.")
    expect(player.page.locator(".your-game")).to_have_count(0)
    player.page.get_by_role("link", name="See the story").click()
    player.click("To the deal")
    for viewer, tags in {
        "Ana": ["Merlin", "Fascist", "Fascist", "Fascist"],
        "Beto": ["Merlin", "Morgana", "Percival", "Merlin", "Morgana"],
    }.items():
        player.page.get_by_label("Seen by").select_option(label=viewer)
        expect(player.page.locator(".seat .role-tag")).to_have_text(tags)


def test_a_second_link_to_a_set_replaces_the_first_in_its_tab(visit):
    player = visit().go("/sets#name=One&veto_zone=6&v=1")
    player.sees("Fascist policies before the veto: Never")
    player.go("/sets#name=Two&powers=official.peek.official.official.official&v=1")
    expect(player.page.locator(".facts li")).to_have_text(["Power in slot 2: Peek"])


def test_a_changed_power_leaves_the_other_slots_official(visit):
    host = visit()
    host.open_table("Ana")
    host.page.get_by_text("Change rules and options").click()
    host.page.get_by_label("Rule set").select_option(label="House rules…")
    host.page.get_by_label("Power in slot 5").select_option(label="Peek")
    host.sees("Peek (3), Execution (4), and Peek (5)")
    for _ in range(8):
        host.click("Add a bot")
    host.sees("Investigation (2), Special election (3), Execution (4), and Peek (5)")
