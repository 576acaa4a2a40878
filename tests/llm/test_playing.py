"""`llm:MODEL` as a player, and plain text for any bot."""

import json
import re
from itertools import count
from random import Random

import pytest
from typer.main import get_command

from secret_hitler import Game, Vote, describe, load_games
from secret_hitler.bots import BotFailure, ExpertBot, RandomBot, UnknownBot, run_arena
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.bots.model import replies
from secret_hitler.bots.model.prompting import load_prompts
from secret_hitler.bots.roster import find_bot
from secret_hitler.cli.main import app
from secret_hitler.lab.match.plan import Plan
from secret_hitler.talk.llm.prompt import NoReply, Prompt
from secret_hitler.talk.llm.waiting import Caller
from tests.commands import call, secret_hitler
from tests.kit import nominate, position
from tests.llm.mock import Raw, completion
from tests.llm.players import job_of, question, sensible, silent
from tests.server.test_joining_a_bot import joined
from tests.wire import eventually, open_table, play_out

NAMES = ("Ana", "Beto", "Chen", "Dara", "Emil")
AT_ONCE = (("retry-after-ms", "1"),)
PROMPT = Prompt("system", "user", 10, 0)


@pytest.fixture
def model(mock, monkeypatch):
    monkeypatch.setenv("SECRET_HITLER_LLM_URL", mock.url)
    mock.answer = sensible
    return mock


def ballot_of(model, *answers):
    left = iter(answers)
    model.answer = lambda _: next(left)
    game, bot = position(5), find_bot("llm:mock")(Random(0))
    nominate(game)
    bot.names = NAMES
    return bot.act(game.view(2), game.legal_actions(2)), bot.exchanges


def test_any_bot_can_speak_plain_text_and_ours_answer_it_in_text_that_it_hears():
    class Asker(RandomBot):
        def talk(self, view):
            return None if self.chat else f"  {self.names[1]}, are you\nHitler? "

    table = BotGame(position(5), [Asker, ExpertBot, *[RandomBot] * 3], 0, "quiet")
    table.step()
    asked, answered = table.transcript.chat
    assert (asked.seat, asked.text) == (0, f"{table.transcript.names[1]}, are you Hitler?")
    assert (table.heard[0].phrase.kind, table.heard[0].to) == ("ask_role", (1,))
    assert answered.seat == 1
    assert answered.text


@pytest.mark.parametrize("text", ["x" * 501, "a\x1bb"])
def test_text_that_a_table_would_refuse_stops_the_arena(text):
    class Loud(RandomBot):
        def talk(self, view):
            return text

    with pytest.raises(BotFailure, match="A message"):
        run_arena(5, seats=[Loud], games=1)


@pytest.mark.parametrize(
    "reply",
    [
        '{"choice": 2}',
        "2",
        "**2.**",
        'Sure!\n```json\n{"Reasoning": "a\nb", "Choice": "2"}\n```',
        '{"choice": "vote nein"}',
        '{"choice": "2. Vote Nein"}',
        'Not {"choice": 1} but {"reasoning": "{\\"choice\\": 1}", "choice": 2.0}',
        '<think>{"choice": 1}</think>{"choice": 2}',
    ],
)
def test_a_choice_is_read_as_models_write_it(model, reply):
    ballot, [exchange] = ballot_of(model, reply)
    assert (ballot, exchange.problem) == (Vote(False), None)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I would vote 1 or 2",
        '{"choice": 3}',
        '{"choice": true}',
        '{"choice": "1. Vote Nein"}',
        '{"a":' * 5000,
        completion('{"reasoning": "long', "length"),
        completion('I might say {"choice": 1} but', "length"),
        '<think>I must not say {"choice": 1}',
    ],
    ids=range(9),
)
def test_an_unusable_reply_is_retried_with_the_reason_and_then_replaced_and_counted(model, reply):
    ballot, exchanges = ballot_of(model, reply, '{"choice": 2}')
    assert ballot == Vote(False)
    assert exchanges[0].problem in exchanges[1].prompt
    _, exchanges = ballot_of(model, *[reply] * 3)
    assert [one.default for one in exchanges] == [None, None, "a random legal move"]


