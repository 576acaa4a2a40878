import pytest

from secret_hitler import AnswerVeto, Discard, Enact, Peek, ProposeVeto, Rules, events
from tests.kit import (
    act,
    broken_rule,
    elect,
    every_count,
    govern,
    legislate,
    position,
    reject,
    targets,
    tiles,
    truth,
    veto,
)


@every_count
def test_the_president_draws_three_and_discards_one(players):
    game = position(players, deck="LFF")
    elect(game, chancellor=2)
    assert (game.view(0).hand, game.view(2).hand) == (tiles("FFL"), None)
    assert game.legal_actions(0) == (Discard("fascist"), Discard("liberal"))
    act(game, Discard("liberal"))
    assert (game.view(None).draw_pile, game.view(None).discard_pile) == (14, 1)


@every_count
def test_the_chancellor_gets_both_others_at_once_and_enacts_one(players):
    game = position(players, deck="LFF")
    elect(game, chancellor=2)
    act(game, Discard("fascist"))
    assert (game.view(0).hand, game.view(2).hand) == (None, tiles("FL"))
    game.play(2, Enact("liberal"))
    view = game.view(None)
    assert (view.liberal_policies, view.fascist_policies, view.discard_pile) == (1, 0, 2)


def test_only_a_tile_in_the_hand_can_be_discarded_or_enacted():
    game = position(deck="FFF")
    elect(game, chancellor=2)
    assert broken_rule(game, 0, Discard("liberal")) == "tile_not_held"
    act(game, Discard("fascist"))
    assert broken_rule(game, 2, Enact("liberal")) == "tile_not_held"
    assert broken_rule(game, 0, Enact("liberal")) == "not_your_turn"


@every_count
def test_the_government_may_not_communicate_until_legislation_is_over(players):
    game = position(players, deck="LLL FFL")
    govern(game, chancellor=1)
    claim = game.optional_actions(1)[0]
    elect(game, chancellor=2)
    assert broken_rule(game, 1, claim) == "government_silent"
    act(game, Discard("fascist"))
    assert game.optional_actions(1) == ()
    assert game.optional_actions(0)
    act(game, Enact("liberal"))
    assert claim in game.optional_actions(1)


@every_count
def test_discards_are_never_shown(players):
    games = [position(players, deck=deck) for deck in ("FFF", "LFL")]
    for game in games:
        govern(game, chancellor=2, policy="fascist")
    for seat in (None, 1, *range(3, players)):
        assert games[0].view(seat) == games[1].view(seat)
        assert games[0].events(seat) == games[1].events(seat)


@every_count
@pytest.mark.parametrize(("pile", "left"), [(3, 16), (4, 16), (5, 16), (6, 3)])
def test_legislation_that_leaves_fewer_than_three_tiles_shuffles_at_once(players, pile, left):
    game = position(players, draw_pile=pile)
    govern(game)
    assert (game.view(None).draw_pile, game.view(None).discard_pile) == (left, 16 - left)


@every_count
@pytest.mark.parametrize(("pile", "left"), [(3, 16), (4, 3)])
def test_chaos_that_leaves_fewer_than_three_tiles_shuffles_at_once(players, pile, left):
    game = position(players, tracker=2, draw_pile=pile)
    reject(game)
    assert game.view(None).draw_pile == left


def test_counted_tiles_cannot_be_had_by_forcing_chaos():
    game = position(deck="FFF LL", draw_pile=5, shuffle="F")
    govern(game)
    for _ in range(3):
        reject(game)
    assert (game.view(None).liberal_policies, game.view(None).fascist_policies) == (0, 2)


@pytest.mark.parametrize("players", [5, 6])
def test_the_shuffle_comes_before_any_power_so_a_peek_shows_three(players):
    game = position(players, fascist_policies=2, draw_pile=4, shuffle="LFL")
    govern(game)
    act(game, Peek())
    assert game.view(0).sightings[-1].saw == tiles("LFL")


@every_count
def test_the_veto_is_locked_before_the_fifth_fascist_policy(players):
    game = position(players, fascist_policies=4)
    elect(game, chancellor=2)
    act(game, Discard("fascist"))
    assert broken_rule(game, 2, ProposeVeto()) == "veto_locked"


