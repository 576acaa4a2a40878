import subprocess
import sys
from importlib.resources import files
from random import Random

import pytest
from msgspec.structs import replace

from secret_hitler import (
    AnswerVeto,
    Claim,
    Discard,
    Enact,
    Execute,
    Game,
    Investigate,
    Nominate,
    ProposeVeto,
    Rules,
    Vote,
)
from secret_hitler.bots import ExpertBot, MasterBot, Phrase, Remark, run_arena, win_chances
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.bots.master.league import shipped_league
from secret_hitler.bots.master.policy import Style
from secret_hitler.bots.master.proofs import proven
from secret_hitler.bots.master.spots import plainly_right
from secret_hitler.deduction.steps import beliefs_after
from secret_hitler.engine.events import Claimed
from secret_hitler.engine.game import history_of
from tests import kit
from tests.bots.scenes import choices, session, story


def played(rules, seed, bot=MasterBot, pace="quiet"):
    table = BotGame(Game(rules=rules, seed=seed), [bot] * rules.players, seed, pace)
    table.play()
    return table


@pytest.mark.parametrize("players", range(5, 11))
def test_as_a_liberal_it_claims_all_that_it_sees_truly_and_buries_nothing(players):
    for seed, make in enumerate([Rules.official, Rules.rebalanced]):
        game = played(make(players), seed).game
        for view in (game.view(seat) for seat in range(players)):
            if view.role != "liberal":
                continue
            saw = {(seen.round, seen.about): seen.saw for seen in view.sightings}
            claims = [
                e for e in game.events(None) if isinstance(e, Claimed) and e.seat == view.seat
            ]
            assert all(claim.saw == saw[claim.round, claim.about] for claim in claims)
            for row in (row for row in view.rounds if row.policy):
                passed = saw.get((row.number, "chancellor_hand"), ())
                if row.president == view.seat:
                    drawn = saw[row.number, "president_hand"]
                    assert passed.count("liberal") == min(2, drawn.count("liberal"))
                    assert row.president_claim or row is view.rounds[-1]
                elif row.chancellor == view.seat:
                    assert (row.policy == "liberal") == ("liberal" in passed)


def test_the_shipped_weights_beat_casual_bots_on_both_teams():
    assert run_arena(7, liberals="master", fascists="casual", games=15, seed=1).liberals.rate > 0.65
    assert run_arena(7, liberals="casual", fascists="master", games=15, seed=1).fascists.rate > 0.65


def test_it_pays_for_cover_only_while_the_others_may_be_masters():
    def discretion(bot):
        view = played(Rules.official(7), 3, bot).game.view(None)
        beliefs = beliefs_after(view.rules, view.rounds[:6], shipped_league())
        return shipped_league().style_at(beliefs.public).discretion[0]

    assert discretion(MasterBot) == pytest.approx(Style().discretion)
    assert discretion(ExpertBot) < 0.1


def test_under_house_rules_the_expert_plays_for_it():
    rules = Rules.official(6).but(hitler_zone=2)
    master, expert = (played(rules, 3, bot, "normal") for bot in (MasterBot, ExpertBot))
    assert (master.game.events(0), master.heard) == (expert.game.events(0), expert.heard)


def test_it_argues_and_votes_as_it_said():
    table = played(Rules.official(7), 2, pace="lively")
    rounds = table.game.view(None).rounds
    last_word = {
        (remark.seat, remark.round): remark.phrase.kind.endswith("_ja")
        for remark in table.heard
        if remark.phrase.kind.endswith(("_ja", "_nein")) and remark.round <= 4
    }
    assert len(last_word) > 3
    assert all(rounds[round - 1].ballots[seat] == ja for (seat, round), ja in last_word.items())


def test_a_trusted_player_sways_its_nomination():
    game = kit.position(roles="LLLLFFH", fascist_policies=1, deck="FFF L FFL")
    session(game, 2, claims="FFF FF")
    kit.act(game, Investigate(3))
    game.play(0, Claim(1, "investigation", ("liberal",)))
    for _ in range(5):
        kit.reject(game)
    session(game, 3, claims="FFL FL")

    def picks(heard):
        bots = [MasterBot(Random(seed)) for seed in range(200)]
        for bot in bots:
            bot.heard = heard
        return sum(bot.act(game.view(0), game.legal_actions(0)) == Nominate(5) for bot in bots)

    assert picks([Remark(3, 8, Phrase("urge_nominate", 5))]) > picks([]) + 30