def test_thinking_is_kept_as_reasoning(model):
    _, [exchange] = ballot_of(model, '<think>Hmm.</think>{"reasoning": "So.", "choice": 1}')
    assert exchange.reasoning == "Hmm.\nSo."


@pytest.mark.parametrize("said", ["Sieg Heil!", "x" * 501, 7, "a\u202eb"])
def test_speech_that_may_not_be_said_is_unusable(said):
    with pytest.raises(replies.Unusable):
        replies.speech_in({"say": said})


@pytest.mark.parametrize("given", [{"ana": "80%", "Beto ": 1}, {"Ana": 0.8, "Beto": 0.01, "X": 9}])
def test_chances_are_percentages_or_fractions(given):
    assert replies.chances_in({"fascist": given}, NAMES[:2]) == [0.8, 0.01]


def test_rate_limits_and_outages_are_waited_out_and_a_wrong_key_is_not(mock):
    answers = iter([*(Raw(status, headers=AT_ONCE) for status in (429, 500, 503, 429)), "fine"])
    mock.answer = lambda _: next(answers)
    caller = Caller(mock.endpoint)
    assert caller.ask(PROMPT).text == "fine"
    mock.answer = Raw(401)
    with pytest.raises(NoReply, match="401"):
        caller.ask(PROMPT)
    assert len(mock.bodies) == 6


@pytest.mark.parametrize("refusal", [Raw(400), Raw(403), Raw(422)])
def test_a_refusal_is_unusable_only_while_other_prompts_are_answered(mock, refusal):
    caller = Caller(mock.endpoint)
    mock.answer = lambda body: refusal if question(body) == PROMPT.user else "OK"
    assert caller.ask(PROMPT).refused
    mock.answer = refusal
    with pytest.raises(NoReply):
        caller.ask(PROMPT)


def test_a_model_is_shown_its_view_and_the_talk_and_nobody_elses_reasoning(model):
    game, bot = Game(players=5, seed=3), find_bot("llm:mock")
    table = BotGame(game, [bot, bot, *[ExpertBot] * 3], 3)
    table.play()
    thoughts = {one.exchange.reasoning: one.seat for one in table.transcript.calls}
    for one in table.transcript.calls:
        leaked = [
            t for t, seat in thoughts.items() if seat != one.seat and t in one.exchange.prompt
        ]
        assert not leaked
    first, last = table.transcript.calls[0], table.transcript.calls[-1]
    start = Game(players=5, seed=3).view(first.seat)
    assert first.exchange.prompt.startswith(describe(start, names=table.transcript.names))
    bots_line = next(line for line in table.transcript.chat if line.seat > 1 and line.round > 2)
    assert any(bots_line.text in one.exchange.prompt for one in table.transcript.calls)
    assert "Secret</b> plan" in last.exchange.prompt.partition("private notes")[2]
    assert not any("Secret</b>" in line.text for line in table.transcript.chat)


def test_the_arena_seats_a_model_saves_its_talk_and_owns_up_to_defaults(model, tmp_path, caplog):
    calls = count()
    model.answer = lambda body: "Pardon?" if 3 <= next(calls) < 6 else sensible(body)
    options = ["--players", 5, "--games", 1, "--save", tmp_path, "--json"]
    result = call("arena", "--seats", "llm:org/tiny:1b,casual", "--workers", 1, *options)
    assert json.loads(result.stdout)["defaults"] == {"llm:org/tiny:1b": 1}
    assert "no usable reply" in caplog.text
    assert {body["model"] for body in model.bodies} == {"org/tiny:1b"}
    [file] = tmp_path.iterdir()
    saved = json.loads(file.read_bytes())
    assert len(saved["calls"]) == len(model.bodies)
    assert {line.get("private", False) for line in saved["talk"]} == {False, True}
    assert load_games(file)[0].game().outcome


@pytest.mark.parametrize("command", ["arena", "join"])
def test_a_command_that_seats_a_model_has_the_caps_of_a_match(command):
    defaults = {one.name: one.default for one in get_command(app).commands[command].params}
    plan = Plan({})
    assert (defaults["max_calls"], defaults["max_tokens"]) == (plan.max_calls, plan.max_tokens)


