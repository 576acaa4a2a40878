import asyncio
from random import Random

import pytest

from secret_hitler import load_games
from tests.release_1 import http_types as bodies
from tests.release_1.client import admit, bearer, open_table, read


def refusal(response, status):
    return read(response, bodies.Problem, status).code


def new_profile(http, name):
    return read(http.post("/api/profiles", json={"name": name}), bodies.Recovery).recovery


@pytest.mark.parametrize(
    "path", ["/", "/t/{}", "/tv", "/tv/{}", "/tables", "/profile", "/leaderboard", "/replays"]
)
def test_a_link_leads_to_the_page(http, path):
    page = http.get(path.format(open_table(http, "Ana")[0]), follow_redirects=True)
    assert (page.status_code, page.headers["content-type"][:9]) == (200, "text/html")


def test_an_operators_tools_get_their_answers(http):
    assert http.get("/healthz").status_code == 200
    assert "secret_hitler_tables " in http.get("/metrics").text
    assert read(http.get("/api/site"), bodies.Site).origin == "https://game.test"


async def test_a_table_is_listed_and_fills(http, connect):
    host = await connect(*open_table(http, "Ana", seated=False, device="tv"))
    code = host.code
    for number in range(10):
        await connect(*admit(http, code, f"Player {number}", device=f"phone {number}"))
    await host.do("configure", listed=True)
    listing = read(http.get(f"/api/tables/{code}"), bodies.Listing)
    assert (listing.code, listing.host, listing.stage, listing.people) == (code, "Ana", "lobby", 10)
    async with asyncio.timeout(60):
        while listing not in read(http.get("/api/tables"), list[bodies.Listing]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert "<svg" in http.get(f"/api/tables/{code}/qr.svg?origin=https://game.test").text

    seats = f"/api/tables/{code}/seats"
    assert refusal(http.post(seats, json={"name": "Zoe"}), 409) == "table_full"
    assert refusal(http.post("/api/tables", json={}), 400) == "malformed"
    assert refusal(http.get("/api/tables/ZZZZZ"), 404) == "no_table"
    await host.do("start")
    assert refusal(http.post(seats, json={"name": "Zoe"}), 409) == "game_running"


async def test_a_seat_moves_to_another_device(http, connect):
    ana = await connect(*open_table(http, "Ana"))
    path = f"/api/tables/{ana.code}"
    offer = read(http.post(f"{path}/transfers", headers=bearer(ana.token)), bodies.Transfer)
    arrival = http.post(f"{path}/arrivals", json={"transfer": offer.transfer, "device": "phone"})
    phone = await connect(ana.code, read(arrival, bodies.Admitted).token)
    assert phone.you.member == ana.you.member
    assert await ana.until(lambda: ana.goodbye) == "moved"


async def test_ones_chat_and_profile_are_exported_and_erased(http, connect):
    recovery = new_profile(http, "Ana")
    ana = await connect(*open_table(http, "Ana", profile=recovery))
    await ana.do("chat", text="Hello")
    export = read(http.get("/api/profile/export", headers=bearer(recovery)), bodies.Export)
    assert (export.profile.name, [said.text for said in export.chat]) == ("Ana", ["Hello"])

    path, own = f"/api/tables/{ana.code}/chat", bearer(ana.token)
    assert read(http.get(path, headers=own), list[bodies.Said]) == export.chat
    assert http.delete(path, headers=own).is_success
    assert read(http.get(path, headers=own), list[bodies.Said]) == []
    assert http.delete("/api/profile", headers=bearer(recovery)).is_success
    assert http.get("/api/profile", headers=bearer(recovery)).is_client_error


async def test_a_rated_game_leaves_a_file_a_review_and_a_record(http, connect, tmp_path):
    names = ("Ana", "Beto", "Chen", "Dara", "Emil")
    profiles = [new_profile(http, name) for name in names]
    ana = await connect(*open_table(http, "Ana", profile=profiles[0]))
    players = [ana]
    for name, profile in zip(names[1:], profiles[1:], strict=True):
        players.append(await connect(*admit(http, ana.code, name, profile=profile)))
    await ana.do("configure", rated=True)
    await ana.do("start")
    outcome, *_ = await asyncio.gather(*(player.play(Random(1)) for player in players))

    file = http.get(f"{outcome.replay}.json").content
    (tmp_path / "game.json").write_bytes(file)
    [saved] = load_games(tmp_path / "game.json")
    assert (sorted(saved.names), saved.game().outcome.roles) == (list(names), outcome.roles)
    stored = read(http.get(f"/api{outcome.replay}"), bodies.Review)
    assert (stored.seat, stored.roles) == (None, outcome.roles)
    assert read(http.get(f"/api{outcome.replay}?seat=2"), bodies.Review).seat == 2
    sent = read(http.post("/api/replays?seat=1&index=0", content=file), bodies.Review)
    assert (sent.seat, sent.outcome) == (1, stored.outcome)
    assert refusal(http.post("/api/replays", content=b"not a game"), 400) == "bad_file"

    profile = read(http.get("/api/profile", headers=bearer(profiles[0])), bodies.Profile)
    assert [(game.replay, game.rated) for game in profile.games] == [(outcome.replay, True)]
    assert [(tally.role, tally.games) for tally in profile.tallies] == [(ana.secrets.role, 1)]
    assert profile.id in [
        row.id for row in read(http.get("/api/leaderboard"), list[bodies.Standing])
    ]
