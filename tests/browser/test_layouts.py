"""Ten players with long names, on a phone, a desktop and a TV."""

import pytest
from playwright.sync_api import expect

from secret_hitler import CallSpecialElection, Rules
from tests.browser.axe import violations
from tests.browser.player import DESKTOP, PHONE, TV
from tests.browser.scenes import (
    LONG_NAMES,
    asked_for_a_veto,
    claim,
    crowded,
    discarding,
    last_ballot,
    may_veto,
    midgame,
    peeked,
    using_a_power,
)
from tests.kit import act, govern, position

BOARD = ".track, .tracker, .pile, .seat, .seat-name, .top-bar h1"
MISFITS = """(parts) => {
    const misfits = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) misfits.push("the page scrolls");
    for (const part of document.querySelectorAll(parts)) {
        const box = part.getBoundingClientRect();
        const report = (fault) => misfits.push(`${part.className} "${part.textContent}" ${fault}`);
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
            report("is off the screen");
        } else if (!(part.closest(".seat") ?? part).contains(onTop)) report("is covered");
        if (part.matches(".desk") && part.scrollHeight > part.clientHeight + 1) report("scrolls");
        const wide = part.scrollWidth > part.clientWidth + 1;
        if (part.matches(".newswire span") && wide) report("is cut");
        if (part.matches(".seat-claim, .placard")) {
            const signs = part.closest(".seat").querySelector(".seat-statuses");
            if (box.right > signs.getBoundingClientRect().left) report("is under the signs");
        }
        const card = part.matches("tr") && part.closest(".paper").getBoundingClientRect();
        if (card && box.bottom > card.bottom) report("is cut");
        if (part.matches(".seat-name")) {
            const seat = part.closest(".seat").getBoundingClientRect();
            const cut = box.top < seat.top || box.bottom > seat.bottom + 1;
            if (cut || box.right > seat.right) report("is cut");
        }
    }
    return misfits;
}"""


SMALL_PRINT = """() => [...document.querySelectorAll("main :not(svg, svg *, .unseen)")]
    .filter((part) => [...part.childNodes].some((node) => node.data?.trim()))
    .filter((part) => part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 12)
    .map((part) => `${part.className} "${part.textContent}"`)"""
SUBJECTS = ".desk > :is(.choices, .candidates, .claim-slip, .table-talk:not(.strip))"
LOWEST_TRACK = 40


def misfits(player, parts):
    player.page.evaluate("document.fonts.ready")
    return player.page.evaluate(MISFITS, parts)


def check_phone(player, where):
    """The desk holds one thing and at most one note. Returns its height."""
    page = player.page
    parts = f"{BOARD}, .desk, .desk > :not(:empty), .desk button:not(.reply *), .tab"
    assert misfits(player, f"{parts}, .reply:not(.silent) input") == [], where
    assert page.evaluate(SMALL_PRINT) == [], where
    assert page.locator(SUBJECTS).count() <= 1, where
    assert page.locator(".coach").count() <= 1, where
    assert page.locator(".track.fascist").bounding_box()["height"] >= LOWEST_TRACK, where
    return player.desk.bounding_box()["height"]


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
def test_a_phones_desk_shows_one_thing_at_one_height_beside_a_readable_board(table, visit, locale):
    player, heights = visit(locale=locale), {}
    for scene in (
        crowded,
        discarding,
        using_a_power,
        last_ballot,
        peeked,
        may_veto,
        asked_for_a_veto,
    ):
        game = scene()
        players, where = game.rules.players, scene.__name__
        player.resume(table(game, names=LONG_NAMES), 0)
        expect(player.page.locator(".seat-name")).to_have_text(LONG_NAMES[:players])
        height = check_phone(player, where)
        assert heights.setdefault(players, height) == height, where
        if scene in (crowded, using_a_power, peeked):
            player.desk.locator(".turn").click()
            expect(player.desk.locator(".claim-slip")).to_be_visible()
            assert check_phone(player, f"{where}, claiming") == height


def test_an_investigation_and_its_claim_leave_room_for_a_reply(table):
    game = position(10, deck="FFF")
    govern(game, 1)
    player = table(game, names=LONG_NAMES).player(0, locale="de")
    player.pick(6)
    expect(player.desk.locator(".shown")).to_be_visible()
    check_phone(player, "investigated")


