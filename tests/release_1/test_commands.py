"""Every command and flag, used for real. conftest.py gives `serve` its flags."""

import asyncio
import json
import re
from importlib.metadata import entry_points

import pytest

from secret_hitler import Rules, load_games, save_game
from secret_hitler.bots import run_arena
from tests.release_1 import http_types as bodies
from tests.release_1.client import bearer, open_table, read
from tests.release_1.games import finished
from tests.release_1.processes import run, serving


@pytest.fixture
def game():
    return finished(Rules.official(7), 1)


@pytest.fixture
def file(game, tmp_path):
    save_game(game, tmp_path / "evening.json")
    return tmp_path / "evening.json"


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_the_command_is_installed_and_tells_its_version():
    assert entry_points(group="console_scripts", name="secret-hitler")
    assert re.match(r"secret-hitler \d+\.\d+", run("--version"))


def test_replay_checks_files_and_standard_input(game, file, tmp_path):
    output = run("replay", file, "-", tmp_path / "none", "--json", input=file.read_text(), status=1)
    from_file, piped, missing = lines(output)
    expected = {
        "id": "evening",
        "status": "finished",
        "winner": game.outcome.winner,
        "reason": game.outcome.reason,
        "liberal_policies": game.view(None).liberal_policies,
        "fascist_policies": game.view(None).fascist_policies,
        "error": None,
    }
    assert expected.items() <= from_file.items()
    assert expected.items() <= piped.items()
    assert (missing["status"], bool(missing["error"])) == ("invalid", True)
    assert "Player 7" in run("replay", file)


def test_analyse_gives_each_rounds_suspicion_as_a_seat_saw_it(game, file):
    hitler = game.outcome.roles.index("hitler")
    [result] = lines(run("analyse", file, "--seat", hitler, "--json"))
    assert (result["id"], len(result["rounds"])) == ("evening", game.view(None).round)
    for row in result["rounds"]:
        assert (row["fascist"][hitler], row["hitler"][hitler]) == pytest.approx((1, 1))
    assert "Player 7" in run("analyse", file)


def test_the_arena_reports_what_the_function_returns():
    flags = "--liberals selfish --fascists random --games 30 --workers 2 --json"
    [report] = lines(run("arena", *flags.split()))
    result = run_arena(7, liberals="selfish", fascists="random", games=30, seed=0)
    assert (report["games"], report["seed"], report["endings"]) == (30, 0, result.endings)
    assert report["liberal_wins"] == 30 - report["fascist_wins"] == result.liberal_wins
    assert report["liberal_interval"] == pytest.approx(result.liberals.interval)
    row, score = report["bots"]["random"]["hitler"], result.scores["random"]["hitler"]
    assert (row["games"], row["wins"]) == (score.games, score.wins)
    assert row["interval"] == pytest.approx(score.interval)


def test_the_arena_saves_the_games_of_a_mixed_table(tmp_path):
    flags = "--players 6 --rules rebalanced --games 1 --seed 4 --workers 1 --seats"
    seats = "expert,casual,tests.release_1.own_bots:Talker"
    run("arena", *flags.split(), seats, "--save", tmp_path)
    [[saved]] = map(load_games, tmp_path.iterdir())
    assert saved.game().rules == Rules.rebalanced(6)
    run("arena", "--seats", "tests.release_1.own_bots:Broken", "--games", 1, status=1)


async def test_join_plays_a_game_with_ones_own_bot(http, connect, tmp_path):
    host = await connect(*open_table(http, "Ana", seated=False))
    for _ in range(4):
        await host.do("add_bot", kind="random")
    link, token_file = f"http://127.0.0.1:{http.base_url.port}/t/{host.code}", tmp_path / "token"
    flags = "--bot tests.release_1.own_bots:Talker --name Robo --games 1 --seed 1 --token-file"

    async def start_once_it_sits():
        await host.until(lambda: [s for s in host.table.seats if s.name == "Robo" and s.present])
        assert token_file.read_text()
        # As the only person seated, the bot may have become the host.
        seat = await connect(host.code, token_file.read_text().strip())
        if await host.ask("start"):
            await seat.do("start")

    joining = asyncio.to_thread(run, "join", link, *flags.split(), token_file)
    await asyncio.gather(joining, start_once_it_sits())
    assert await host.until(lambda: host.outcome)


async def test_an_operator_lists_bars_and_closes(http, connect, database_url):
    recovery = read(http.post("/api/profiles", json={"name": "Ana"}), bodies.Recovery).recovery
    profile = read(http.get("/api/profile", headers=bearer(recovery)), bodies.Profile).id
    ana = await connect(*open_table(http, "Ana", profile=recovery))
    database = ("--database", database_url)

    listed = lines(run("tables", "list", "--json", "--most", 100, *database))
    [row] = [row for row in listed if row["code"] == ana.code]
    assert (row["stage"], row["listed"], row["idle_seconds"] >= 0) == ("lobby", False, True)
    assert [(person["name"], person["profile"]) for person in row["people"]] == [("Ana", profile)]

    run("tables", "close", ana.code, *database)
    for command, refused in (("bar", True), ("unbar", False)):
        run("profiles", command, profile, *database)
        answer = http.post("/api/tables", json={"name": "Ana", "profile": recovery})
        assert answer.is_client_error == refused
    assert await ana.until(lambda: ana.goodbye) == "table_closed"


def test_each_flag_of_serve_is_also_a_variable(tmp_path):
    manual = run("serve", "--help")
    for name in ("TRUSTED_PROXIES", "RATE_LIMITS", "BOT_DELAY", "AWAY_SECONDS", "IDLE_SECONDS"):
        assert f"SECRET_HITLER_{name}" in manual
    assert "SECRET_HITLER_EXPIRE_DAYS" in manual

    database = f"sqlite:///{tmp_path / 'games.sqlite3'}"
    settings = {"host": "127.0.0.1", "port": 0, "public_url": "https://other.test"}
    with serving(tmp_path / "output", database=database, **settings) as http:
        assert read(http.get("/api/site"), bodies.Site).origin == "https://other.test"
        code, _ = open_table(http, "Ana")
    assert code in run("tables", "list", database=database)
