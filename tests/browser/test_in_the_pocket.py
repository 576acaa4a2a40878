"""The installed page: offline, updated, told of a turn, and carried to a tunnel's next address."""

import json

from cryptography.hazmat.primitives.asymmetric import ec
from playwright.sync_api import expect

from secret_hitler.server import keys
from tests import cloudflared
from tests.browser.axe import violations
from tests.browser.timers import INSTALLING_MS, POLLING_MS
from tests.kit import position
from tests.postgres import free_port
from tests.server.test_push import stored

FLAGS = ("--ignore-certificate-errors",)
TUNNEL_PORT = free_port()
IS_KEPT = "async () => !!navigator.serviceWorker.controller && !!(await caches.match('/'))"
# A real subscription would ask Google's service.
NO_PUSH_SERVICE = """PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) })"""
PUSH = """(message) => new Promise((shown) => {
    registration.showNotification = async (title, { body }) => shown([title, body]);
    const push = new PushEvent("push", { data: JSON.stringify(message) });
    push.waitUntil = () => {};
    dispatchEvent(push);
})"""
ROTATE = """() => {
    let handled;
    const change = new ExtendableEvent("pushsubscriptionchange");
    change.waitUntil = (work) => { handled = work; };
    dispatchEvent(change);
    return handled;
}"""


def wait_until_kept(player):
    for _ in range(300):
        if player.page.evaluate(IS_KEPT):
            return
        player.page.wait_for_timeout(100)
    raise AssertionError("The page was not kept.")


def test_it_can_be_installed_and_opens_offline_and_says_so(visit, serve, sqlite_database):
    server = serve(sqlite_database)
    player = visit(server, origin=server.url).hurry(INSTALLING_MS, POLLING_MS).go("/")
    wait_until_kept(player)
    tools = player.context.new_cdp_session(player.page)
    lacks = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {lack["errorId"] for lack in lacks} <= {"in-incognito"}
    player.foresee("ERR_CONNECTION_REFUSED")
    server.stop()
    player.page.reload()
    player.sees("You are offline, or the server is.")
    assert violations(player, ".front") == []
    server.start()
    expect(player.page.locator(".offline")).to_have_count(0)


def test_a_new_version_waits_until_the_player_leaves_the_table(table, visit, server):
    player = visit(origin=server.url).hurry(INSTALLING_MS).resume(table(position(5)), 0)
    wait_until_kept(player)
    player.page.evaluate("""async () => {
        window.old = true;
        const newer = new Response('<script id="manifest"></script>');
        const real = fetch;
        await new Promise((asked, never) => {
            setTimeout(never, 30_000, new Error("The page did not look for a new version."));
            window.fetch = (url, ...rest) =>
                url === `${origin}/` ? (asked(), Promise.resolve(newer)) : real(url, ...rest);
            setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 100);
        });
    }""")
    player.pick(1)
    expect(player.button("Ja")).to_be_visible()
    assert player.page.evaluate("window.old")
    with player.page.expect_event("load"):
        player.page.locator(".home").click()


def test_with_consent_a_push_becomes_a_notice_in_the_players_language(
    table, visit, serve, sqlite_database
):
    server = serve(sqlite_database, push_services="http://127.0.0.1:9")
    game, earlier = table(position(5), at=server), table(position(5), at=server)
    player = visit(server, origin=server.url, locale="de").hurry(INSTALLING_MS)
    player.resume(earlier, 2).resume(game, 1)
    secret = {"p256dh": keys.public(ec.generate_private_key(ec.SECP256R1())), "auth": "A" * 22}
    subscription = json.dumps({"endpoint": "http://127.0.0.1:9/1", "keys": secret})
    player.page.evaluate(f"() => {{ {NO_PUSH_SERVICE % subscription} }}")
    player.context.grant_permissions(["notifications"])
    player.click("Menü")
    switch = player.page.get_by_role("switch", name="Hinweis")
    switch.click()
    expect(switch).to_be_checked()
    [worker] = player.context.service_workers
    for kind, title in [
        ({}, "Du bist dran!"),
        ({"kind": "hurry"}, "Deine Zeit läuft ab!"),
        ({"kind": "over"}, "Das Spiel ist zu Ende."),
    ]:
        assert worker.evaluate(PUSH, {"table": game.code, **kind}) == [title, game.code]

    # The browser replaces the subscription while no table is open.
    player.go("/")
    worker.evaluate(f"() => {{ {NO_PUSH_SERVICE % subscription.replace(':9/1', ':9/new')} }}")
    worker.evaluate(ROTATE)
    rows = stored(sqlite_database, "SELECT code, subscription FROM subscriptions")
    assert {code: json.loads(row)["endpoint"] for code, row in rows} == dict.fromkeys(
        (game.code, earlier.code), "http://127.0.0.1:9/new"
    )


def test_my_games_puts_those_that_wait_for_me_first(table):
    waiting, other = table(position(5), turn_seconds=86_400), table(position(5, president=2))
    player = waiting.player(0)
    expect(player.page.get_by_role("timer")).to_have_text("24h")
    player.resume(other, 0).go("/")
    player.page.get_by_role("link", name="You", exact=True).click()
    expect(player.page.locator(".my-games h3")).to_have_text(
        [f"{waiting.code} · Your turn!", other.code]
    )
    expect(player.page.locator(".my-games a").last).to_contain_text("Waiting for Chen")
    assert violations(player, ".my-games a") == []
    player.page.locator(".my-games a").last.click()
    player.click("Menu", "Leave the table", "Confirm")
    player.page.get_by_role("link", name="You", exact=True).click()
    expect(player.page.locator(".my-games h3").first).to_contain_text(waiting.code)


def test_after_a_restart_a_seat_follows_its_own_server_to_the_new_link_and_no_other(
    visit, serve, sqlite_database, tmp_path, monkeypatch
):
    cloudflared.install(tmp_path, monkeypatch, TUNNEL_PORT)
    server = serve(sqlite_database, share=True)
    player = visit(server, origin=cloudflared.link_in(server.output))
    code = player.open_table("Ana")
    wait_until_kept(player)
    for refusal in ("530", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket"):
        player.foresee(refusal)
    server.stop()

    def paste(link):
        player.page.get_by_label("new link").fill(f"New link: {link}/t/{code}!")
        player.click("Go there")

    stranger = serve(f"sqlite:///{tmp_path / 'other.sqlite3'}", share=True)
    player.page.reload()
    player.page.get_by_role("link", name="Got a new link?").click()
    paste(cloudflared.link_in(stranger.output))
    player.sees("That is a different server")
    assert violations(player, "form") == []
    stranger.stop()

    server.start()
    paste(link := cloudflared.link_in(server.output))
    expect(player.button("Continue (Ana)")).to_be_visible()
    player.page.reload()
    player.click("Continue (Ana)")
    expect(player.page.locator(".chair.mine")).to_contain_text("Ana")
    assert player.page.url == f"{link}/t/{code}"
