import copy
import pickle
from random import Random

import pytest

from secret_hitler import (
    Claim,
    Discard,
    Enact,
    Game,
    IllegalAction,
    Investigate,
    MalformedAction,
    Nominate,
    Peek,
    Vote,
    events,
)
from tests.kit import (
    act,
    broken_rule,
    elect,
    every_count,
    govern,
    position,
    random_game,
    random_moves,
    reject,
    tiles,
    truth,
    veto,
)


@every_count
@pytest.mark.parametrize("story", ["FFF", "FFL", "FLL", "LLL"])
def test_anyone_may_lie_and_no_claim_is_checked_against_the_truth(players, story):
    game = position(players, deck="LLL")
    govern(game, chancellor=2)
    game.play(0, Claim(1, "president_hand", tiles(story)))
    game.play(2, Claim(1, "chancellor_hand", tiles(story[1:])))
    row = game.view(None).rounds[0]
    assert (row.president_claim, row.chancellor_claim) == (tiles(story), tiles(story[1:]))


@every_count
def test_the_software_never_makes_a_claim(players):
    game = Game(players, seed=1)
    for _ in random_moves(game, Random(1), optional=0):
        pass
    assert not any(isinstance(event, events.Claimed) for event in game.events(None))


@every_count
def test_a_hand_can_be_claimed_once_the_result_is_public(players):
    game = position(players)
    claim = Claim(1, "president_hand", tiles("FFF"))
    elect(game, chancellor=2)
    act(game, Discard("fascist"))
    assert broken_rule(game, 0, claim) == "government_silent"
    act(game, Enact("fascist"))
    assert claim in game.optional_actions(0)


def test_a_vetoed_hand_can_be_claimed():
    game = position(fascist_policies=5)
    elect(game, chancellor=2)
    veto(game)
    assert (len(game.optional_actions(0)), len(game.optional_actions(2))) == (4, 3)


@pytest.mark.parametrize(
    ("players", "enacted", "power", "claim"),
    [
        (7, 1, Investigate(1), Claim(1, "investigation", tiles("F"))),
        (5, 2, Peek(), Claim(1, "peek", tiles("LFL"))),
    ],
)
def test_an_investigation_or_peek_can_be_claimed_once_it_is_made(players, enacted, power, claim):
    game = position(players, fascist_policies=enacted)
    govern(game)
    assert broken_rule(game, 0, claim) == "claim_not_open"
    act(game, power)
    game.play(0, claim)
    assert game.view(None).rounds[0].power_claim == claim.saw


@every_count
def test_claims_may_come_late_and_never_hold_up_play(players):
    game = position(players, deck="LLL")
    govern(game, chancellor=2)
    assert game.pending == (1,)
    reject(game)
    game.play(0, Claim(1, "president_hand", tiles("LLL")))
    assert game.view(None).rounds[0].president_claim == tiles("LLL")
    assert game.pending == (2,)


def test_a_claim_is_made_once_and_only_by_the_witness():
    game = position()
    govern(game, chancellor=2)
    claim = Claim(1, "president_hand", tiles("FFF"))
    assert broken_rule(game, 2, claim) == "claim_not_open"
    game.play(0, claim)
    assert broken_rule(game, 0, claim) == "claim_not_open"


@every_count
def test_liberals_win_at_five_liberal_policies(players):
    game = position(players, liberal_policies=3, deck="LFF LFF")
    govern(game, policy="liberal")
    assert game.outcome is None
    govern(game, policy="liberal")
    assert (game.outcome.winner, game.outcome.reason) == ("liberal", "liberal_policies")


@every_count
def test_fascists_win_at_six_fascist_policies(players):
    game = position(players, fascist_policies=5)
    govern(game)
    assert (game.outcome.winner, game.outcome.reason) == ("fascist", "fascist_policies")


@every_count
def test_all_roles_are_shown_at_the_end_and_nothing_more_is_played(players):
    game = random_game(0, players)
    assert game.view(None).outcome.roles == tuple(game.view(s).role for s in range(players))
    assert game.pending == game.legal_actions(0) == game.optional_actions(0) == ()
    assert broken_rule(game, 0, Vote(True)) == "game_over"


@pytest.mark.parametrize(
    ("seat", "action"),
    [
        (-1, Nominate(1)),
        (7, Nominate(1)),
        ("0", Nominate(1)),
        (0, Nominate(7)),
        (0, Nominate(-1)),
        (0, Nominate("1")),
        (0, "nominate"),
        (0, None),
        (0, Discard("green")),
        (0, Claim(1, "president_hand", tiles("FF"))),
        (0, Claim(1, "president_hand", tiles("LFF"))),
        (0, Claim(1, "weather", tiles("F"))),
    ],
)
def test_what_is_never_an_action_is_malformed_and_not_illegal(seat, action):
    with pytest.raises(MalformedAction):
        position().play(seat, action)


@pytest.mark.parametrize("ask", [Game.view, Game.events, Game.legal_actions, Game.optional_actions])
def test_a_negative_seat_is_not_another_players_seat(ask):
    with pytest.raises(MalformedAction):
        ask(position(), -1)


def test_a_refusal_says_its_rule_in_words_and_survives_a_trip_between_processes():
    with pytest.raises(IllegalAction, match="never picks their own seat") as refused:
        position().play(0, Nominate(0))
    assert pickle.loads(pickle.dumps(refused.value)).rule == "target_self"


def test_a_copied_game_has_the_same_luck_and_its_own_future():
    games = [Game(7, seed=3)]
    games += [copy.deepcopy(games[0]), pickle.loads(pickle.dumps(games[0])), Game(7, seed=3)]
    for game in games:
        assert game.view(None).round == 1
        list(random_moves(game, Random(0)))
    assert len({truth(game) for game in games}) == 1
