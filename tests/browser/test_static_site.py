"""The game with no server: from a plain file server, and with no network at all."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from secret_hitler.server.client_files import STATIC
from tests.browser.axe import violations
from tests.browser.playing import decide, next_decision, play_to_the_end, unmasked
from tests.browser.static_site import QUICK, StaticSite
from tests.staging import NAMES

PLAY_NOW = "Play now against bots"
READY = "Ready to play without a network"


@pytest.fixture
def arrive(visit, static_site):
    def at(site=static_site, secure=False, **device):
        return visit(None, origin=site.url(secure), **device)

    return at


def test_a_whole_game_with_talk_a_reload_its_story_its_link_and_another_try(arrive):
    player, asked = arrive(), []
    player.context.on("request", lambda request: asked.append(request.url))
    player.go("#/").sees("one of you hosts")
    expect(player.button("Open a table")).to_have_count(0)
    assert not violations(player, "body")
    player.click(PLAY_NOW)
    player.open_envelope()
    decide(player, next_decision(player))
    decision = next_decision(player)
    player.page.reload()
    assert next_decision(player) == decision

    player.click("Chat")
    player.say("2, are you a fascist?")
    expect(player.page.get_by_role("button", name=re.compile("^The bots read"))).to_be_visible()
    player.click("Table")
    play_to_the_end(player)
    roles = unmasked(player)
    player.sees("Solo rating")

    player.page.get_by_role("link", name="See the story").click()
    link = player.page.get_by_label("Link to this replay").input_value()
    assert [url for url in asked if not url.startswith((player.origin, "data:"))] == []

    player.go(link[: len(link) // 2]).sees("cut short")
    player.go("#/".join(link.replace("/replays#", "/replays%23").split("#/")) + ").")
    assert [t.strip() for t in roles] == unmasked_in_replay(player)
    player.page.get_by_label("Seen by").select_option(label="Guest")
    player.click("Every decision")
    player.page.locator(".outline li button", has_text=" you ").first.click()
    player.click("Try again from here")
    expect(player.page.locator(".sealed-envelope, [data-decision]").first).to_be_visible()


def unmasked_in_replay(player):
    expect(player.page.locator(".seat .role-tag")).to_have_count(7)
    return [tag.strip() for tag in player.page.locator(".seat .role-tag").all_text_contents()]


def open_a_box(player, path):
    player.go(path)
    for number, name in enumerate(NAMES[:5], 1):
        player.page.get_by_label(f"Player {number}").fill(name)
    player.click("Start the game")
    expect(player.page.locator(".game.box, .box")).to_be_visible()


def test_a_game_goes_on_through_a_new_version_offline_and_in_two_tabs(arrive, tmp_path):
    with StaticSite(tmp_path, QUICK) as site:
        player = arrive(site, secure=True).go("#/profile")
        player.sees(READY)
        assert not violations(player, "main")
        player.go("#/").click(PLAY_NOW)
        player.open_envelope()
        table, decision = player.page.url, next_decision(player)

        page, build = site.folder / "index.html", (STATIC / "build.txt").read_text()
        page.write_text(page.read_text("utf-8").replace(build, "newer"), "utf-8")
        os.utime(page, (2**31, 2**31))  # the file server goes by whole seconds
        site.asked.clear()
        player.go("#/profile").page.reload()
        player.sees(READY)
        assert [name[-13:] for name in player.page.evaluate("caches.keys()")] == ["version:newer"]
        assert [path for path in site.asked if path.endswith(".bin")] == []
    player.context.set_offline(True)
    player.foresee("Failed to load resource")
    player.page.reload()
    player.go("#/puzzles/today").page.locator(".question").wait_for()
    player.go("#/learn/first_game").page.locator(".question").wait_for()
    open_a_box(player, "#/box")

    first = player.go(table).page
    assert next_decision(player) == decision
    player.page = second = player.context.new_page()
    second.goto(first.url)
    assert next_decision(player) == decision
    decide(player, decision)
    later = next_decision(player)
    expect(first.locator(f'[data-decision="{later}"]')).to_be_visible()
    second.close()
    player.page = first
    decide(player, later)
    assert next_decision(player) not in (decision, later)


def test_a_servers_page_fetches_the_game_only_when_asked_and_then_plays_offline(
    visit, serve, sqlite_database
):
    server, asked = serve(sqlite_database), []
    player = visit(server, origin=server.url)
    player.context.on("request", lambda request: asked.append(request.url))
    player.go("/profile").page.get_by_label("Your name").fill("Ana")
    player.click("Create a profile")
    player.sees("recovery code")
    assert [url for url in asked if re.search(r"\.bin$|/host-", url)] == []
    player.page.get_by_role("switch", name="Play without a network").click()
    player.sees(READY)

    server.kill()
    player.foresee("Failed to load resource")
    player.go("/").click(PLAY_NOW)
    expect(player.page.locator(".seat")).to_have_count(7)
    table = player.page.url
    player.page.get_by_role("link", name="Front page").click()
    player.page.get_by_role("link", name="Today’s puzzle").click()
    player.page.locator(".question").wait_for()

    server.start()
    player.go(table).open_envelope()
    player.go("/profile").sees("Delete")
    player.sees("0 of 1")


def test_full_storage_stops_the_move_and_offers_a_way_on(arrive):
    player = arrive(secure=True).go("#/")
    player.click(PLAY_NOW)
    player.open_envelope()
    decision = next_decision(player)
    [worker] = player.page.workers
    worker.evaluate("""() => { IDBObjectStore.prototype.add = () => {
        throw new DOMException("", "QuotaExceededError"); } }""")
    player.click("Ja")
    player.sees("storage is full")
    assert not violations(player, ".device-trouble")
    assert next_decision(player) == decision
    player.click("Go on without saving")
    player.sees("isn’t saving")
    expect(player.page.locator(f'[data-decision="{decision}"]')).to_have_count(0)


def test_a_download_cut_short_is_not_kept_and_blocked_storage_stops_nothing(arrive):
    def without_storage(route):
        script = route.fetch()
        route.fulfill(
            response=script,
            body=f"Object.defineProperty(self, 'indexedDB', {{ value: null }}); {script.text()}",
        )

    player = arrive(secure=True)
    player.page.route("**/host-*.js", without_storage)
    player.page.route("**/libraries-*.bin", lambda route: route.fulfill(body="half"), times=1)
    player.go("#/").sees("download was cut short")
    player.click("Try again", PLAY_NOW)
    expect(player.page.locator(".seat")).to_have_count(7)
    player.sees("isn’t saving")


def test_a_browser_without_webassembly_is_told_so_and_can_read_the_rules(arrive):
    player = arrive()
    player.page.add_init_script("delete window.WebAssembly")
    player.go("#/").sees("needs WebAssembly")
    player.page.get_by_role("alert").get_by_role("link").click()
    player.sees("Two teams")


def test_progress_goes_by_file_into_a_profile(arrive, visit, tmp_path):
    saved = (Path(__file__).parents[1] / "fixtures" / "progress-v1.json").read_text("utf-8")
    kept = json.dumps(json.loads(saved)["progress"])
    player, file = arrive(), tmp_path / "saved.json"
    player.page.add_init_script(f"localStorage['secret-hitler:progress'] = {json.dumps(kept)}")
    player.page.add_init_script("""localStorage['secret-hitler:lessons'] = '["first_game"]'""")
    player.page.add_init_script("delete window.WebAssembly")  # saving needs no host
    with player.go("#/profile").page.expect_download() as download:
        player.click("Save progress to a file")
    assert download.value.path().read_text("utf-8") == saved

    member = visit().go("/profile")
    member.foresee("400")
    member.page.get_by_label("Your name").fill("Ana")
    member.click("Create a profile")
    member.sees("recovery code")
    for text, answer in [
        (saved[:40], "isn’t a whole file"),
        (saved.replace("casual", "wizard"), "damaged"),
        ("\ufeff" + saved.replace("\n", "\r\n"), "added to yours"),
    ]:
        file.write_bytes(text.encode())
        member.page.get_by_label("Add progress from a file").set_input_files(file)
        member.sees(answer)
    member.page.evaluate("localStorage.removeItem('secret-hitler:progress')")
    member.page.reload()
    member.sees("of 2 won")
    assert "first_game" in member.page.evaluate("localStorage['secret-hitler:lessons']")
