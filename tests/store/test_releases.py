"""What each release stored still opens whole.

Beside each database is what its players held, with tokens that are good for that file alone.
"""

import json
import shutil
from pathlib import Path
from random import Random
from typing import Annotated, Literal, get_args

import pytest
from msgspec import Meta, defstruct
from msgspec.inspect import type_info

from secret_hitler.club.model import Club, Result
from secret_hitler.engine.events import Event
from secret_hitler.table.model.changes import Change, Entry
from tests.clubs import Member
from tests.store.shapes import losses, shape
from tests.wire import Player, get, play_out, post

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("name", ["database-v1"])
async def test_a_stored_database_keeps_its_records_and_plays_on(name, serve, tmp_path):
    held = json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))
    server = serve(f"sqlite:///{shutil.copy(FIXTURES / f'{name}.sqlite3', tmp_path)}")

    profile = await get(server, "/api/profile", token=held["recovery"])
    assert profile["rating"] == held["rating"]
    assert [game["replay"] for game in profile["games"]] == [held["outcome"]["replay"]]
    review = await get(server, "/api" + held["outcome"]["replay"])
    assert review["roles"] == held["outcome"]["roles"]

    players = [await Player(server, held["code"], token).connect() for token in held["tokens"]]
    host = players[0]
    assert held["board"].items() <= host["board"].items()
    assert held["secrets"].items() <= host["secrets"].items()
    said = [line for line in host["chat"] if line["type"] == "message"]
    assert [line["text"] for line in said if not line["phrase"]] == ["Viel Glück, 大家"]
    assert next(line["phrase"]["kind"] for line in said if line["phrase"]) == "suspect"
    await host.do("pause", paused=False)
    assert await play_out(players, Random(1))


async def test_stored_talk_is_still_in_its_replay(serve, tmp_path):
    """The wording of a phrase is not stored, so the fixture has null for it."""
    held = json.loads((FIXTURES / "database-v2.json").read_text("utf-8"))
    server = serve(f"sqlite:///{shutil.copy(FIXTURES / 'database-v2.sqlite3', tmp_path)}")
    told = await post(server, f"/api{held['replay']}/talk", {"profile": held["recovery"]})
    for line, (step, name, text) in zip(told["talk"]["lines"], held["talk"], strict=True):
        assert (line["step"], line["name"]) == (step, name)
        assert line["text"] == text if text else line["text"]

    players = [await Player(server, held["code"], token).connect() for token in held["tokens"]]
    await players[0].do("start")
    for player in players:
        await player.until(lambda player=player: not player["outcome"])
    assert await play_out(players, Random(1))


async def test_stored_reports_and_progress_still_open(serve, tmp_path):
    held = json.loads((FIXTURES / "database-v3.json").read_text("utf-8"))
    server = serve(f"sqlite:///{shutil.copy(FIXTURES / 'database-v3.sqlite3', tmp_path)}")
    review = await get(server, f"/api/reports/{held['game']}?seat=0")
    assert review.pop("decider")
    del review["won"], review["turning_point"]
    for move in review["moves"]:
        assert move.pop("sequel")
        del move["government"]
    assert review == held["report"]
    exported = await get(server, "/api/profile/export", token=held["recovery"])
    assert exported["progress"] == held["progress"]


async def test_a_slow_variant_game_a_box_and_the_servers_key_still_open(serve, tmp_path):
    held = json.loads((FIXTURES / "database-v4.json").read_text("utf-8"))
    database = f"sqlite:///{shutil.copy(FIXTURES / 'database-v4.sqlite3', tmp_path)}"
    server = serve(database, push_services="http://127.0.0.1:1")  # so that no notice is sent
    assert await get(server, "/api/push") == held["push"]
    recorder = await Player(server, *held["box_table"]).connect()
    assert held["box"].items() <= recorder["box"].items()

    players = [await Player(server, held["code"], token).connect() for token in held["tokens"]]
    assert held["options"].items() <= players[0]["table"]["options"].items()
    assert held["secrets"].items() <= players[0]["secrets"].items()
    await players[0].do("pause", paused=False)
    assert "merlin" in (await play_out(players, Random(1)))["roles"]


