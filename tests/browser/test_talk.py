"""Talk at the seats, on the desk, at the ending and on a TV."""

import json
import re

import pytest
from playwright.sync_api import expect

from secret_hitler import Execute
from secret_hitler.talk.characters import CHARACTERS
from tests.browser.axe import violations
from tests.browser.player import DESKTOP, TV
from tests.browser.scenes import (
    LONG_NAMES,
    after_a_fascist_policy,
    last_ballot,
    midgame,
    voting,
)
from tests.browser.shortcuts import choose, switch
from tests.browser.speech import VOICES
from tests.browser.test_languages import ENGLISH, SOURCES
from tests.browser.test_layouts import BOARD, misfits
from tests.kit import act, elect, govern, position


class Relay:
    """Adds frames of the test's own to what the server sends a page."""

    def __init__(self, player, change=lambda frame: frame):
        def connect(page):
            self.page = page
            page.connect_to_server().on_message(lambda text: self.send(change(json.loads(text))))

        player.page.route_web_socket(re.compile("/socket$"), connect)

    def send(self, frame):
        if frame and frame["type"] == "state":
            self.state = frame
        if frame:
            self.page.send(json.dumps(frame))

    def post(self, *lines):
        always = {key: self.state[key] for key in ("type", "prompt", "outcome", "seconds_left")}
        self.send({**always, "full": False, "chat": lines})


def line(seat, text, **fields):
    said = {"type": "message", "member": seat, "name": "Bot", "seat": seat, "game": 1, "round": 1}
    return {**said, "text": text, "phrase": None, "understood": [], "to": [], **fields}


def bubble(player, seat, kind="spoken"):
    return player.page.locator(".seats > li").nth(seat).locator(f".{kind}")


def test_a_half_typed_line_outlasts_other_tabs_and_a_reload(table):
    player = table(position(5)).player(1)
    field = player.page.get_by_role("textbox", name="Message")
    field.fill("I think Ana")
    player.click("Ledger", "Chat")
    expect(field).to_have_value("I think Ana")
    player.page.reload()
    expect(field).to_have_value("I think Ana")


def test_a_phone_argues_by_tapping_and_each_reads_it_in_their_language(table):
    staged = table(position(5))
    beto, chen = staged.player(1), staged.player(2, locale="de")
    beto.seat(2).click()
    beto.dialog.get_by_role("button", name="I suspect Chen.").click()
    expect(beto.page.locator("dialog")).to_have_count(0)
    expect(chen.desk.locator(".to-me")).to_have_text("Beto Ich verdächtige Chen.")
    expect(beto.desk.locator(".to-me")).to_have_count(0)
    chen.desk.get_by_role("button", name="Ich verdächtige Beto.").click()
    expect(beto.desk.locator(".to-me")).to_contain_text("Chen I suspect Beto.")

    beto.click("Menu")
    choose(beto, "Language", "Deutsch")
    expect(beto.desk.locator(".to-me")).to_contain_text("Chen Ich verdächtige Beto.")
    expect(beto.page.locator(".unread")).to_have_text("1")


def test_a_seat_shows_typing_then_speech_but_not_once_it_is_muted(table):
    staged = table(position(5), aliases=("Vega", "Lyra", "Orion", "Draco", "Mira"), anonymous=True)
    reader, writer = staged.player(1), staged.player(2)
    reader.page.clock.install()
    writer.page.get_by_role("textbox", name="Message").fill("Hm")
    expect(bubble(reader, 2, "typing")).to_be_visible()
    writer.say("Good evening")
    expect(bubble(reader, 2)).to_be_visible()
    expect(reader.desk.locator(".line")).to_have_text("Orion Good evening")
    reader.page.clock.run_for(9000)
    expect(reader.page.locator(".speech")).to_have_count(0)

    reader.seat(2).click()
    reader.click("Mute")
    expect(reader.button("Mute")).to_have_attribute("aria-pressed", "true")
    staged.extra(3).do("chat", text="Hello")
    expect(bubble(reader, 3)).to_be_visible()
    staged.extra(2).do("chat", text="Buy my hats")
    staged.extra(0).act(type="nominate", target=3)
    expect(reader.desk.locator(".ballot")).to_have_count(2)
    expect(reader.desk.locator(".line")).to_have_text("Draco Hello")
    expect(bubble(reader, 2)).to_have_count(0)


