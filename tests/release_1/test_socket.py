"""The server deals these games itself, so each step must hold for any deal."""

import asyncio
from random import Random

from tests.release_1 import game_types as game
from tests.release_1.client import admit, open_table

LINES = (
    "I trust Ana",
    "Ana is Hitler",
    "Whom do you suspect?",
    "Why did you vote nein, 6?",
    "Everyone vote ja",
    "vote nein on this one",
    "Nominate Ana",
    "shoot 7",
    "Investigate Ana please",
    "Give the special election to Ana",
    "Ich vertraue Ana",
)


async def test_every_command_of_the_lobby_has_its_effect(http, connect):
    ana = await connect(*open_table(http, "Ana"))
    beto = await connect(*admit(http, ana.code, "Beto"))
    await ana.do("ping")
    assert await ana.ask("start") == "too_few_players"
    assert await beto.ask("add_bot") == "not_host"
    for _ in range(2):
        await ana.do("add_bot", id=1)
    assert [seat.bot for seat in ana.table.seats] == [None, None, "expert"]

    order = [seat.member for seat in reversed(ana.table.seats)]
    await ana.do("arrange", order=order)
    assert [seat.member for seat in ana.table.seats] == order
    portrait = ana.table.seats[2].portrait
    await ana.do("change_portrait")
    assert ana.table.seats[2].portrait != portrait

    options = {"anonymous": True, "aids": False, "turn_seconds": 60, "listed": True}
    await ana.do("configure", preset="custom", custom={"veto_zone": 4}, rated=False, **options)
    assert {name: getattr(ana.table.options, name) for name in options} == options
    assert ana.table.rules.veto_zone == 4
    await ana.do("configure", preset="rebalanced")
    assert (ana.table.options.preset, ana.table.options.listed) == ("rebalanced", True)

    await beto.do("sit", seated=False)
    assert [watcher.name for watcher in beto.table.watchers] == ["Beto"]
    await beto.do("sit", seated=True)
    await ana.do("make_host", member=beto.you.member)
    await beto.until(lambda: beto.you.host)
    await beto.do("remove", member=ana.you.member, bar=True)
    assert await ana.until(lambda: ana.goodbye) == "removed"
    await beto.do("leave")
    assert await beto.until(lambda: beto.goodbye) == "left"


async def test_a_socket_without_a_place_is_told_so(http, connect):
    code, _ = open_table(http, "Ana")
    assert (await connect(code, "wrong")).goodbye == "bad_token"
    assert (await connect("ZZZZZ")).goodbye == "no_table"
    assert await (await connect(code)).ask("chat", text="Hello") == "name_needed"


async def test_a_strict_client_plays_a_whole_game_whatever_the_others_do(http, connect):
    ana = await connect(*open_table(http, "Ana"))
    code = ana.code
    beto, chen, dara, emil = [
        await connect(*admit(http, code, name)) for name in ("Beto", "Chen", "Dara", "Emil")
    ]
    zoe, nameless = await connect(*admit(http, code, "Zoe", "watchers")), await connect(code)
    for kind in ("expert", "casual", "selfish", "random"):
        await ana.do("add_bot", kind=kind)
    await beto.do("chat", text="Hello, bots")
    await ana.do("start")

    # Until Ana moves, the first election cannot end, so everyone is alive and may speak.
    for line in LINES:
        await beto.do("chat", text=line)
    for kind in ("trust", "suspect", "nein", "shot", "why", "whom"):
        await beto.do("say", phrase={"kind": kind, "target": 5})
    await beto.do("say", phrase={"kind": "pick_me"})
    await ana.until(lambda: set(LINES) <= set(ana.texts()))
    for paused in (True, False):
        await beto.do("pause", paused=paused)
        await ana.until(lambda paused=paused: ana.table.paused == paused)
    for agree in (True, False):
        await beto.do("vote_redeal", agree=agree)
        assert (beto.you.wants_redeal, beto.table.redeal.votes) == (agree, agree)
    await beto.do("leave")
    assert beto.you.can_reclaim
    await beto.do("reclaim")

    await zoe.do("volunteer", willing=True)
    await ana.do("remove", member=emil.you.member, bar=False)
    await chen.close()
    await dara.close()
    await ana.until(lambda: ana.table.seats[2].to_bot and ana.table.seats[3].to_watcher)
    await ana.do("hand_over", seat=2, member=None)
    await ana.do("hand_over", seat=3, member=zoe.you.member)
    assert (await zoe.until(lambda: zoe.secrets)).role == dara.secrets.role
    assert await ana.ask("act", prompt="old", action={"type": "vote", "ja": True}) == "stale_prompt"
    await ana.do("configure", turn_seconds=1)
    await ana.until(lambda: "timed_out" in ana.notices())
    await ana.do("configure", turn_seconds=None)

    outcome, *others = await asyncio.gather(
        ana.play(Random(1)), beto.play(Random(2), LINES), zoe.play(Random(3))
    )
    assert others == [outcome, outcome]
    assert await nameless.until(lambda: nameless.outcome) == outcome
    assert (outcome.roles[0], nameless.secrets) == (ana.secrets.role, None)
    assert isinstance(ana.events[-1], game.Ended)
    assert list(ana.rounds) == list(range(1, ana.board.round + 1))
    assert {"paused", "resumed", "bot_stands_in", "reclaimed", "took_over"} <= ana.notices()
    again = await connect(code, ana.token)
    assert (again.board, again.rounds, again.events) == (ana.board, ana.rounds, ana.events)

    await beto.do("chat", text="Good game. Why did you lie, 6?")
    await ana.do("rematch")
    assert (ana.table.stage, ana.board, ana.outcome) == ("lobby", None, None)
    assert ana.table.last_replay == outcome.replay


async def test_letters_typed_in_chat_make_a_claim(http, connect):
    ana = await connect(*open_table(http, "Ana"))
    players = [ana, *[await connect(*admit(http, ana.code, name)) for name in "BCDE"]]
    await ana.do("start")
    while not ana.rounds[1].policy:
        board = ana.board
        mover = players[board.pending[0]]
        prompt = await mover.until(lambda m=mover, board=board: m.board == board and m.prompt)
        action = game.Vote(ja=True) if board.phase == "election" else prompt.actions[0]
        await mover.do("act", prompt=prompt.id, action=action)
        await ana.until(lambda board=board: ana.board != board)
    await players[ana.rounds[1].president].do("chat", text="RRB")
    await players[ana.rounds[1].chancellor].do("chat", text="LL")
    await ana.until(lambda: ana.rounds[1].chancellor_claim)
    assert ana.rounds[1].president_claim == ("fascist", "fascist", "liberal")
    assert "hands" in [conflict.kind for conflict in ana.aids.conflicts]
