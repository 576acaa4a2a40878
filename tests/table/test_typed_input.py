import pytest

from secret_hitler.table import limits
from secret_hitler.table.commands import types as c
from secret_hitler.table.model.changes import Erased
from secret_hitler.talk.phrases import Phrase
from tests.table.scenery import Room


@pytest.mark.parametrize(
    "typed",
    ["Ana\u200b", "\u200dAna", "A\u2060na", "ana\ufe0f", "Ａｎａ", "Аnа", "A\u00adna", " ANA "],
)
def test_a_name_that_reads_like_another_is_told_apart(typed):
    room = Room(1)
    room.arrive("Ana")
    assert room.arrive(typed).name.endswith(" (2)")


def test_a_name_can_be_changed_between_games_only():
    room = Room()
    room.do(room.people[1], c.Rename, name="player 2")
    room.do(room.people[2], c.Rename, name="Cleo")
    assert [seat.name for seat in room.info.seats[1:3]] == ["player 2 (2)", "Cleo"]
    assert room.refused(room.host, c.Rename, name="\u200b") == "bad_name"
    room.do(room.host, c.Start)
    assert room.refused(room.host, c.Rename, name="Eli is Hitler") == "game_running"


@pytest.mark.parametrize(
    ("office", "text", "claims"),
    [
        *[("president", text, True) for text in ("FFL", "RRB", "rrb", "lff", "BBR")],
        *[("president", text, False) for text in ("brb", "BRB", "Brb", "fbl", "lol")],
        *[("chancellor", text, True) for text in ("FF", "RB", "fl")],
        *[("chancellor", text, False) for text in ("fr", "FR", "ff", "bf", "fb")],
    ],
)
def test_shorthand_claims_but_everyday_words_do_not(office, text, claims):
    room = Room(start=True)
    while not room.state.open_claims:
        room.move()
    speaker = room.people[room.state.open_claims[office == "chancellor"].seat]
    room.do(speaker, c.Chat, text=text, claim=False)
    assert len(room.state.open_claims) == 2
    room.do(speaker, c.Chat, text=text)
    assert len(room.state.open_claims) == 2 - claims


def test_a_flood_of_talk_leaves_the_bots_only_so_much_to_go_through():
    room = Room(5, start=True)
    ana, beto = room.table.seated[:2]
    for _ in range(limits.REMARKS_KEPT):
        room.do(ana, c.Say, phrase=Phrase("whom"))
    room.do(beto, c.Say, phrase=Phrase("pick_me"))
    match = room.table.match
    assert len(match.remarks) == limits.REMARKS_KEPT
    room.commit([Erased(ana.id)])
    assert [remark.phrase.kind for remark in match.remarks] == ["pick_me"]
