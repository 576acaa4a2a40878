"""Plays that a person would call stupid, and a few matches to show the strength holds."""

from functools import partial
from random import Random
from statistics import mean

import pytest

from secret_hitler import (
    AnswerVeto,
    CallSpecialElection,
    Claim,
    Discard,
    Enact,
    Execute,
    Investigate,
    Nominate,
    ProposeVeto,
    Rules,
    Sighting,
    Vote,
)
from secret_hitler.bots import ExpertBot, run_arena
from secret_hitler.deduction.contradictions import in_conflict
from secret_hitler.engine.game import history_of
from tests import kit
from tests.bots.scenes import choices, played, session, story

JA, NEIN = {Vote(True)}, {Vote(False)}


@pytest.fixture(scope="module")
def games():
    return [history_of(played(seed, ExpertBot, "normal").game) for seed in range(36)]


def caught_by_seat_0():
    """Seat 0 has found seat 5 to be a Fascist, and said so. Seat 1 is to nominate."""
    game = kit.position(fascist_policies=1, deck="FFF")
    session(game, 3, claims="FFF FF")
    kit.act(game, Investigate(5))
    game.play(0, Claim(1, "investigation", ("fascist",)))
    return game


def test_a_liberal_votes_down_a_fascist_that_it_caught():
    game = caught_by_seat_0()
    kit.nominate(game, 5)
    assert choices(game, 0) == NEIN


def test_a_liberal_nominates_nobody_who_stands_accused():
    assert Nominate(5) not in choices(caught_by_seat_0(), tries=20)


def test_the_first_government_gets_its_chance_from_everyone():
    game = kit.position()
    kit.nominate(game, 3)
    assert all(choices(game, seat) == JA for seat in range(7))


def test_a_liberal_takes_a_doubtful_government_over_chaos_that_would_lose():
    game = kit.position(fascist_policies=5, tracker=2, president=2)
    kit.nominate(game, 0)
    assert choices(game, 0) == JA


