import json

import pytest
from typer.testing import CliRunner

from secret_hitler import Claim, Discard, Enact, Execute, Game, Rules, Vote
from secret_hitler.cli.main import app
from secret_hitler.engine.game import history_of
from secret_hitler.formats.holders import Holder
from secret_hitler.formats.record import Record
from secret_hitler.formats.saving import save_game
from secret_hitler.study.review.build import review
from secret_hitler.study.review.decisions import decisions_of
from secret_hitler.study.review.grades import NOISE, grade
from secret_hitler.study.review.model import Decider, Sequel, TrueRole
from tests import kit
from tests.bots.scenes import session
from tests.staging import NAMES


def grades(game, seat):
    return [grade(made) for made in decisions_of(history_of(game), seat)]


def review_of(game, seat, holders=()):
    return review(Record("id", NAMES[:7], history_of(game), None, holders=holders), seat)


def thrown_away():
    """Seat 2, a Liberal, could enact the fifth Liberal policy, and does not."""
    game = kit.position(roles="LLLLFFH", deck="FFL" * 5)
    for chancellor in (2, 3, 0, 1):
        session(game, chancellor, discard="F", enact="L")
    session(game, 2, discard="F", enact="F")
    return game


@pytest.fixture
def run_review(tmp_path):
    def run(game, *options):
        save_game(game, tmp_path / "one.json")
        return CliRunner().invoke(app, ["review", str(tmp_path / "one.json"), *options])

    return run


def test_throwing_away_a_win_is_the_costliest_move_and_says_why(run_review):
    told = review_of(thrown_away(), 2)
    worst = told.moves[told.costliest].grade
    assert (worst.round, worst.action, worst.best) == (5, Enact("fascist"), Enact("liberal"))
    assert (worst.verdict, worst.ground.kind) == ("blunder", "wins")
    printed = run_review(thrown_away(), "--seat=2").stdout
    assert "Enact a Liberal policy. It would have won the game." in printed
    assert "What followed: A Fascist policy was enacted." in printed
    assert "points" not in printed


def test_the_shot_that_kills_hitler_has_its_outcome_beside_the_grade_of_one_that_misses():
    def shot(roles):
        game = kit.position(roles=roles, deck="FFF" * 3 + "LLF")
        for chancellor in (2, 3, 4):
            session(game, chancellor, discard="F", enact="F")
            if game.view(None).phase != "nomination":
                kit.act(game, game.legal_actions(game.view(None).president)[0])
        shooter = game.view(None).president
        session(game, 1, discard="L", enact="F")
        kit.act(game, Execute(6))
        return review_of(game, shooter)

    hit, miss = shot("LLLLFFH"), shot("LLLLFHF")
    assert hit.moves[-1].grade == miss.moves[-1].grade
    assert (hit.won, hit.decider.kind, hit.decider.other) == (True, "hitler_executed", 6)
    assert hit.moves[-1].sequel == Sequel(None, (TrueRole(6, "hitler"),), ended=True)
    assert miss.moves[-1].sequel == Sequel(None, (TrueRole(6, "fascist"),), ended=False)


@pytest.mark.parametrize(
    ("draw", "discard", "kind", "seat", "luck"),
    [
        ("FFF", "F", "forced", 0, 1),
        ("FFL", "L", "president_chose", 0, 0),
        ("FFL", "F", "chancellor_chose", 4, 0),
    ],
)
def test_a_loss_with_no_mistake_opens_at_what_decided_it(draw, discard, kind, seat, luck):
    game = kit.position(roles="LLLLFFH", fascist_policies=5, deck=draw)
    session(game, 4, discard=discard, enact="F")
    told = review_of(game, 1)
    assert (told.won, told.turning_point) == (False, None)
    assert told.decider == Decider(kind, 1, seat, party="fascist", by_luck=luck, by_choice=1 - luck)


