import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from distributed import Client, LocalCluster
from typer.testing import CliRunner

from secret_hitler import Nominate, Rules
from secret_hitler.bots import Bot, BotFailure, Phrase, run_arena
from secret_hitler.bots.arena.results import Score
from secret_hitler.bots.baselines import RandomBot
from secret_hitler.cli.main import app
from secret_hitler.formats.game_reader import read_file
from tests.bots.scenes import played

MATCH = {"players": 7, "liberals": "expert", "fascists": "casual", "games": 6, "seed": 4}


class Squeamish(RandomBot):
    def act(self, view, actions):
        if view.phase == "veto":
            raise RuntimeError("no stomach for it")
        return super().act(view, actions)


class Vain(Bot):
    def act(self, view, actions):
        return Nominate(view.seat)


class Chatterbox(RandomBot):
    def talk(self, view):
        return Phrase("why")


def arena(*options):
    return CliRunner().invoke(app, ["arena", *options])


@pytest.fixture(scope="module")
def alone():
    return run_arena(**MATCH)


def test_a_seed_gives_one_result_however_the_work_is_split(alone):
    with ThreadPoolExecutor(3) as threads:
        assert run_arena(**MATCH, executor=threads, batch=1) == alone
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        assert run_arena(**MATCH, executor=client.get_executor(), batch=4) == alone


def test_the_command_gives_that_result_too_on_several_processes(alone):
    options = [f"--{name}={value}" for name, value in MATCH.items()]
    line = json.loads(arena(*options, "--workers=2", "--json").stdout)
    assert (line["games"], line["endings"]) == (6, alone.endings)
    assert (line["liberal_wins"], line["fascist_wins"]) == (alone.liberal_wins, alone.fascist_wins)


def test_neighbouring_seeds_share_no_game(tmp_path):
    for seed in (0, 1):
        run_arena(7, seats=["random"], games=5, seed=seed, save=tmp_path)
    assert len({read_file(path)[0].history.dealt for path in tmp_path.iterdir()}) == 10


def test_saved_games_replay_to_the_same_result_under_the_same_rules(tmp_path):
    options = ["--players=6", "--rules=rebalanced", "--seats=casual", "--games=8", "--workers=1"]
    line = json.loads(arena(*options, f"--save={tmp_path}", "--json").stdout)
    states = [read_file(path)[0].history.state for path in tmp_path.iterdir()]
    assert [state.rules for state in states] == [Rules.rebalanced(6)] * 8
    assert sum(state.outcome.winner == "liberal" for state in states) == line["liberal_wins"]


def test_a_mixed_table_scores_each_bot_in_each_role():
    done = []
    result = run_arena(7, seats=["selfish", "random"], games=50, progress=done.append)
    assert sum(score.games for score in result.scores["selfish"].values()) == sum(done) == 50
    assert result.scores["random"]["liberal"] == result.liberals


def test_the_interval_is_wilsons():
    assert Score(8, 10).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_a_bot_that_raises_is_named_with_a_seed_that_reproduces_it():
    match = {"players": 7, "liberals": Squeamish, "fascists": "random"}
    with pytest.raises(BotFailure, match=r"Squeamish raised .*no stomach") as first:
        run_arena(**match, games=200, seed=1)
    with pytest.raises(BotFailure) as again:
        run_arena(**match, games=1, seed=first.value.seed)
    assert first.value.seed != 1
    assert str(again.value) == str(first.value)


def test_the_command_reports_an_illegal_move():
    result = arena(f"--liberals={__name__}:Vain", "--seed=9", "--workers=1")
    assert result.exit_code == 1
    assert ":Vain, in seat" in result.stderr
    assert "not offered" in result.stderr
    assert "--seed 9 --games 1" in result.stderr


@pytest.mark.parametrize(
    ("option", "explanation"),
    [
        ("--players=4", "5 to 10 players"),
        ("--liberals=clever", "No bot is called 'clever'"),
        ("--seats=random --liberals=random", "or else seats"),
        ("--players=5 --seats=" + ",".join(["random"] * 6), "6 bots do not fit 5 seats"),
    ],
)
def test_a_wrong_option_gets_one_line(option, explanation):
    result = arena(*option.split(), "--workers=1")
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert explanation in result.stderr


def test_endless_talk_does_not_hold_up_a_game():
    assert played(1, Chatterbox, "normal").game.outcome is not None


def test_the_example_beats_the_baseline(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    wary, selfish = (
        run_arena(7, liberals=bot, fascists="selfish", games=150).liberals
        for bot in ("examples.wary:Wary", "selfish")
    )
    assert wary.rate > selfish.interval[1]


def test_a_match_has_seven_players_by_default():
    assert run_arena(seats=["random"], games=9) == run_arena(7, seats=["random"], games=9)


@pytest.mark.parametrize(
    ("bots", "explanation"),
    [
        ({"liberals": RandomBot(Random(0)), "fascists": "random"}, "RandomBot, not an instance"),
        ({"seats": [dict]}, "a name or a subclass"),
        ({"seats": "expert,casual"}, "`seats` is a list"),
        ({"seats": RandomBot}, "`seats` is a list"),
    ],
)
def test_bots_given_in_the_wrong_form_are_explained(bots, explanation):
    with pytest.raises(TypeError, match=explanation):
        run_arena(**bots, games=1)


def test_the_command_reports_the_scores_that_the_function_returns():
    flags = "--liberals selfish --fascists random --games 30 --workers 1 --json"
    report = json.loads(arena(*flags.split()).stdout)
    result = run_arena(7, liberals="selfish", fascists="random", games=30, seed=0)
    assert (report["seed"], report["endings"]) == (0, result.endings)
    assert report["liberal_interval"] == pytest.approx(result.liberals.interval)
    row, score = report["bots"]["random"]["hitler"], result.scores["random"]["hitler"]
    assert (row["games"], row["wins"]) == (score.games, score.wins)
    assert row["interval"] == pytest.approx(score.interval)


def test_the_command_seats_ones_own_bot_among_built_in_ones():
    seats = ["expert", "casual", "tests.bots.own_bots:Talker"]
    result = arena(f"--seats={','.join(seats)}", "--games=1", "--workers=1", "--json")
    assert json.loads(result.stdout)["bots"].keys() == set(seats)