def test_a_desktop_and_a_tablet_show_the_decision_beside_the_claim(table, visit):
    player = visit(locale="de", size=DESKTOP)
    for scene in (crowded, peeked):
        player.resume(table(scene(), names=LONG_NAMES), 0)
        for size, panels in ((DESKTOP, 2), ({"width": 1024, "height": 768}, 1), (PHONE, 0)):
            player.page.set_viewport_size(size)
            expect(player.page.locator(".panel")).to_have_count(panels)
            expect(player.desk.locator(".claim-slip")).to_have_count(1 if panels else 0)
            parts = f"{BOARD}, .desk, .desk button:not(.reply *), .tab, .panel"
            assert misfits(player, parts) == [], (scene.__name__, size)
            assert player.page.evaluate(SMALL_PRINT) == []


def test_nothing_covers_the_unmasking_after_the_guess_at_merlin(table, visit):
    rules = Rules.official(10).but(merlin=True, percival=True, monarchist=True)
    game = position(rules=rules, roles="MPLLLLGKFH", liberal_policies=4, deck="LLF")
    govern(game, policy="liberal")
    staged = table(game, names=LONG_NAMES)
    staged.extra(9).act(type="assassinate", target=1)
    for locale in ("en", "de", "es", "fr"):
        player = visit(locale=locale).resume(staged, 3)
        expect(player.page.locator(".seat.unmasked")).to_have_count(10)
        assert misfits(player, ".victory, .seat, .last-words input") == [], locale
        assert player.page.evaluate(SMALL_PRINT) == [], locale


def test_a_mark_on_the_fascist_track_explains_itself(table):
    player = table(midgame()).player(3)
    player.click("Explain: Special election, Hitler zone")
    expect(player.dialog).to_contain_text("picks who runs for President next")
    expect(player.dialog).to_contain_text("win if Hitler is elected Chancellor")
    assert violations(player, "dialog") == []
    player.page.keyboard.press("Escape")
    player.button("Explain: Execution, Veto").press("Enter")
    expect(player.dialog).to_contain_text("may ask to discard both tiles")


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
def test_the_banner_and_a_seats_marks_are_whole(table, locale):
    game = using_a_power()
    claim(game, 6, 6, "chancellor_hand", "FF")
    claim(game, 0, 6, "president_hand", "FFL")
    act(game, CallSpecialElection(1))
    staged = table(game, names=LONG_NAMES)
    player = staged.player(3, locale=locale)
    expect(player.page.locator(".newswire")).to_contain_text(LONG_NAMES[1])
    assert misfits(player, f"{BOARD}, .newswire span") == []

    game = using_a_power()
    claim(game, 0, 6, "president_hand", "FFL")
    staged = table(game, names=LONG_NAMES)
    player.resume(staged, 3)
    expect(player.seat(0).locator(".seat-claim .chip")).to_have_count(3)
    assert misfits(player, ".seat-claim, .placard") == []


def test_a_tv_shows_the_score_of_ten_after_the_game_and_in_the_lobby(table, visit):
    staged = table(last_ballot(), names=LONG_NAMES)
    tv = visit(locale="de", size=TV).go(f"/tv/{staged.code}")
    staged.vote([0])
    for screen in (".victory", ".lobby"):
        if screen == ".lobby":
            staged.extra(0).do("rematch")
        expect(tv.page.locator(screen)).to_be_visible()
        expect(tv.page.locator(".data tr")).to_have_count(1 + 10)
        for size in ({"width": 960, "height": 540}, TV):
            tv.page.set_viewport_size(size)
            assert misfits(tv, ".data tr") == [], (screen, size)


def test_a_tv_shows_the_whole_table_in_large_type(table, visit):
    staged = table(last_ballot(), names=LONG_NAMES)
    tv = visit(size=TV, locale="de").go(f"/tv/{staged.code}")
    expect(tv.page.locator(".seat-name")).to_have_text(LONG_NAMES)
    assert misfits(tv, f"{BOARD}, .tv-headline, .panel") == []
    sizes = tv.page.locator(".seat-name, .tv-headline h2, .ledger").evaluate_all(
        "parts => parts.map(part => parseFloat(getComputedStyle(part).fontSize))"
    )
    assert min(sizes) >= 18


def test_a_browser_that_cannot_draw_the_layout_is_told(visit):
    player = visit()
    player.page.add_init_script("CSS.supports = (feature) => !feature.includes(':has')")
    player.go("/").sees("This browser is too old")


def test_no_page_is_wider_than_a_small_phone(visit):
    player = visit(locale="de")
    for path in ("/", "/tv", "/tables", "/profile", "/leaderboard", "/rules", "/replays"):
        expect(player.go(path).page.get_by_role("heading", level=1)).to_be_visible()
        assert player.page.evaluate("document.documentElement.scrollWidth") <= 360, path
