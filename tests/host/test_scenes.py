"""Bots wait for the scenes, unless all who watch have skipped them."""

import asyncio

import pytest

from secret_hitler import Vote
from secret_hitler.table.model import scenes
from tests import kit
from tests.host.pipe import LocalPlayer
from tests.staging import first_entry


@pytest.mark.parametrize("watched", [False, True])
async def test_a_skip_lets_the_bots_go_on_only_if_nobody_else_watches(start, monkeypatch, watched):
    monkeypatch.setitem(scenes._SECONDS, "ballots", 600)
    monkeypatch.setitem(scenes._SECONDS, "deal", 0)
    host, game = start(scenes=True), kit.position(president=1)
    kit.nominate(game, 0)
    for seat in range(1, 7):
        game.play(seat, Vote(True))
    staged, entry = first_entry(game, bots=dict.fromkeys(range(1, 7), "random"), talk="quiet")
    await host.log.create(staged.code, entry)
    person = await LocalPlayer(host, staged.code, staged.tokens[0]).connect()
    if watched:
        await LocalPlayer(host, staged.code).connect()

    async def phase_after_a_while():
        await asyncio.sleep(0.1)
        return person.state["board"]["phase"]

    await person.do("act", prompt=person.state["prompt"]["id"], action={"type": "vote", "ja": True})
    assert await phase_after_a_while() == "discard"
    await person.socket.send('{"type": "skipped"}')
    if watched:
        assert await phase_after_a_while() == "discard"
    else:
        await person.until(lambda: person.state["board"]["phase"] == "enact")