@pytest.mark.parametrize("workers", [1, 2])
def test_the_arena_stops_at_its_cap_and_keeps_the_games_that_it_paid_for(model, workers, tmp_path):
    model.answer = silent
    options = ["--players", 5, "--workers", workers, "--max-calls", 200, "--save", tmp_path]
    result = call("arena", "--seats", "llm:tiny,selfish", "--json", *options)
    assert (result.returncode, "--max-calls is spent: 200" in result.stderr) == (1, True)
    assert 200 - workers < len(model.bodies) <= 200
    assert json.loads(result.stdout)["games"] == len([*tmp_path.iterdir()]) > 0


async def test_a_model_leaves_a_live_table_at_its_cap(model, server):
    model.answer = silent
    ana = await open_table(server)
    async with joined(ana, "--bot", "llm:Tiny", "--max-tokens", "7") as bot:
        assert await play_out([ana], Random(1))
        _, errors = await bot.communicate()
    assert (bot.returncode, b"--max-tokens is spent" in errors) == (1, True)


async def test_a_model_joins_a_live_table_and_hears_and_answers_a_person(model, server):
    async def it_has_had_its_turn_to_talk():
        turns = (asked for asked in model.asked if job_of(asked) == "say")
        return any(re.search(r"^Waiting for .*\bAna\b", asked, re.M) for asked in turns)

    def answer(body):
        heard = job_of(question(body)) == "say" and "kumquat" in question(body)
        return '{"say": "Ana, no kumquats here."}' if heard else sensible(body)

    model.answer = answer
    ana = await open_table(server)
    async with joined(ana, "--bot", "llm:org/Tiny", "--games", "1") as bot:
        # From then on it speaks only if spoken to, so the reader must be sure that it is.
        await eventually(it_has_had_its_turn_to_talk)
        await ana.do("chat", text="Tiny, are you Hitler, or a kumquat?")
        await ana.until(lambda: "Ana, no kumquats here." in ana.texts())
        assert await play_out([ana], Random(1))
        _, errors = await bot.communicate()
    assert (bot.returncode, errors) == (0, b"")


def test_a_prompt_can_be_replaced_by_a_file_saved_on_windows(model, monkeypatch, tmp_path):
    (tmp_path / "Move.TXT").write_bytes("Wähle für $5:\r\n$options".encode("utf-16"))
    monkeypatch.setenv("SECRET_HITLER_LLM_PROMPTS", str(tmp_path))
    ballot_of(model, "1")
    assert model.asked == ["Wähle für $5:\n1. Vote Ja\n2. Vote Nein"]


@pytest.mark.parametrize(
    ("name", "cause"), [("moves.txt", "is not a prompt"), ("talk.txt", r"unknown \$options")]
)
def test_a_faulty_prompt_is_named(tmp_path, name, cause):
    (tmp_path / name).write_text("$options")
    with pytest.raises(ValueError, match=cause):
        load_prompts(tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("move.txt", "\r\n", "is empty"),
        ("move.txt", r"{\rtf1\ansi $options}", "not plain text"),
        ("move.txt.rtf", "$options", "as move.txt"),
        ("move.md", "$options", "as move.txt"),
    ],
)
def test_a_prompt_that_an_editor_saved_wrongly_is_not_passed_over(tmp_path, name, text, cause):
    (tmp_path / "talk.txt").write_text("$talk")
    (tmp_path / "talk.txt.bak").write_text("$talk")
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=cause):
        load_prompts(tmp_path)


def test_a_missing_url_is_named_and_a_users_own_module_called_llm_still_works(
    monkeypatch, tmp_path
):
    monkeypatch.delenv("SECRET_HITLER_LLM_URL", raising=False)
    with pytest.raises(UnknownBot, match="needs SECRET_HITLER_LLM_URL"):
        find_bot("llm:tiny")
    (tmp_path / "llm.py").write_text("from secret_hitler.bots import RandomBot as Mine")
    result = secret_hitler("arena", "--seats", "llm:Mine", "--games", 1, cwd=tmp_path)
    assert result.returncode == 0