@pytest.mark.parametrize("seed", range(4))
def test_a_loser_opens_at_the_costliest_move_and_only_the_last_round_ends_the_game(seed):
    game = kit.random_game(seed, 7)
    for seat in (0, 3):
        told = review_of(game, seat)
        assert told.won or told.turning_point == told.costliest
        for move in told.moves:
            assert move.sequel.ended == (move.grade.round == told.decider.round)


def test_a_grade_does_not_depend_on_what_the_seat_could_not_know():
    def played(roles, deck):
        game = kit.position(roles=roles, deck=deck)
        session(game, 1, discard="F", enact="F", claims="FFF FF")
        kit.elect(game, 3)
        return grades(game, 2)

    assert played("LLLLFFH", "FFF LLL") == played("FHLFLLL", "FFF FFF") != []


@pytest.mark.parametrize("players", range(5, 11))
def test_any_game_is_graded_and_a_liberal_is_never_told_to_cheat(players):
    game = kit.random_game(players, players)
    for seat in range(players):
        view = game.view(seat)
        true = {Claim(one.round, one.about, one.saw) for one in view.sightings}
        for one in grades(game, seat):
            assert 0 <= one.loss <= 1
            assert (one.loss >= NOISE) == (one.verdict in ("mistake", "blunder"))
            if view.role == "liberal" and one.best != one.action:
                assert one.best != Discard("liberal")
                assert not isinstance(one.best, Claim) or one.best in true


def test_of_a_changed_ballot_the_last_counts():
    game = kit.position()
    kit.nominate(game, 2)
    game.play(1, Vote(True))
    game.play(1, Vote(False))
    assert [one.action for one in grades(game, 1)] == [Vote(False)]


def test_a_stand_in_bots_moves_are_not_the_players():
    holders = [Holder(seat, 0, NAMES[seat]) for seat in range(7)]
    holders.append(Holder(2, 1, NAMES[2], bot="expert", stand_in=True))
    assert review_of(thrown_away(), 2, tuple(holders)).moves == ()


def test_a_lie_is_believed_if_the_table_then_suspects_the_other_side_more():
    def believed(roles, first_chancellor, discard, claims):
        game = kit.position(roles=roles, deck="FFL FFL FFL")
        session(game, first_chancellor, discard="F", enact="L", claims="FFL FL")
        session(game, 3, discard="F", enact="L", claims="FFL FL")
        session(game, 4, discard=discard, enact="F", claims=claims)
        kit.nominate(game, 0)
        return [(lie.round, lie.believed) for lie in review_of(game, roles.index("F")).lies]

    assert believed("LLFLLFH", 2, "L", "FLL FF") == [(3, True)]
    assert believed("LLLLFFH", 2, "F", "FFL FF") == [(3, False)]


def test_json_has_each_decision_and_is_the_same_on_every_run(run_review):
    game = kit.random_game(3)
    first, second = (run_review(game, "--seat=1", "--json").stdout for _ in range(2))
    line = json.loads(first)
    assert first == second
    assert line["id"] == "one"
    assert [one["loss"] for one in line["decisions"]] == [one.loss for one in grades(game, 1)]
    assert {"round", "action", "best", "loss"} <= line["decisions"][0].keys()


@pytest.mark.parametrize(
    ("game", "seat", "reason"),
    [
        (Game(5, 1), 5, "no seat 5"),
        (Game(rules=Rules.official(5).but(veto_zone=1), seed=1), 0, "official or rebalanced"),
    ],
)
def test_what_cannot_be_graded_is_explained(run_review, game, seat, reason):
    result = run_review(game, f"--seat={seat}", "--json")
    assert (result.exit_code, reason in json.loads(result.stdout)["error"]) == (1, True)


def test_an_early_ja_is_not_a_best_move():
    game = kit.position()
    kit.elect(game, 2)
    assert [review_of(game, seat).best for seat in range(1, 7)] == [None] * 6