@every_count
def test_an_agreed_veto_discards_both_tiles_and_advances_the_tracker(players):
    game = position(players, fascist_policies=5, tracker=1)
    elect(game)
    veto(game)
    view = game.view(None)
    assert (view.fascist_policies, view.discard_pile, view.tracker) == (5, 3, 2)
    assert (view.phase, view.president) == ("nomination", 1)


def test_the_chancellor_asks_for_the_veto_and_the_president_answers():
    game = position(fascist_policies=5)
    elect(game, chancellor=2)
    assert broken_rule(game, 2, ProposeVeto()) == "wrong_phase"
    act(game, Discard("fascist"))
    assert broken_rule(game, 0, ProposeVeto()) == "not_your_turn"
    assert broken_rule(game, 0, AnswerVeto(True)) == "wrong_phase"
    act(game, ProposeVeto())
    assert broken_rule(game, 2, AnswerVeto(True)) == "not_your_turn"


@every_count
def test_a_veto_with_the_tracker_at_two_brings_chaos(players):
    game = position(players, fascist_policies=5, tracker=2, deck="FFF LFF")
    elect(game, chancellor=3)
    veto(game)
    assert (game.view(None).liberal_policies, game.view(None).tracker) == (1, 0)


@every_count
def test_after_a_refused_veto_the_chancellor_picks_a_tile_and_cannot_ask_again(players):
    game = position(players, fascist_policies=5, deck="FFL")
    elect(game, chancellor=2)
    veto(game, agree=False)
    assert game.legal_actions(2) == (Enact("fascist"), Enact("liberal"))
    assert broken_rule(game, 2, ProposeVeto()) == "veto_refused"


def test_a_refused_veto_does_not_bind_the_next_government():
    game = position(fascist_policies=5, deck="FFL")
    elect(game)
    veto(game, agree=False)
    act(game, Enact("liberal"))
    elect(game)
    veto(game)
    assert [row.veto for row in game.view(None).rounds] == ["refused", "agreed", None]


@every_count
def test_the_veto_is_unlocked_even_if_the_fifth_policy_came_by_chaos(players):
    game = position(players, fascist_policies=4, tracker=2)
    reject(game)
    elect(game, chancellor=2)
    act(game, Discard("fascist"))
    assert ProposeVeto() in game.legal_actions(2)


@every_count
@pytest.mark.parametrize("tracker", [0, 1, 2])
def test_a_government_that_vetoed_is_term_limited_unless_chaos_follows(players, tracker):
    game = position(players, fascist_policies=5, tracker=tracker, deck="FFF L")
    elect(game, chancellor=3)
    veto(game)
    assert (3 in targets(game)) == (tracker == 2)
    assert (0 in targets(game)) == (tracker == 2 or players == 5)


def test_a_veto_that_leaves_fewer_than_three_tiles_shuffles_at_once():
    game = position(fascist_policies=5, draw_pile=5)
    elect(game)
    veto(game)
    assert (game.view(None).draw_pile, game.view(None).rounds[0].shuffle) == (12, "after")


@every_count
@pytest.mark.parametrize("pile", [3, 4, 5])
def test_a_veto_that_brings_a_shuffle_and_chaos_shuffles_first_and_starts_one_round(players, pile):
    game = position(players, fascist_policies=5, tracker=2, draw_pile=pile, shuffle="L")
    elect(game)
    veto(game)
    assert game.events(None)[-4:] == [
        events.VetoAnswered(0, agreed=True),
        events.Shuffled(None),
        events.Enacted("liberal", chaos=True),
        events.RoundBegan(4, 1, special=False),
    ]
    assert sorted(truth(game).deck) == sorted(tiles("FFFFFF LLLLL"))
    assert game.view(None).rounds[2].shuffle == "before_chaos"


def test_house_rules_move_the_veto_and_hitlers_election():
    game = position(rules=Rules.official(7).but(veto_zone=0, hitler_zone=1))
    elect(game, chancellor=6)
    veto(game)
    elect(game)
    legislate(game)
    elect(game, chancellor=6)
    assert game.outcome.reason == "hitler_elected"
