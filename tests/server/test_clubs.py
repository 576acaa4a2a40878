"""Clubs on a server: their tables and results, on both stores, across processes and a kill."""

import asyncio
import re
from random import Random

from tests.clubs import Member, gather, profile
from tests.commands import secret_hitler
from tests.staging import NAMES
from tests.wire import Player, get, http, join, play_out, post

ELEVEN = (*NAMES, "Kai")


async def start(players):
    [host] = [player for player in players if player["you"]["host"]]
    await host.do("start")
    for player in players:
        await player.until(lambda player=player: player["board"])


async def test_a_round_of_eleven_survives_a_kill_and_counts_once(database, serve):
    servers = [serve(database) for _ in range(2 if "postgres" in database else 1)]
    members = await gather(servers, ELEVEN)
    before = await members[1].get()
    waiting = asyncio.create_task(members[1].get(f"?after={before['version']}"))
    await members[0].do("seat_round", after="")
    assert sorted(len(t["members"]) for t in (await waiting)["evening"]["tables"]) == [5, 6]

    players = [await member.sit() for member in members]
    assert [p["table"]["seats"][p["you"]["seat"]]["name"] for p in players] == [*ELEVEN]
    tables = [[p for p in players if p.code == code] for code in {p.code for p in players}]
    for table in tables:
        await start(table)
    await play_out(tables[0], Random(1))
    for server in servers:
        server.kill()
        server.start()
    await play_out([await player.connect() for player in tables[1]], Random(1))

    games, club = await members[2].get("/games"), await members[2].get()
    assert sorted(seat["member"] for game in games for seat in game["score"]["seats"]) == [
        *range(11)
    ]
    for game in games:
        roles = (await get(servers[0], f"/api{game['replay']}"))["roles"]
        assert [seat["role"] for seat in game["score"]["seats"]] == roles
    assert [row["games"] for row in club["evening"]["standings"]] == [1] * 11
    assert not re.search('profile|device"|phone \\d', str(club))
    next_round = await members[0].do("seat_round", after=club["evening"]["tables"][0]["code"])
    assert next_round["evening"]["round"] == 2


async def test_many_at_once_through_two_processes_lose_nothing(serve, postgres):
    database = postgres.new_database()
    pair = [serve(database), serve(database)]
    [ana] = await gather(pair, ["Ana"])
    link = ana.path.rsplit("/", 1)[1]
    others = [Member(pair[n % 2], await profile(pair[0], "X"), link) for n in range(12)]
    answers = await asyncio.gather(
        *(m.refused("join", name=f"N{n // 2}") for n, m in enumerate(others))
    )
    assert sorted(answers, key=str) == [None] * 6 + ["name_taken"] * 6
    assert len((await ana.get())["members"]) == 7


async def test_a_guest_and_bots_fill_a_table_and_the_members_still_score(server):
    members = await gather(server, NAMES[:2])
    await members[0].do("seat_round", after="")
    players = [await member.sit() for member in members]
    players.append(await join(server, players[0].code, "A friend"))
    await start(players)
    await play_out(players, Random(1))
    [game] = await members[0].get("/games")
    seats = sorted(((s["member"], s["bot"]) for s in game["score"]["seats"]), key=str)
    assert seats == [(0, False), (1, False), (None, False), *[(None, True)] * 3]
    assert len((await members[0].get("/season"))["standings"]) == 2


async def test_a_game_with_the_box_counts_and_taking_its_roles_back_shows(server):
    [ana] = await gather(server, ["Ana"])
    for name in NAMES[1:5]:
        await ana.do("add_member", name=name)
    await ana.do("seat_round", after="", way="box")
    recorder = await ana.sit()
    await recorder.do("start")

    async def record(answer):
        await recorder.do("record", after=recorder["box"]["answers"], answer=answer)

    await record({"type": "first_president", "seat": 0})
    while (question := recorder["box"]["question"])["kind"] != "unmasked":
        answers = {"counted": {"elected": True}, "legislated": {"policy": "liberal"}}
        fields = answers.get(question["kind"]) or {"action": question["actions"][0]}
        await record({"type": question["kind"], **fields})
    roles = ["liberal", "liberal", "liberal", "fascist", "hitler"]
    await record({"type": "unmasked", "roles": roles})
    assert len((await ana.get("/season"))["standings"]) == 5
    await record(None)
    assert (await ana.get("/season"))["standings"] == []
    await record({"type": "unmasked", "roles": roles[::-1]})
    [game] = await ana.get("/games")
    assert [one["kind"] for one in game["amendments"]] == ["voided", "corrected"]
    assert ([seat["role"] for seat in game["score"]["seats"]], game["counts"]) == (
        roles[::-1],
        True,
    )


async def test_a_seat_goes_to_its_member_alone_and_to_a_second_device_only_if_asked(server):
    ana, beto = await gather(server, NAMES[:2])
    await ana.do("seat_round", after="")
    first = await beto.sit()

    def claim(recovery, **more):
        return http(server, "POST", f"{ana.path}/seat", {"code": first.code, **more}, recovery)

    assert (await claim(await profile(server, "Zoe"))).json()["code"] == "no_table"
    assert (await claim(beto.recovery)).json()["code"] == "already_seated"
    token = (await claim(beto.recovery, anyway=True)).json()["token"]
    assert (await Player(server, first.code, token).connect())["you"]["seat"] == first["you"][
        "seat"
    ]
    assert await first.until(lambda: first.goodbye) == "moved"


