"""One phone for everybody, and the companion for the real cards."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import TV
from tests.browser.scenes import LONG_NAMES
from tests.browser.speech import VOICES
from tests.browser.test_layouts import misfits
from tests.browser.timers import SECRET_LOOK_MS
from tests.kit import elect, govern, position
from tests.staging import NAMES, stage

SECRETS = ".role-reveal, .hand, .allies, .private"
ENDLESS_LOOK = """() => {
    const real = setTimeout;
    window.looks = [];
    window.setTimeout = (call, ms, ...rest) =>
        ms === 5000 ? looks.push(call) : real(call, ms, ...rest);
}"""


def seat_party(player, link, names):
    player.go("/").page.get_by_text("One phone, the box, clubs").click()
    player.page.get_by_role("link", name=link).click()
    for number, name in enumerate(names, 1):
        player.page.get_by_label(f"Player {number}", exact=True).fill(name)
    assert violations(player, ".party-names") == []
    player.click("Start the game")
    return player.table_code()


def take(player):
    player.desk.locator(".button.primary", has_text="I am").click()
    expect(player.page.locator(".in-hand ~ .game")).to_be_visible()


def tap(host, *names):
    """Each answer brings the next question, which may offer a button of the same name."""
    for name in names:
        heading = host.desk.locator("h2")
        asked = heading.inner_text()
        host.desk.get_by_role("button", name=name, exact=True).click()
        if name not in ("Each ballot", "Emil Ja"):
            expect(heading.filter(has_text=asked)).to_have_count(0)


def is_covered(player):
    expect(player.page.locator(".cover")).to_be_visible()
    expect(player.page.locator(SECRETS)).to_have_count(0)


def test_five_people_play_a_round_on_one_phone_and_no_secret_outlasts_a_turn(visit):
    player, first_socket = visit().hurry(SECRET_LOOK_MS), []
    player.page.once(
        "websocket", lambda one: one.on("framereceived", lambda f: first_socket.append(f))
    )
    seat_party(player, "On one phone", NAMES[:5])
    for name in NAMES[:5]:
        player.sees(f"Pass the phone to {name}")
        take(player)
        player.open_envelope()
        expect(player.desk.locator("h2")).to_contain_text("Hide it, then pass the phone on")
        player.click("Hide and pass on")
        is_covered(player)
    take(player)
    player.desk.locator(".candidates button").first.click()
    player.confirm()
    is_covered(player)
    player.click("Ana Ja")
    assert violations(player, ".hands") == []
    player.click("Count 4 Ja, 1 Nein")

    take(player)
    expect(player.page.locator(".piece.tile")).to_have_count(3)
    assert {json.loads(frame).get("secrets") for frame in first_socket} == {None}
    player.page.reload()
    is_covered(player)
    take(player)
    player.page.go_back()
    player.page.go_forward()
    is_covered(player)
    take(player)
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    is_covered(player)

    for _ in ("discard", "enact"):
        take(player)
        player.page.locator("button.piece.tile").first.click()
        player.confirm()
        is_covered(player)
    player.click("Claims")
    player.dialog.locator(".stories button").first.click()
    player.click("Claim it")
    expect(player.page.locator(".seat-claim")).to_have_count(1)


def test_a_role_cannot_be_put_away_sooner_by_one_who_has_less_to_read(visit):
    player = visit()
    seat_party(player, "On one phone", NAMES[:2])
    player.page.evaluate(ENDLESS_LOOK)
    take(player)
    player.open_envelope()
    expect(player.button("Hide and pass on")).to_be_disabled()


@pytest.fixture
def passed_round(visit, server):
    """`passed_round(game)` is one phone with all its seats, whose players have seen their roles."""

    def begin(game):
        staged = stage(server.database, game, one_phone=True)
        seats = range(game.rules.players)
        kept = {
            f"token:{staged.code}": staged.tokens[0],
            f"briefed:{staged.code}": {"game": 1, "members": [*seats], "shownIn": 0},
        }
        for seat in seats:
            notes = {"deal": f"1:{seat}", "marks": {}, "roleSeen": True, "withheld": []}
            kept[f"notes:{staged.code}:{seat}"] = notes
        items = {f"secret-hitler:{name}": json.dumps(value) for name, value in kept.items()}
        player = visit()
        with player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})"):
            return player.go(f"/t/{staged.code}")

    return begin


@pytest.mark.parametrize("cut_short_by", ["hiding", "locking", "reloading", "going back"])
def test_a_confirmed_discard_goes_through(passed_round, cut_short_by):
    game = position(5)
    elect(game, 2)
    player = passed_round(game)
    player.page.evaluate(ENDLESS_LOOK)
    take(player)
    player.page.locator("button.piece.tile").first.click()
    player.confirm()
    if cut_short_by == "hiding":
        player.click("Hide and pass on")
        player.sees("Sending your move")
        expect(player.page.locator(SECRETS)).to_have_count(0)
        player.page.evaluate("looks.forEach((end) => end())")
    elif cut_short_by == "locking":
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    elif cut_short_by == "reloading":
        player.page.reload()
    else:
        player.page.go_back()
        player.page.go_forward()
    player.sees("Pass the phone to Chen")


def test_a_peek_is_hidden_before_the_next_player_is_named_and_a_line_waits_for_its_writer(
    passed_round,
):
    game = position(5, fascist_policies=2, deck="FFF")
    govern(game, 2, "fascist")
    player = passed_round(game)
    peeker = NAMES[game.pending[0]]
    take(player)
    player.confirm()
    expect(player.page.locator(".shown")).to_be_visible()
    expect(player.desk.locator("h2")).to_contain_text("Hide it, then pass the phone on")
    player.click("Chat")
    field = player.page.get_by_role("textbox", name="Message")
    field.fill("I saw")
    player.click("Ledger", "Chat")
    expect(field).to_have_value("I saw")
    player.page.reload()
    take(player)
    player.click("Chat")
    expect(field).to_have_value("")
    player.click("Hide and pass on", "Someone else", f"I am {peeker}")
    expect(player.page.locator(".in-hand ~ .game")).to_be_visible()
    player.click("Chat")
    expect(field).to_have_value("I saw")


def test_a_name_that_will_not_do_is_pointed_out_before_a_table_is_opened(visit):
    player = visit().go("/phone")
    for number, name in enumerate(["Ana", "B" * 33, "Chen"], 1):
        player.page.get_by_label(f"Player {number}", exact=True).fill(name)
    player.page.reload()
    player.click("Start the game")
    player.sees("Player 2: That name won’t do.")
    assert player.page.url.endswith("/phone")


def test_a_deal_for_the_box_outlasts_stray_taps_and_every_card_looks_alike(visit):
    host = visit().hurry(SECRET_LOOK_MS)
    seat_party(host, "With the box", NAMES[:5])
    host.click("Deal roles here")
    mishaps = [lambda: host.page.keyboard.press("Escape"), host.page.reload]
    looks = set()
    for name in NAMES[:5]:
        host.page.mouse.click(2, 2)
        host.click(f"I am {name}")
        card = host.page.locator(".dealt")
        seen = card.inner_text()
        if name != "Ana" and mishaps:
            mishaps.pop()()
            host.click("Go on dealing", f"I am {name}")
            assert card.inner_text() == seen
        expect(card).to_have_css("filter", "grayscale(1) sepia(0.5)")
        looks.add((card.bounding_box()["height"], card.locator("li").count()))
        host.click("Put it away")
    assert len(looks) == 1
    assert "hitler" not in host.page.evaluate("JSON.stringify(Object.values(localStorage))")
    host.click("Deal again")
    host.sees("everyone gets a new one")


def test_the_ending_of_a_box_of_ten_fits_a_tv(visit):
    host = visit()
    code = seat_party(host, "With the box", LONG_NAMES)
    tv = visit(size=TV, locale="de").go(f"/tv/{code}")
    tap(host, f"1 {LONG_NAMES[0]}")
    for chancellor in range(5, 10):
        tap(host, f"{chancellor + 1} {LONG_NAMES[chancellor]}", "Ja", "Liberal tile")
        if chancellor < 9:
            for story in ("Fascist, Liberal, Liberal", "Fascist, Fascist"):
                host.desk.get_by_label(f"Claim: {story}", exact=True).last.click()
    for seat, card in enumerate(host.page.locator("form select").all()):
        card.select_option(index=seat + 1)
    host.click("Confirm")
    expect(tv.page.locator(".suspicion-row")).to_have_count(10)
    expect(tv.page.locator(".highlights li").first).to_be_visible()
    for size in ({"width": 960, "height": 540}, TV):
        tv.page.set_viewport_size(size)
        assert misfits(tv, ".victory, .highlights li, .suspicion-row, .data tr") == [], size


def test_a_game_with_the_box_is_recorded_in_a_few_taps_and_shown_on_the_tv(visit):
    host = visit().hurry(SECRET_LOOK_MS)
    host.page.add_init_script(VOICES)
    code = seat_party(host, "With the box", NAMES[:5])
    tv = visit(size=TV).go(f"/tv/{code}")
    host.click("Deal roles here")
    dealt = []
    for name in NAMES[:5]:
        host.click(f"I am {name}")
        dealt.append(host.dialog.locator("h3:visible").inner_text())
        host.click("Put it away")
    assert sorted(dealt) == ["You are Hitler", "You are a Fascist", *["You are a Liberal"] * 3]
    host.click("Narrate the night", "Read it aloud")
    expect(host.dialog.locator("[aria-current]")).to_contain_text("close your eyes")
    host.page.wait_for_function("() => spoken[0]?.text.includes('close your eyes')")
    host.page.keyboard.press("Escape")
    expect(host.page.locator("dialog")).to_have_count(0)

    tap(host, "1 Ana", "2 Beto", "Ja", "Liberal tile")
    host.sees("Ana drew")
    host.click("Undo", "Fascist tile")
    host.page.get_by_label("Ana drew").get_by_label("Claim: Fascist, Fascist, Liberal").click()
    expect(host.page.get_by_label("Ana drew")).to_have_count(0)
    host.page.get_by_label("Beto got").get_by_label("Claim: Fascist, Fascist").click()
    assert violations(host, ".candidates") == []
    assert violations(tv, ".ledger .conflict") == []
    tap(host, "3 Chen", "Each ballot", "Emil Ja", "Count 4 Ja, 1 Nein", "Fascist tile")
    tap(host, "4 Dara", "Each ballot", "Ja", "Fascist tile", "Done", "5 Emil", "Ja", "Yes")
    tv.sees("Hitler was elected")
    host.page.get_by_label("Fascist", exact=True).select_option(label="Beto")
    host.click("Confirm")
    for screen in (host, tv):
        assert violations(screen, ".suspicion") == []
        expect(screen.page.locator(".highlights")).to_contain_text("Beto")
        expect(screen.page.locator(".data tbody tr")).to_have_count(5)
    host.click("Play again")
    host.sees("put away for good")