def test_a_liberal_shoots_the_chancellor_who_refused_its_liberal_tile():
    rules = Rules.official(7).but(hitler_zone=6)
    game = kit.position(rules=rules, roles="LFLLLFH", fascist_policies=3, deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    assert choices(game) == {Execute(1)}


def test_a_liberal_does_not_nominate_its_rival_in_a_conflict():
    game = kit.position(roles="FLLLLFH", deck="FFF FFL", president=0)
    session(game, 2, claims="FFL FF")
    session(game, 4, claims="FFL FL")
    assert Nominate(0) not in choices(game, tries=20)


def test_nobody_votes_down_their_own_early_government(games):
    rounds = [row for history in games for row in history.rounds()[:3]]
    assert sum(not row.ballots[row.chancellor] for row in rounds) < 0.05 * len(rounds)


def test_fascists_do_not_give_themselves_away_with_early_neins(games):
    ballots = {"liberal": [], "fascist": [], "hitler": []}
    for history in games:
        for row in history.rounds()[:3]:
            for role, ja in zip(history.dealt.roles, row.ballots, strict=True):
                ballots[role].append(ja)
    assert mean(ballots["fascist"]) > mean(ballots["liberal"]) - 0.08


def test_a_fascist_does_not_hand_over_the_fourth_liberal_policy():
    game = kit.position(roles="LFLLLFH", liberal_policies=3, deck="FFL")
    kit.elect(game, 1)
    kit.act(game, Discard("fascist"))
    assert choices(game) == {Enact("fascist")}


def test_hitler_does_not_frame_a_trusted_chancellor_before_the_gun_is_spent():
    game = kit.position(roles="LHLLLFF", fascist_policies=1, deck="FFF FFF")
    session(game, 3, claims="FFF FF")
    kit.act(game, Investigate(2))
    game.play(0, Claim(1, "investigation", ("liberal",)))
    session(game, 2)
    assert {story(game, 1, "president_hand", seed=s) for s in range(8)} == {kit.tiles("FFF")}


def test_a_fascist_given_an_early_choice_goes_either_way(games):
    policies = {
        row.policy
        for history in games
        for row in history.rounds()[:3]
        if [history.dealt.roles[s] for s in (row.president, row.chancellor)]
        == ["liberal", "fascist"]
        and Sighting(row.number, "chancellor_hand", kit.tiles("FL"))
        in history.sightings(row.president)
    }
    assert policies == {"liberal", "fascist"}


@pytest.mark.parametrize("role", ["F", "H"])
def test_a_fascist_takes_the_winning_tile_and_denies_the_losing_one(role):
    roles = "L" + role + "LLLF" + ("H" if role == "F" else "F")
    for board in ({"fascist_policies": 5}, {"liberal_policies": 4}):
        rules = Rules.official(7).but(hitler_zone=6)
        game = kit.position(rules=rules, roles=roles, deck="FFL", **board)
        kit.elect(game, 1)
        kit.act(game, Discard("fascist"))
        assert choices(game) == {Enact("fascist")}


def test_a_fascist_nominates_hitler_in_the_zone_and_the_team_votes_ja():
    game = kit.position(fascist_policies=3, president=4, tracker=2)
    assert choices(game) == {Nominate(6)}
    kit.nominate(game, 6)
    assert all(choices(game, seat) == JA for seat in (4, 5, 6))


def test_a_fascist_shoots_a_liberal():
    game = kit.position(fascist_policies=3, president=4, deck="FFF")
    session(game, 0, claims="FFF FF")
    assert choices(game, tries=20) <= {Execute(seat) for seat in range(4)}


def test_a_liberal_hands_the_special_election_to_no_suspect():
    game = kit.position(roles="LFLLLFH", fascist_policies=2, deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    assert CallSpecialElection(1) not in choices(game, tries=20)


@pytest.mark.parametrize(
    ("roles", "deck", "agrees"),
    [("LLLLFFH", "FFF", True), ("LFLLLFH", "LLL", False), ("FLLLLFH", "FFF", False)],
)
def test_the_veto_goes_the_way_of_the_presidents_team(roles, deck, agrees):
    game = kit.position(roles=roles, liberal_policies=3, fascist_policies=5, deck=deck)
    kit.elect(game, 1)
    kit.act(game, Discard(kit.tiles(deck)[0]))
    if roles[1] == "L":
        assert choices(game) == {ProposeVeto()}
    kit.act(game, ProposeVeto())
    assert choices(game) == {AnswerVeto(agrees)}


def test_a_liberal_does_not_refuse_a_veto_to_a_chancellor_who_would_then_win():
    game = kit.position(roles="LFLLLFH", fascist_policies=5, deck="FFL")
    kit.elect(game, 1)
    kit.act(game, Discard("fascist"))
    kit.act(game, ProposeVeto())
    assert choices(game) == {AnswerVeto(True)}


def test_a_fascist_covers_for_a_teammate():
    game = kit.position(roles="FFLLLLH", fascist_policies=1, deck="FFL")
    session(game, 1, enact="F")
    kit.act(game, Investigate(6))
    for seed in range(8):
        assert story(game, 0, "president_hand", seed=seed) == kit.tiles("FFF")
        assert story(game, 0, "investigation", seed=seed) == ("liberal",)


def test_hitler_passes_a_liberal_presidents_test():
    game = kit.position(deck="FFL")
    kit.elect(game, 6)
    kit.act(game, Discard("fascist"))
    view, actions = game.view(6), game.legal_actions(6)
    enacted = [ExpertBot(Random(seed)).act(view, actions) for seed in range(20)]
    assert enacted.count(Enact("liberal")) >= 15


def test_liberals_tell_the_truth_and_no_claim_contradicts_its_policy(games):
    for history in games:
        for seat, role in enumerate(history.dealt.roles):
            for seen in history.sightings(seat):
                row = history.rounds()[seen.round - 1]
                if seen.about == "chancellor_hand":
                    said = row.chancellor_claim if seat == row.chancellor else None
                else:
                    said = (
                        row.president_claim if seen.about == "president_hand" else row.power_claim
                    )
                assert role != "liberal" or said in (None, seen.saw)
                assert not (said and row.policy and "hand" in seen.about) or row.policy in said


def test_conflicts_are_seldom_between_teammates(games):
    fascists_in_it = [
        sum(history.dealt.roles[seat] != "liberal" for seat in (row.president, row.chancellor))
        for history in games
        for row in history.rounds()
        if in_conflict(row)
    ]
    assert fascists_in_it.count(1) > 5 * fascists_in_it.count(2)


def test_every_ending_occurs_among_experts(games):
    assert len({history.state.outcome.reason for history in games}) == 4


def test_experts_beat_selfish_bots_from_either_side():
    """A quick look: benchmarks/strength.py measures it."""
    match = partial(run_arena, rules=Rules.official(7).but(silent=True))  # selfish bots are deaf
    assert match(liberals="expert", fascists="selfish", games=16).liberals.rate > 0.68
    assert match(liberals="selfish", fascists="expert", games=32).fascists.rate > 0.85