async def test_a_stored_downtime_is_still_given_back(serve, tmp_path):
    held = json.loads((FIXTURES / "database-v5.json").read_text("utf-8"))
    server = serve(f"sqlite:///{shutil.copy(FIXTURES / 'database-v5.sqlite3', tmp_path)}")
    ana = await Player(server, held["code"], held["token"]).connect()
    assert held["seconds_left"] - 60 < ana["seconds_left"] <= held["seconds_left"]


async def test_a_stored_club_keeps_its_story_and_its_table_finishes_the_round(serve, tmp_path):
    held = json.loads((FIXTURES / "database-v6.json").read_text("utf-8"))
    server = serve(f"sqlite:///{shutil.copy(FIXTURES / 'database-v6.sqlite3', tmp_path)}")
    ana = Member(server, held["recovery"], held["link"])
    assert held["season"].items() <= (await ana.get("/season?season=1")).items()
    now = (await ana.get())["members"] + await ana.get("/games")
    for stored, shown in zip(held["members"] + held["games"], now, strict=True):
        assert stored.items() <= shown.items()

    players = [await Player(server, held["code"], token).connect() for token in held["tokens"]]
    await play_out(players, Random(1))
    assert [row["games"] for row in (await ana.get())["evening"]["standings"]] == [1] * 5


def test_no_stored_tag_or_field_is_ever_dropped_or_renamed():
    stored = json.loads((FIXTURES / "log-v1-fields.json").read_text("utf-8"))
    kinds = {kind.__struct_config__.tag: kind for kind in (*get_args(Change), *get_args(Event))}
    for tag, fields in stored.items():
        assert set(fields) <= set(kinds[tag].__struct_fields__), tag


@pytest.mark.parametrize(
    "name",
    [
        "log-v1-shape.json",
        "log-v1-talk-shape.json",
        "log-v1-variants-shape.json",
        "log-v1-slots-shape.json",
        "log-v1-club-shape.json",
    ],
)
def test_all_that_was_nested_in_a_log_row_can_still_be_read(name):
    stored = json.loads((FIXTURES / name).read_text("utf-8"))
    assert list(losses(stored, shape(type_info(Entry)))) == []


def test_so_can_a_consent_and_the_screens_that_a_lock_kept():
    stored = json.loads((FIXTURES / "log-v1-consent-shape.json").read_text("utf-8"))
    assert list(losses(stored, shape(type_info(Change)))) == []


@pytest.mark.parametrize("kind", [Club, Result])
def test_so_can_a_club_and_its_results(kind):
    stored = json.loads((FIXTURES / "club-v1-shape.json").read_text("utf-8"))
    assert list(losses(stored[kind.__name__.lower()], shape(type_info(kind)))) == []


ROLE, SEATS = ("role", Literal["liberal", "fascist"]), ("seats", Annotated[int, Meta(le=10)])


@pytest.mark.parametrize(
    ("fields", "readable"),
    [
        ([ROLE, SEATS, ("added", int, 0)], True),
        ([("role", Literal["liberal", "fascist", "added"] | None), ("seats", int)], True),
        ([ROLE, SEATS, ("added", int)], False),
        ([ROLE, ("renamed", int, 0)], False),
        ([("role", Literal["liberal"]), SEATS], False),
        ([ROLE, ("seats", str)], False),
        ([ROLE, ("seats", Annotated[int, Meta(le=9)])], False),
    ],
)
def test_only_additions_pass_that_check(fields, readable):
    def nested(fields):
        return shape(type_info(defstruct("Row", [("items", list[defstruct("Item", fields)])])))

    assert any(losses(nested([ROLE, SEATS]), nested(fields))) != readable