@pytest.mark.parametrize("locale", ["en", "de"])
def test_the_latest_argument_fits_under_the_ballots_of_ten(table, locale):
    staged = table(voting(), names=LONG_NAMES)
    player = staged.player(0, locale=locale)
    staged.extra(3).do("chat", text="No.")
    expect(player.desk.locator(".line").first).to_be_in_viewport(ratio=1)
    assert misfits(player, f"{BOARD}, .desk, .ballot, .line") == []
    player.desk.locator(".coach button").click()
    assert violations(player, ".strip .line") == []
    assert misfits(player, f"{BOARD}, .desk, .ballot, .line, .composer input") == []


def test_a_long_answer_shows_whole_under_the_ballots_beside_an_open_claim(table):
    staged = table(after_a_fascist_policy())
    player = staged.player(0)
    staged.extra(1).act(type="nominate")
    said = "You had the chance to pass a Liberal tile in round 1, and I think that you buried it."
    staged.extra(3).do("chat", text=f"{said} So no, I will not vote for you.")
    expect(player.button("Make a claim")).to_be_visible()
    line = player.desk.locator(".line", has_text=said)
    expect(line).to_be_in_viewport(ratio=1)
    assert line.evaluate("line => line.scrollHeight <= line.clientHeight + 1")


def test_a_suggestion_neither_changes_under_a_finger_nor_takes_a_tap_at_once(table, visit):
    staged, player = table(position(5)), visit(guarded=True)
    relay = Relay(player, lambda frame: None if frame["type"] == "suggestions" else frame)
    player.page.clock.install(time=0)
    player.resume(staged, 1)

    def offer(text, kind):
        items = [{"phrase": {"kind": kind, "target": 2}, "to": [], "text": text}]
        relay.send({"type": "suggestions", "about": None, "items": items})

    offer("Trust", "trust")
    first = player.desk.locator(".suggestions button")
    expect(first).to_be_enabled()
    player.page.clock.pause_at(600)
    first.hover()
    offer("Suspect", "suspect")
    relay.post(line(3, "Meanwhile"))
    player.sees("Meanwhile")
    player.page.clock.run_for(1500)
    expect(first).to_have_text("Trust")
    while first.text_content() != "Suspect":
        player.page.clock.run_for(200)
    first.click(force=True)
    player.page.clock.resume()
    player.say("Done")
    expect(player.desk.locator(".line")).to_have_text(["Beto Done", "Bot Meanwhile"])


def test_the_writer_is_told_of_a_model(table, visit, still_server):
    def with_a_model(frame):
        if "table" in frame:
            frame["table"]["language_model"] = True
        return frame

    staged, player = table(midgame(), still_server, bots={4: "expert"}), visit(still_server)
    Relay(player, with_a_model)
    player.resume(staged, 3).page.get_by_role("textbox").focus()
    player.sees(ENGLISH["chat.language_model"])


def test_a_screen_reader_hears_people_and_only_the_bots_that_speak_to_it(
    table, visit, still_server
):
    staged = table(position(5), still_server, bots={4: "expert"})
    player = visit(still_server, size=DESKTOP)
    relay = Relay(player)
    player.resume(staged, 1)
    relay.post(line(4, "To you", to=[1]), line(4, "To all"), line(2, "A person", name="Chen"))
    told = player.page.get_by_role("log", name="Chat").locator("p")
    expect(told).to_have_text(["Bot: To you", "Chen: A person"])
    relay.post(line(1, "Well?"), line(4, "One"), line(4, "Two"), line(4, "Three"))
    expect(told).to_have_text(["Bot: One", "Bot: Two"])
    expect(player.page.locator(".talk-panel [role=log]")).to_have_attribute("aria-live", "off")


