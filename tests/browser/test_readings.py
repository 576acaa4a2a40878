"""Choosing what a line meant, withdrawing a reading, and a claim that is said as a sentence."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.scenes import LONG_NAMES, after_a_fascist_policy, using_a_power, voting
from tests.browser.test_layouts import BOARD, misfits
from tests.kit import position
from tests.readings import DREW, PASSED, SET_READINGS, SURE, UNSURE
from tests.servers import Server

BOT = {4: "expert"}
WITHDRAW = "The bots read: I suspect Chen. Withdraw this reading"
SIZES = pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It reads the lines of `tests.readings` as they say, and its bots keep still."""
    database = f"sqlite:///{tmp_path_factory.mktemp('readings') / 'games.sqlite3'}"
    with Server(database, seed=1, constants=SET_READINGS, bot_delay=600) as server:
        yield server
        assert " ERROR " not in server.output


def asking(player):
    return player.page.get_by_role("group", name="Did you mean…?")


@SIZES
def test_the_writer_alone_chooses_what_a_line_meant(table, size):
    staged = table(position(5), bots=BOT)
    beto, chen = staged.player(1, size=size), staged.player(2, size=size)
    beto.say(UNSURE)
    expect(asking(beto).locator(".offered button")).to_have_count(3)
    assert violations(beto, ".offer") == []
    chen.sees(UNSURE)
    expect(chen.page.locator(".offer, .withdraw, .line.to-me")).to_have_count(0)
    for _ in range(8):
        staged.extra(3).do("chat", text="...")
    asking(beto).get_by_role("button", name="I suspect Chen.").click()
    expect(asking(beto)).to_have_count(0)
    if size is SMALL_PHONE:
        beto.page.locator(".unread").click()
        chen.page.locator(".unread").click()
    expect(beto.button(WITHDRAW)).to_be_visible()
    expect(chen.page.locator(".line.to-me")).to_contain_text(UNSURE)


def test_the_question_goes_when_it_is_refused_or_the_writer_goes_on(table):
    player = table(position(5), bots=BOT).player(1)
    player.say(UNSURE)
    player.click("None of these")
    expect(asking(player)).to_have_count(0)
    player.say(UNSURE)
    player.page.reload()
    expect(asking(player)).to_be_visible()
    player.say(SURE)
    expect(asking(player)).to_have_count(0)


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
def test_the_question_fits_under_the_ballots_of_ten(table, locale):
    player = table(voting(), names=LONG_NAMES, bots=BOT).player(0, locale=locale)
    player.desk.locator(".coach button").click()
    field = player.desk.locator(".composer input")
    field.fill(UNSURE)
    field.press("Enter")
    expect(player.desk.locator(".offer")).to_be_visible()
    parts = f"{BOARD}, .desk, .ballot, .offered button:first-child, .offer > *"
    assert misfits(player, f"{parts}, .composer input") == []
    field.blur()
    assert misfits(player, parts) == []


@SIZES
def test_one_tap_withdraws_a_reading(table, size):
    staged = table(position(5), bots=BOT)
    beto, chen = staged.player(1, size=size), staged.player(2, size=size)
    beto.say(SURE)
    expect(chen.page.locator(".line.to-me")).to_be_visible()
    own = beto.page.locator(".line", has_text=SURE)
    expect(beto.button(WITHDRAW)).to_have_attribute("title", WITHDRAW)
    expect(own).to_have_text(f"Beto {SURE}")
    assert violations(beto, ".withdraw") == []
    beto.button(WITHDRAW).press("Enter")
    expect(own).to_have_text(f"Beto {SURE} (reading withdrawn)")
    expect(own.locator(".reading")).to_be_focused()
    expect(chen.page.locator(".line.to-me")).to_have_count(0)
    beto.page.reload()
    expect(own).to_have_text(f"Beto {SURE} (reading withdrawn)")
    expect(chen.page.locator(".line", has_text=SURE)).to_have_text(f"Beto {SURE}")


def test_no_key_reaches_a_line_that_the_desk_has_no_room_for(table):
    staged = table(position(5), bots=BOT)
    player = staged.player(1)
    player.say(SURE)
    expect(player.desk.locator(".withdraw:not([inert])")).to_be_in_viewport()
    for _ in range(7):
        staged.extra(3).do("chat", text="... " * 30)
    expect(player.desk.locator(".withdraw[inert]")).to_have_count(1)


@SIZES
@pytest.mark.parametrize(("text", "offered"), [(DREW, 1), (PASSED, 2)])
def test_a_claim_said_as_a_sentence_is_posted_and_made_with_one_tap(table, size, text, offered):
    staged = table(after_a_fascist_policy())
    ana, other = staged.player(0, size=size), staged.player(3)
    ana.say(text)
    other.sees(text)
    claims = ana.page.locator(".offered button")
    expect(claims).to_have_count(offered)
    assert violations(ana, ".offer") == []
    assert misfits(ana, f"{BOARD}, .desk, .offer button") == []
    expect(other.seat(0).locator(".seat-claim")).to_have_count(0)
    claims.first.click()
    expect(other.seat(0).locator(".seat-claim .chip")).to_have_count(3)
    expect(claims).to_have_count(0)


def test_a_claim_is_offered_in_the_chat_while_the_desk_is_full(table):
    player = table(using_a_power(), names=LONG_NAMES).player(0)
    player.click("Chat")
    player.say(DREW)
    expect(player.page.locator(".offered button")).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".line", has_text=DREW).first).to_be_in_viewport(ratio=0.9)
    expect(player.page.locator(".claim-slip")).to_be_hidden()
    player.click("Table")
    assert misfits(player, f"{BOARD}, .desk") == []


def test_a_writer_who_had_scrolled_back_sees_their_new_line(table):
    player = table(voting(), names=LONG_NAMES).player(0)
    player.click("Chat")
    player.say("first " * 40)
    player.sees("first first")
    player.page.get_by_role("region", name="Messages").evaluate(
        "box => { box.scrollTo(0, 0); box.dispatchEvent(new Event('scroll')); }"
    )
    expect(player.page.locator(".line").last).not_to_be_in_viewport(ratio=0.5)
    player.say("second")
    expect(player.page.locator(".line", has_text="second")).to_be_in_viewport()