def test_it_plays_with_numpy_alone_and_small_weights():
    code = (
        "import sys; sys.modules.update(jax=None, scipy=None);"
        "from secret_hitler.bots import run_arena; run_arena(5, seats=['master'], games=1)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
    assert len((files("secret_hitler.bots.master") / "weights.npz").read_bytes()) < 5_000_000


def test_the_evaluator_knows_who_is_ahead_and_what_ends_the_game():
    game = kit.position(roles="LLLLFFH", deck="FFL" * 5)
    for chancellor in (2, 3, 0, 1):
        session(game, chancellor, discard="F", enact="L")
    kit.nominate(game, 2)
    assert min(win_chances(game.view(0), game.legal_actions(0)).values()) > 0.6
    assert max(win_chances(game.view(5), game.legal_actions(5)).values()) < 0.4
    for seat in game.pending:
        game.play(seat, Vote(True))
    kit.act(game, Discard("fascist"))
    chances = win_chances(game.view(2), game.legal_actions(2))
    assert chances[Enact("liberal")] == 1 > chances[Enact("fascist")]


def test_the_evaluator_gives_the_same_in_any_world_that_looks_the_same():
    def chances(roles, deck):
        game = kit.position(roles=roles, deck=deck)
        kit.nominate(game, 2)
        return win_chances(game.view(1), game.legal_actions(1))

    assert chances("LLLLFFH", "FFF") == chances("HLFFLLL", "LLL")
    assert chances("LLLLFFH", "FFF") != chances("LFLLLFH", "FFF")


def test_the_evaluator_weighs_the_stories_of_a_late_claim():
    game = kit.position(roles="FLLLLFH", deck="FFL")
    session(game, 1, discard="L")
    kit.nominate(game, 3)
    claims = [action for action in game.optional_actions(0) if isinstance(action, Claim)]
    chances = win_chances(game.view(0), claims)
    assert [*chances] == claims
    assert len({*chances.values()}) == len(claims)


@pytest.mark.parametrize(
    ("seat", "actions", "reason"),
    [
        (None, [Nominate(1)], "a player's view"),
        (0, [], "one decision's actions"),
        (0, [Vote(True)], "not this seat's legal"),
        (0, [Execute(1)], "not this seat's legal"),
        (0, [Nominate(0)], "not this seat's legal"),
        (1, [Nominate(2)], "not this seat's legal"),
        (0, [Claim(1, "peek", kit.tiles("FFF"))], "saw no peek"),
    ],
)
def test_the_evaluator_refuses_what_is_no_open_decision(seat, actions, reason):
    with pytest.raises(ValueError, match=reason):
        win_chances(kit.position().view(seat), actions)


def test_the_evaluator_refuses_rules_that_it_does_not_know():
    game = Game(rules=Rules.official(7).but(veto_zone=4), seed=1)
    with pytest.raises(ValueError, match="official and the rebalanced"):
        win_chances(game.view(game.pending[0]), game.legal_actions(game.pending[0]))


def brink(roles, liberal, fascist, deck, actions):
    """Seat 0 presides with seat 1, after some policies that the rules' own start cannot give."""
    game = kit.position(roles=roles, deck=deck)
    history = history_of(game)
    history.state = replace(history.state, liberal_policies=liberal, fascist_policies=fascist)
    kit.elect(game, 1)
    for action in actions:
        kit.act(game, action)
    return game


L, F = "liberal", "fascist"


@pytest.mark.parametrize(
    ("roles", "tracks", "deck", "before", "action", "wins"),
    [
        ("LFLLLFH", (0, 5), "FFF", [Discard(F)], Enact(F), True),
        ("LFLLLFH", (4, 0), "FFL", [Discard(F)], Enact(L), False),
        ("FLLLLFH", (4, 0), "FLL", [], Discard(F), False),
        ("LLLLFFH", (4, 0), "FLL", [], Discard(F), True),
        ("FLLLLFH", (0, 5), "FFL", [], Discard(L), True),
        ("FLLLLFH", (4, 5), "LLL", [Discard(L), ProposeVeto()], AnswerVeto(False), False),
        ("LLLLFFH", (4, 5), "LLL", [Discard(L), ProposeVeto()], AnswerVeto(False), True),
        ("FLLLLFH", (0, 5), "FFF", [Discard(F), ProposeVeto()], AnswerVeto(False), True),
        ("LLLLFFH", (0, 5), "FFF", [Discard(F), ProposeVeto()], AnswerVeto(False), False),
        ("FLLLLFH", (0, 3), "FFF", [Discard(F), Enact(F)], Execute(6), False),
    ],
)
def test_a_view_proves_the_result(roles, tracks, deck, before, action, wins):
    game = brink(roles, *tracks, deck, before)
    [seat] = game.pending
    assert proven(game.view(seat), game.legal_actions(seat))[action] == wins


def test_a_proven_result_is_exact_and_acted_on():
    met = set()
    for seed in range(80):
        game = Game(7, seed)
        for _ in kit.random_moves(game, Random(seed), optional=0):
            for seat in game.pending[:1]:
                view, actions = game.view(seat), game.legal_actions(seat)
                for action, wins in proven(view, actions).items() if len(actions) > 1 else ():
                    assert win_chances(view, actions)[action] == wins
                    chosen = choices(game, bot=MasterBot, tries=3)
                    assert chosen == {action} if wins else action not in chosen
                    met.add(wins)
    assert met == {True, False}


def test_it_votes_against_a_president_who_it_knows_has_lied():
    game = kit.position(roles="FLLLLFH", deck="FFL")
    session(game, 3, discard="L", claims="FFL FF")
    for _ in range(6):
        kit.reject(game)
    kit.nominate(game, 4)
    assert (game.view(3).president, game.view(3).tracker) == (0, 0)
    assert choices(game, 3, MasterBot, tries=30) == {Vote(False)}


def test_a_fascist_president_goes_along_with_a_teammates_story():
    game = kit.position(roles="FFLLLLH", deck="FFL")
    session(game, 1, discard="F", enact="L")
    game.play(1, Claim(1, "chancellor_hand", kit.tiles("LL")))
    told = {story(game, 0, "president_hand", MasterBot, seed) for seed in range(20)}
    assert told <= {kit.tiles("FLL"), kit.tiles("LLL")}


@pytest.mark.parametrize(("deck", "agrees"), [("FFF", True), ("FFL", False), ("FLL", False)])
def test_a_liberal_president_agrees_to_veto_only_two_fascist_tiles(deck, agrees):
    game = brink("LLLLFFH", 4, 5, deck, [Discard(F), ProposeVeto()])
    assert plainly_right(game.view(0), game.legal_actions(0)) == AnswerVeto(agrees)