def test_those_who_must_be_silent_read_but_have_no_reply(table):
    governing, shot = position(5), position(5, fascist_policies=3, deck="FFF", roles="LLLFH")
    elect(governing, 1)
    govern(shot, 1)
    act(shot, Execute(2))
    for game, seat in ((governing, 0), (shot, 2)):
        staged = table(game)
        player = staged.player(seat)
        staged.extra(3).do("chat", text="Well?")
        expect(player.desk.locator(".line")).to_be_visible()
        expect(player.desk.locator(".reply")).to_be_hidden()


def test_a_watcher_has_a_field_but_no_suggestions_and_a_pause_stops_no_talk(table, visit):
    staged = table(position(5))
    player, watcher = staged.player(1), visit().join(staged.code, "Wanda", "Watch")
    watcher.say("Psst")
    expect(watcher.desk.locator(".line")).to_contain_text("Psst")
    expect(watcher.page.locator(".suggestions, .speech")).to_have_count(0)
    staged.extra(0).do("pause", paused=True)
    expect(player.desk.get_by_role("heading")).to_have_text(ENGLISH["pause.paused"])
    player.click("Pick me!")
    expect(bubble(watcher, 1)).to_be_visible()


def test_a_claim_can_be_typed_on_the_desk(table):
    player = table(after_a_fascist_policy()).player(0)
    player.say("rrb")
    expect(player.button("Send as chat")).to_be_visible()
    assert misfits(player, f"{BOARD}, .desk, .claim-offer button") == []
    player.click("Claim it")
    expect(player.seat(0).locator(".seat-claim .chip")).to_have_count(3)


def test_the_ending_shows_the_talk_and_takes_a_reply(table):
    staged = table(last_ballot())
    player = staged.player(0)
    player.click("Ja", "Good game.")
    staged.extra(9).do("chat", text="It was me all along")
    expect(player.page.locator(".last-words .line").first).to_contain_text("all along")
    expect(player.page.locator(".last-words .line").last).to_have_text("Ana Good game.")
    expect(player.page.locator(".your-game")).not_to_contain_text("Weighing your decisions…")
    assert misfits(player, ".seat, .last-words, .ending-actions > .button") == []
    assert violations(player, ".last-words") == []


def test_the_host_sets_the_talk_and_sees_who_the_bots_are(visit):
    host = visit()
    host.open_table("Ana")
    host.click(*["Add a bot"] * 4)
    chair = host.page.locator(".chair").nth(1)
    voice = next(c.voice for c in CHARACTERS if c.name == chair.locator("bdi").text_content())
    expect(chair).to_contain_text(ENGLISH[f"character.{voice}"])
    host.page.get_by_text("Change rules and options").click()
    choose(host, "Bots’ talk", "Lively")
    host.click("Start the game")
    host.open_envelope()
    host.click("Menu")
    expect(host.dialog.get_by_label("Bots’ talk").locator(":checked")).to_have_text("Lively")


def test_the_page_and_the_server_give_each_portrait_the_same_character():
    source = (SOURCES / "features/members/Temperament.tsx").read_text("utf-8")
    assert re.findall(r'"(\w+)",', source) == [character.voice for character in CHARACTERS]


def test_a_tv_reads_the_bots_aloud_when_asked_and_keeps_up(table, visit, still_server):
    staged = table(position(5), still_server, bots={3: "expert", 4: "expert"})
    tv = visit(still_server, size=TV, locale="de")
    tv.page.add_init_script(VOICES)
    relay = Relay(tv)
    expect(tv.go(f"/tv/{staged.code}").seat(0)).to_be_visible()

    def post(seat, text):
        relay.post(line(seat, text))
        expect(bubble(tv, seat)).to_have_text(text)

    post(4, "Unasked")
    switch(tv, "Bots vorlesen")
    for seat, text in ((2, "A person"), (4, "First"), (4, "Overtaken"), (3, "Newest")):
        post(seat, text)
    assert misfits(tv, f"{BOARD}, .tv-headline, .switch") == []
    tv.page.evaluate("spoken[0].onend()")
    first, newest = tv.page.evaluate("spoken.map((u) => [u.text, u.voice.name, u.pitch, u.rate])")
    assert (first[:2], newest[:2]) == (["First", "near"], ["Newest", "near"])
    assert first[2:] != newest[2:]
