import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from secret_hitler import Claim, Execute, save_game
from secret_hitler.cli.main import app
from tests.kit import act, govern, position, tiles


def short_game():
    game = position(5, fascist_policies=3, deck="FFL")
    govern(game, chancellor=2)
    game.play(0, Claim(1, "president_hand", tiles("FFF")))
    act(game, Execute(4))
    return game


def replay(*arguments, input=None):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], input=input)


def test_a_game_is_told_round_by_round(tmp_path):
    save_game(short_game(), tmp_path / "short.json", names="ABCDE")
    result = replay(tmp_path / "short.json")
    assert result.exit_code == 0
    assert result.stdout.startswith(
        "short: A (Liberal), B (Liberal), C (Liberal), D (Fascist), E (Hitler)\nHouse rules:\n"
    )
    assert result.stdout.endswith("""\
Round 1: A nominates C.
  Elected 5-0. Ja: A, B, C, D, E. Nein: nobody.
  The President draws three [FFL] and claims FFF.
  The Chancellor gets two [FL].
  A Fascist policy is enacted.
  The President executes E.
The Liberals win: Hitler is executed. Policies: 0 Liberal, 4 Fascist.

""")


def test_json_gives_a_line_per_game_and_exits_1_if_any_is_invalid(tmp_path):
    save_game(short_game(), tmp_path / "short.json")
    save_game(position(), tmp_path / "begun.json")
    (tmp_path / "empty.json").touch()
    (tmp_path / "bare").mkdir()
    files = [
        tmp_path / name for name in ("missing", "bare", "empty.json", "begun.json", "short.json")
    ]
    result = replay("--json", *files)
    *unread, begun, short = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert [(line["id"], line["status"]) for line in unread] == [
        (str(f), "invalid") for f in files[:3]
    ]
    assert all(line["error"] for line in unread)
    assert (begun["status"], begun["winner"], begun["error"]) == ("unfinished", None, None)
    assert short == {
        "id": "short",
        "status": "finished",
        "winner": "liberal",
        "reason": "hitler_executed",
        "liberal_policies": 0,
        "fascist_policies": 4,
        "error": None,
    }


def test_a_dash_reads_standard_input(tmp_path):
    save_game(position(), tmp_path / "begun.json")
    result = replay("-", input=(tmp_path / "begun.json").read_bytes())
    assert result.exit_code == 0
    assert "The game is unfinished." in result.stdout


def test_text_from_a_file_stays_text(tmp_path):
    names = ["[bold]A[/red]", "\x1b[2J", "x\nRound 9", "\u202eC", "می\u200cرود"]
    save_game(short_game(), tmp_path / "short.json", names=names)
    told = replay(tmp_path / "short.json").stdout
    assert "Ja: [bold]A[/red], \\x1b[2J, x\\nRound 9, \\u202eC, می\u200cرود." in told


def test_a_console_that_cannot_show_a_name_gets_it_escaped(tmp_path):
    save_game(short_game(), tmp_path / "short.json", names="李éCDE")
    command = "from secret_hitler.cli.main import app; app()"
    result = subprocess.run(
        [sys.executable, "-c", command, "replay", tmp_path / "short.json"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert "Ja: \\u674e, é, C".encode("cp1252") in result.stdout
