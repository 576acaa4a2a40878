"""`secret-hitler match`, against a mock that has bad days."""

import json
import shutil
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest
from typer.testing import CliRunner

from secret_hitler.cli.main import app
from secret_hitler.lab.match.folder import Folder
from secret_hitler.lab.match.intervals import share_of
from secret_hitler.lab.match.journal import Journal
from secret_hitler.lab.match.plan import read_plan
from secret_hitler.lab.match.rating import Contest, ratings
from secret_hitler.lab.match.report import build_report
from secret_hitler.lab.match.spending import Budget
from secret_hitler.study.game_files import replay_file
from tests.commands import call
from tests.llm.mock import MockModel, Raw, completion
from tests.llm.players import question, sensible

FIXTURE = Path(__file__).parents[1] / "fixtures/match-v1"
KEY = "sk-never-saved"
PLAN = """
players = 5
deals = 1
seed = 4
bots = ["casual"]
anchor_games = 1
{more}

[models.steady]
url = "{url}"
model = "steady-1"
key_variable = "STEADY_KEY"

[models."<i>shaky</i>"]
url = "{url}"
model = "shaky-1"
"""


def faulty():
    """Every model meets outages. `shaky-1` also babbles, the same way for the same prompt."""
    weather = Random(0)

    def answer(body):
        if weather.random() < 0.05:
            return Raw(weather.choice([429, 500, 503]), headers=(("retry-after-ms", "1"),))
        babbles = body["model"] == "shaky-1" and Random(f"{question(body)}!").random() < 0.5
        return "As an AI, I cannot." if babbles else sensible(body, talkative=0.03)

    return answer


def write_plan(folder, mock, more=""):
    (folder / "match.toml").write_text(PLAN.format(url=mock.url, more=more))
    return folder / "match.toml"


def games_in(folder):
    return {file.name: file.read_bytes() for file in sorted((folder / "match/games").iterdir())}


@pytest.fixture(scope="module", autouse=True)
def key():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STEADY_KEY", KEY)
        yield


@pytest.fixture(scope="module")
def played(tmp_path_factory, key):
    folder = tmp_path_factory.mktemp("played")
    with MockModel() as mock:
        mock.answer = faulty()
        result = call("match", write_plan(folder, mock))
    assert (result.returncode, result.stderr) == (0, "")
    return folder, mock


def test_everybody_plays_every_seat_of_the_same_deal(played):
    games = [json.loads(file) for file in games_in(played[0]).values()]
    assert (
        len({json.dumps([game[part] for part in ("roles", "deck", "president")]) for game in games})
        == 1
    )
    for model in ("steady", "<i>shaky</i>"):
        assert sorted(game["entrants"].index(model) for game in games) == [0, 1, 2, 3, 4]


def test_a_key_goes_only_to_its_own_model_and_into_no_file(played):
    folder, mock = played
    assert mock.keys == {("steady-1", f"Bearer {KEY}"), ("shaky-1", None)}
    assert not any(KEY.encode() in file.read_bytes() for file in folder.rglob("*.*"))


def test_the_report_agrees_with_the_saved_games(played):
    report = json.loads((played[0] / "match/report.json").read_bytes())
    games = [json.loads(file) for file in games_in(played[0]).values()]
    assert (report["games"], report["uneven"]) == (5, 0)
    assert report["ratings"]["expert"] == {"value": 1500, "low": 1500, "high": 1500}
    assert {"random", "casual", "master", "steady"} < {*report["ratings"]}
    for name in ("steady", "<i>shaky</i>"):
        entrant = report["entrants"][name]
        calls = [
            c["exchange"] for g in games for c in g["calls"] if g["entrants"][c["seat"]] == name
        ]
        babbled = sum(each["reply"].startswith("As an AI") for each in calls)
        assert bool(babbled) == bool(entrant["defaults"]) == (name != "steady")
        unusable = entrant["unusable_replies"]
        assert (unusable["count"], unusable["of"]) == (babbled, len(calls))
        assert entrant["tokens"] == 7 * len(calls)
        roles = {role: wins["of"] for role, wins in entrant["wins"].items()}
        assert roles == {"liberal": 3, "fascist": 1, "hitler": 1}
        assert entrant["role_reading"]["model"]["value"] == 0.25  # it always says 50%
        assert 0 < entrant["lies"]["count"] <= entrant["lies"]["of"]
        assert entrant["loss_per_decision"]["value"] > 0
    page = (played[0] / "match/report.html").read_text("utf-8")
    assert "&lt;i&gt;shaky" in page
    assert "<i>" not in page
    assert "http" not in page


def test_a_replay_has_everybodys_words_and_only_the_viewpoints_reasoning(played):
    file = next(iter(games_in(played[0]).values()))
    seat = json.loads(file)["entrants"].index("steady")
    everything, own = (json.loads(replay_file(file, 0, at))["talk"]["lines"] for at in (None, seat))
    assert len({line["seat"] for line in everything if line["private"]}) == 2
    assert own == [line for line in everything if not line["private"] or line["seat"] == seat]
    assert [line["step"] for line in own] == sorted(line["step"] for line in own)


