from collections import Counter

import msgspec
import numpy as np
import pytest

from secret_hitler import Game, InvalidRules, Investigate, Rules
from tests.kit import act, every_count, govern, position, tiles, truth


@pytest.mark.parametrize(
    ("players", "liberals", "fascists"),
    [(5, 3, 1), (6, 4, 1), (7, 4, 2), (8, 5, 2), (9, 5, 3), (10, 6, 3)],
)
def test_the_roles_follow_the_player_count(players, liberals, fascists):
    game = Game(players, seed=0)
    dealt = Counter(game.view(seat).role for seat in range(players))
    assert dealt == {"liberal": liberals, "fascist": fascists, "hitler": 1}


@pytest.mark.parametrize(
    ("counts", "track"),
    [
        ((5, 6), (None, None, "peek", "execution", "execution")),
        ((7, 8), (None, "investigation", "special_election", "execution", "execution")),
        ((9, 10), ("investigation", "investigation", "special_election", "execution", "execution")),
    ],
)
def test_each_fascist_policy_grants_the_power_on_its_track(counts, track):
    for players in counts:
        for enacted, power in enumerate(track):
            game = position(players, fascist_policies=enacted)
            govern(game)
            assert game.view(None).phase == (power or "nomination")


def test_the_starting_count_fixes_the_track():
    game = position(7, fascist_policies=2, dead=(2, 3))
    govern(game)
    assert game.view(None).phase == "special_election"


@every_count
def test_the_deck_is_six_liberal_and_eleven_fascist_tiles(players):
    assert Counter(truth(Game(players)).deck) == {"liberal": 6, "fascist": 11}


@every_count
def test_roles_deck_and_first_candidate_are_random(players):
    deals = [truth(Game(players, seed)) for seed in range(200)]
    assert {deal.president for deal in deals} == set(range(players))
    assert {deal.roles.index("hitler") for deal in deals} == set(range(players))
    assert len({deal.deck for deal in deals}) > 190


@every_count
def test_fascists_know_each_other_and_hitler(players):
    game = position(players)
    assert game.view(players - 2).role == "fascist"
    assert game.view(players - 2).known_roles == truth(game).roles


@pytest.mark.parametrize("players", [5, 6])
def test_hitler_knows_the_fascist_at_five_and_six_players(players):
    assert position(players).view(players - 1).known_roles[-2:] == ("fascist", "hitler")


@pytest.mark.parametrize("players", [7, 8, 9, 10])
def test_hitler_knows_nobody_at_seven_to_ten_players(players):
    assert position(players).view(players - 1).known_roles == (*[None] * (players - 1), "hitler")


@every_count
def test_liberals_and_spectators_know_nobody(players):
    game = position(players)
    assert game.view(0).known_roles == ("liberal", *[None] * (players - 1))
    assert game.view(None).known_roles == (None,) * players


def test_hitlers_party_is_fascist():
    game = position(fascist_policies=1)
    govern(game)
    act(game, Investigate(6))
    assert game.view(6).role == "hitler"
    assert game.view(0).sightings[-1].saw == tiles("F")


@pytest.mark.parametrize(
    ("players", "on_track", "in_deck"),
    [(5, 0, 11), (6, 1, 10), (7, 0, 10), (8, 0, 11), (9, 0, 10), (10, 0, 11)],
)
def test_the_rebalanced_rules_change_six_seven_and_nine_players(players, on_track, in_deck):
    state = truth(Game(rules=Rules.rebalanced(players)))
    assert (state.fascist_policies, state.deck.count("fascist")) == (on_track, in_deck)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"players": 4}, "player_count"),
        ({"players": 11}, "player_count"),
        ({"fascists": 2}, "fascist_count"),
        ({"fascists": -1}, "fascist_count"),
        ({"powers": (None,) * 4}, "track_length"),
        ({"powers": ("bribe",) * 5}, "track_length"),
        ({"liberal_tiles": 4}, "deck_too_small"),
        ({"fascist_tiles": 5, "liberal_tiles": 10}, "deck_too_small"),
        ({"liberal_tiles": 5, "fascist_tiles": 6}, "deck_too_small"),
        ({"fascist_tiles": 25}, "deck_too_large"),
        ({"liberal_start": 5}, "starting_track"),
        ({"fascist_start": 6}, "starting_track"),
        ({"hitler_zone": 7}, "threshold"),
        ({"veto_zone": -1}, "threshold"),
        ({"powers": (None, None, *["execution"] * 3)}, "too_many_executions"),
    ],
)
def test_rules_that_could_not_be_played_out_are_refused_with_the_reason(changes, problem):
    with pytest.raises(InvalidRules) as refused:
        Rules.official(5).but(**changes)
    assert refused.value.problem == problem


def test_a_track_that_could_never_be_filled_exactly_is_refused():
    with pytest.raises(TypeError, match="liberal_start"):
        Rules.official(5).but(liberal_start=1.5)


def test_a_track_may_be_given_as_a_list():
    rules = Rules.official(5)
    assert {rules.but(powers=list(rules.powers))} == {rules}


def test_a_game_needs_one_player_count():
    for arguments in ({}, {"players": 5, "rules": Rules.official(6)}):
        with pytest.raises(InvalidRules):
            Game(**arguments)


def test_numpys_integers_count_as_plain_ones():
    rules = Game(np.int64(7)).rules.but(fascist_start=np.int8(1))
    assert msgspec.json.encode(rules) == msgspec.json.encode(Rules.official(7).but(fascist_start=1))
    assert Rules.rebalanced(np.int64(6)) == Rules.rebalanced(6)


@pytest.mark.parametrize(
    ("field", "value"),
    [("players", "7"), ("fascists", True), ("hitler_knows_fascists", 1), ("powers", None)],
)
def test_a_field_of_the_wrong_type_is_named_in_a_type_error(field, value):
    with pytest.raises(TypeError, match=f"`{field}` must"):
        Rules.official(7).but(**{field: value})


def test_a_player_count_is_a_whole_number():
    with pytest.raises(TypeError, match="`players` must be a whole number"):
        Game(7.0)
