from random import Random

from tests.wire import Player, open_table, play_out, start_game


async def test_masters_claim_talk_and_finish_a_live_game(server):
    [ana] = await start_game(server, 1, ["master"] * 4)
    await play_out([ana], Random(1))
    assert any(event["type"] == "claimed" for event in ana["events"])
    await ana.until(lambda: any(line.get("phrase") for line in ana["chat"]))


async def test_a_first_client_is_shown_an_expert_in_its_place(server):
    new = await open_table(server)
    old = await Player(server, new.code, new.token, version=1).connect()
    await new.do("add_bot", kind="master")
    await old.until(lambda: len(old["table"]["seats"]) == 2)
    assert [player["table"]["seats"][1]["bot"] for player in (old, new)] == ["expert", "master"]


async def test_the_lobby_says_when_the_expert_would_play_for_it(server):
    ana = await open_table(server)

    async def stands_in(**options):
        await ana.do("configure", **options)
        return ana["table"]["expert_for_master"]

    assert not await stands_in(preset="custom", custom={"hitler_zone": 2})
    for _ in range(4):
        await ana.do("add_bot", kind="master")
    assert ana["table"]["expert_for_master"]
    assert not await stands_in(custom={"hitler_zone": 3})
    assert not await stands_in(preset="rebalanced")