async def test_a_club_is_private_and_its_old_link_dies(server):
    ana, beto = await gather(server, NAMES[:2], club="Hidden")
    club = await ana.get()

    async def status(key, recovery=None):
        return (await http(server, "GET", f"/api/clubs/{key}", token=recovery)).status_code

    assert "Hidden" not in str(await get(server, "/api/clubs"))
    new = (await ana.do("replace_link"))["link"]
    assert [await status(key) for key in (club["link"], club["id"], new.upper())] == [404, 404, 200]
    assert await status(club["id"], beto.recovery) == 200
    assert [
        card["link"] for card in await get(server, "/api/profile/clubs", token=beto.recovery)
    ] == [new]

    ana.path = f"/api/clubs/{new}"
    await ana.do("configure", listed=True)
    assert {"link": new, "name": "Hidden", "tonight": 0} in await get(server, "/api/clubs")
    await ana.do("remove", member=1, bar=True)
    assert [await status(key, beto.recovery) for key in (new, club["id"])] == [403, 404]
    assert (await http(server, "DELETE", ana.path)).status_code == 403
    await http(server, "DELETE", ana.path, token=ana.recovery)
    assert await status(new) == 404


async def test_a_member_exports_what_is_theirs_and_deleting_their_profile_erases_it(server):
    ana, beto = await gather(server, ["Ana", "Bartholomew"])
    roles = ["liberal", "hitler", "liberal", "liberal", "fascist"]
    seats = [{"member": n if n < 2 else None, "role": role} for n, role in enumerate(roles)]
    await ana.do("enter_result", id="a", score={"seats": seats, "reason": "hitler_elected"})
    [club] = (await get(server, "/api/profile/export", token=beto.recovery))["clubs"]
    assert (club["member_name"], len(club["games"])) == ("Bartholomew", 1)
    assert "Bartholomew" in (await http(server, "GET", f"{ana.path}/results.csv")).text

    await http(server, "DELETE", "/api/profile", token=beto.recovery)
    for part in ("", "/season", "/games", "/results.csv"):
        assert "Bartholomew" not in (await http(server, "GET", ana.path + part)).text
    assert [row["member"] for row in (await ana.get("/season"))["standings"]] == [0]
    await http(server, "DELETE", "/api/profile", token=ana.recovery)
    assert (await http(server, "GET", ana.path)).status_code == 404


async def test_links_unfurl_with_a_title_and_a_picture_and_no_secret(server):
    ana, _ = await gather(server, ["Ana", "Bartholomew"], club='"><script>Tue & Co')
    club, table = await ana.get(), await post(server, "/api/tables", {"name": "Bartholomew"})

    async def preview(path):
        page = (await http(server, "GET", path)).text
        assert not re.search("Bartholomew|<script>Tue", page)
        return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))

    tags = await preview(f"/clubs/{club['link']}")
    assert tags["title"] == "&quot;&gt;&lt;script&gt;Tue &amp; Co"
    assert (await preview(f"/clubs/{club['id']}"))["title"] == "Secret Hitler"
    assert table["code"] in (await preview(f"/t/{table['code']}"))["title"]
    assert (await preview(f"/replays/{'a' * 24}"))["image"] == tags["image"]
    picture = await http(server, "GET", tags["image"].removeprefix(server.url))
    assert (picture.headers["content-type"], picture.content[:2]) == ("image/jpeg", b"\xff\xd8")


async def test_a_one_phone_table_may_use_anybodys_and_its_host_keeps_a_tournaments_rules(server):
    ana, beto = await gather(server, NAMES[:2])
    await ana.do("begin_tournament", rounds=1, final_seats=5)
    await ana.do("seat_round", after="", way="one_phone")
    phone = await beto.sit()
    assert (phone["you"]["host"], len(phone["you"]["sharers"])) == (True, 2)
    assert await phone.refused("configure", preset="custom") == "not_organiser"
    again = {"code": phone.code, "anyway": True}
    answer = await http(server, "POST", f"{ana.path}/seat", again, beto.recovery)
    assert answer.json()["code"] == "already_seated"


async def test_the_operator_lists_a_club_and_deletes_it_by_its_pasted_link(serve, database):
    server = serve(database)
    [ana] = await gather(server, ["Ana"])
    club = await ana.get()

    async def operate(*words):
        return await asyncio.to_thread(secret_hitler, "clubs", *words, "--database", database)

    assert (await operate("list")).stdout == f"{club['id']}  private    1 members  Tuesdays\n"
    await operate("delete", f" {server.url}/clubs/{club['link']}#season")
    assert (await http(server, "GET", ana.path)).status_code == 404
    assert "There is no club" in (await operate("delete", club["id"])).stderr


async def test_a_club_tells_no_tile_or_winner_before_its_table_has_shown_it(serve, tmp_path):
    server = serve(f"sqlite:///{tmp_path / 'games'}", scenes="on", seed=1, stopped_clock=True)
    members = await gather(server, NAMES[:5])
    await members[0].do("seat_round", after="")
    players = [await member.sit() for member in members]
    await start(players)
    before = await members[0].get()

    async def tiles():
        [table] = await members[0].get("/tables")
        return table["liberal_policies"] + table["fascist_policies"]

    async def govern_once(player):
        while await player.until(lambda: player["prompt"]) and player["board"]["round"] == 1:
            await player.act()

    governing = [asyncio.create_task(govern_once(player)) for player in players]
    await asyncio.wait(governing, return_when=asyncio.FIRST_COMPLETED)
    for task in governing:
        task.cancel()
    assert await tiles() == 0
    server.advance(5)
    assert await tiles() == 1

    await play_out(players, Random(1))
    told = asyncio.create_task(members[0].get(f"?after={before['version']}"))
    assert not (await asyncio.wait([told], timeout=1.5))[0]
    told.cancel()
    server.advance(15)
    assert (await members[0].get(f"?after={before['version']}"))["evening"]["tables"][0]["score"]