def test_after_a_kill_and_a_cap_it_ends_the_same_and_pays_for_no_reply_twice(
    played, mock, tmp_path
):
    weather, reached = faulty(), threading.Event()
    answered = Counter()

    def answer(body):
        if answered.total() >= 60 and not reached.is_set():
            reached.set()
            return Raw(503)
        reply = weather(body)
        answered[body["model"], question(body)] += isinstance(reply, str)
        return reply

    mock.answer = answer
    plan = write_plan(tmp_path, mock, "concurrency = 1")
    shutil.copytree(played[0] / "match", tmp_path / "match", ignore=lambda *_: ["games"])
    with subprocess.Popen([sys.executable, "-m", "secret_hitler", "match", plan]) as process:
        assert reached.wait(60)
        process.kill()
    for journal in (tmp_path / "match/unfinished").iterdir():
        journal.write_bytes(journal.read_bytes() + b'\n{"asked": "cut sh')

    capped = call("match", write_plan(tmp_path, mock, "max_calls = 150"))
    assert capped.returncode == 1
    assert "`max_calls` is spent" in capped.stderr
    assert answered.total() == 150
    assert call("match", write_plan(tmp_path, mock)).returncode == 0
    assert games_in(tmp_path) == games_in(played[0])
    assert answered.total() == sum(len(json.loads(g)["calls"]) for g in games_in(tmp_path).values())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed = 4", "seed = 5", "holds games with another `seed`"),
        ("deals", "rounds", "unknown field `rounds`"),
        ("players = 5", "players = 4", "5 to 10"),
        ('key_variable = "STEADY_KEY"', f'api_key = "{KEY}"', "environment variable"),
        ("STEADY_KEY", KEY, "lacks the variable in `models.steady.key_variable`"),
        ('"casual"', '"causal"', "No bot is called 'causal'"),
        ("http://", "", "`models.steady.url` is a base URL"),
        ('model = "steady-1"', 'model = "steady-1"\nseats = 5', "6 seats"),
        ("deals = 1", "deals = ", "line 3"),
    ],
)
def test_a_faulty_plan_is_refused_with_the_cause(played, tmp_path, old, new, cause):
    plan = tmp_path / "plan.toml"
    plan.write_text((played[0] / "match.toml").read_text().replace(old, new), "utf-8-sig")
    result = CliRunner().invoke(app, ["match", str(plan), "--out", str(played[0] / "match")])
    assert result.exit_code == 2
    assert cause in result.stderr
    assert KEY not in result.stderr


def test_a_wrong_key_stops_the_match_at_once_and_no_game_is_played_by_default(mock, tmp_path):
    mock.answer = Raw(401)
    result = call("match", write_plan(tmp_path, mock))
    assert result.returncode == 1
    assert "HTTP 401" in result.stderr
    assert games_in(tmp_path) == {}


def test_ratings_recover_the_odds_that_made_the_games():
    contests = [
        Contest(("expert",), ("expert",), 5000, 10_000),
        Contest(("strong",), ("expert",), 9091, 10_000),
        Contest(("model", "expert"), ("expert",), 9091, 10_000),
    ]
    rated = ratings(contests)
    assert rated["strong"].value == pytest.approx(1900, abs=2)
    assert rated["model"].value == pytest.approx(2300, abs=3)
    assert rated["model"].low < 2280 < 2320 < rated["model"].high


def test_games_that_only_repeat_their_deal_narrow_no_interval():
    anchors = [Contest(("expert",), ("expert",), 500, 1000)]
    once = [Contest(("model",), ("expert",), deal % 2, 1) for deal in range(20)]
    alone = ratings(anchors, [[game] for game in once])["model"]
    repeated = ratings(anchors, [[game] * 7 for game in once])["model"]
    assert repeated.high - repeated.low == pytest.approx(alone.high - alone.low, rel=0.05)
    for won in (10, 20):
        rates = [share_of({n: [n < won] * games for n in range(20)}).rate for games in (1, 7)]
        assert rates[1].low == pytest.approx(rates[0].low, abs=0.01)


def test_the_report_names_replies_that_were_cut_off_or_refused(played, mock, tmp_path):
    faults = {"steady-1": completion("Let me", "length"), "shaky-1": completion("", "refusal")}
    mock.answer = lambda body: faults[body["model"]]
    shutil.copytree(played[0] / "match", tmp_path / "match", ignore=lambda *_: ["games"])
    result = call("match", write_plan(tmp_path, mock, "concurrency = 1\nmax_calls = 400"))
    entrants = json.loads((tmp_path / "match/report.json").read_bytes())["entrants"]
    page = (tmp_path / "match/report.html").read_text("utf-8")
    for name, field, words in (
        ("steady", "cut_off", "cut off at `reply_tokens`"),
        ("<i>shaky</i>", "refused", "refused by the service"),
    ):
        count = entrants[name][field]
        assert count == entrants[name]["unusable_replies"]["of"] > 0
        assert f"{count} {words}" in page
        assert f"{count} {words}" in result.stdout


def test_a_version_1_match_still_gives_its_counts():
    report = build_report(read_plan(FIXTURE.with_suffix(".toml")), Folder(FIXTURE))
    stored = json.loads((FIXTURE / "report.json").read_bytes())["entrants"]["tiny"]
    now = msgspec.to_builtins(report.entrants["tiny"])
    for part in ("wins", "lies", "role_reading", "unusable_replies", "defaults", "tokens"):
        assert now[part] == stored[part]
    budget = Budget(10, 10)
    Journal(next((FIXTURE / "unfinished").iterdir()), budget)
    assert (budget.calls, budget.tokens) == (2, 14)
