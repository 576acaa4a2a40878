import pytest

from secret_hitler import Execute, Nominate, Vote, events
from tests.kit import (
    act,
    broken_rule,
    elect,
    every_count,
    govern,
    legislate,
    nominate,
    position,
    reject,
    targets,
    tiles,
    truth,
    vote,
)


@every_count
def test_candidacy_moves_to_the_next_living_seat_clockwise(players):
    game = position(players, dead=(0, 2), president=1)
    candidates = []
    for _ in range(players - 1):
        candidates.append(game.view(None).president)
        reject(game)
    assert candidates == [1, *range(3, players), 1]


@every_count
def test_the_candidate_nominates_another_living_player(players):
    game = position(players, dead=(2,))
    assert targets(game) == [1, *range(3, players)]
    assert broken_rule(game, 0, Nominate(0)) == "target_self"
    assert broken_rule(game, 0, Nominate(2)) == "target_dead"
    assert broken_rule(game, 1, Nominate(3)) == "not_your_turn"


@pytest.mark.parametrize("players", [6, 7, 8, 9, 10])
def test_the_last_elected_president_and_chancellor_cannot_be_nominated(players):
    game = position(players, deck="LLL")
    govern(game, chancellor=3)
    assert game.view(None).term_limited == (0, 3)
    assert {broken_rule(game, 1, Nominate(seat)) for seat in (0, 3)} == {"term_limited"}


@every_count
def test_a_rejected_government_neither_gains_nor_lifts_term_limits(players):
    game = position(players, deck="LLL")
    govern(game, chancellor=3)
    reject(game, chancellor=4)
    assert {1, 4} <= set(targets(game))
    assert 3 not in targets(game)


@every_count
def test_with_five_or_fewer_alive_only_the_chancellor_is_barred(players):
    game = position(players, deck="LLL", dead=tuple(range(4, players - 1)))
    govern(game, chancellor=3)
    assert targets(game) == [0, 2, players - 1]


def test_an_execution_that_leaves_five_frees_the_last_president_at_once():
    game = position(6, fascist_policies=3)
    govern(game, chancellor=3)
    act(game, Execute(2))
    assert targets(game) == [0, 4, 5]


def test_the_last_three_survivors_can_still_form_a_government():
    game = position(5, fascist_policies=4, dead=(3,), president=2)
    govern(game, chancellor=1)
    act(game, Execute(0))
    assert (game.pending, targets(game)) == ((4,), [2])


@every_count
def test_term_limits_never_bar_the_presidency(players):
    game = position(players, deck="LLL")
    govern(game, chancellor=1)
    elect(game, chancellor=2)
    assert (game.view(None).phase, game.pending) == ("discard", (1,))


@every_count
def test_all_living_players_vote(players):
    game = position(players, dead=(2,))
    nominate(game)
    assert game.pending == (0, 1, *range(3, players))
    assert broken_rule(game, 2, Vote(True)) == "dead"


@every_count
def test_the_ballots_are_revealed_together_by_name(players):
    game = position(players, dead=(1,))
    nominate(game)
    for seat in game.pending[:-1]:
        game.play(seat, Vote(seat == 0))
    assert game.view(None).rounds[0].ballots is None
    assert isinstance(game.events(players - 1)[-1], events.Nominated)
    act(game, Vote(True))
    assert game.view(None).rounds[0].ballots == (True, None, *[False] * (players - 3), True)


@every_count
def test_a_ballot_can_be_changed_until_the_last_is_cast(players):
    game = position(players)
    nominate(game)
    game.play(0, Vote(True))
    assert broken_rule(game, 0, Vote(True)) == "same_ballot"
    assert (game.legal_actions(0), game.optional_actions(0)) == ((), (Vote(False),))
    game.play(0, Vote(False))
    assert game.view(0).ballot is False
    vote(game, ja=0)
    assert game.view(None).rounds[0].ballots == (False,) * players
    assert broken_rule(game, 0, Vote(True)) == "wrong_phase"


def test_changing_a_ballot_does_not_close_the_vote_on_the_last_voter():
    game = position(5)
    nominate(game)
    for seat in range(4):
        game.play(seat, Vote(True))
    game.play(0, Vote(False))
    assert game.pending == (4,)


@every_count
@pytest.mark.parametrize("dead", [(), (2,)])
def test_ja_needs_a_strict_majority_of_the_living(players, dead):
    half = (players - len(dead)) // 2
    for ja in (half, half + 1):
        game = position(players, dead=dead)
        nominate(game)
        vote(game, ja)
        assert game.view(None).rounds[0].elected == (ja > half)


@every_count
def test_electing_hitler_at_three_fascist_policies_ends_the_game_before_any_draw(players):
    game = position(players, fascist_policies=3)
    elect(game, chancellor=players - 1)
    assert (game.outcome.winner, game.outcome.reason) == ("fascist", "hitler_elected")
    assert game.view(None).draw_pile == 14
    assert game.view(0).sightings == ()


@every_count
def test_electing_hitler_at_two_fascist_policies_proves_nothing(players):
    game = position(players, fascist_policies=2)
    govern(game, chancellor=players - 1)
    assert game.outcome is None
    assert game.view(None).not_hitler == ()


@every_count
def test_hitlers_election_counts_however_the_policies_got_there(players):
    game = position(players, fascist_policies=2, tracker=2)
    reject(game)
    elect(game, chancellor=players - 1)
    assert game.outcome.reason == "hitler_elected"


def test_hitler_wins_nothing_as_president_or_as_a_rejected_chancellor():
    game = position(fascist_policies=3, president=5)
    reject(game, chancellor=6)
    elect(game, chancellor=1)
    assert (game.outcome, game.pending) == (None, (6,))


@every_count
def test_anyone_else_elected_then_is_publicly_not_hitler(players):
    game = position(players, fascist_policies=3)
    reject(game, chancellor=2)
    elect(game, chancellor=players - 2)
    assert game.view(None).not_hitler == (players - 2,)


@every_count
def test_a_failed_election_advances_the_tracker(players):
    game = position(players)
    reject(game)
    assert game.view(None).tracker == 1


@every_count
def test_only_an_enacted_policy_resets_the_tracker(players):
    game = position(players, tracker=2)
    elect(game)
    assert game.view(None).tracker == 2
    legislate(game)
    assert game.view(None).tracker == 0


@every_count
def test_at_three_chaos_enacts_the_top_tile_and_resets_the_tracker(players):
    game = position(players, tracker=2, deck="L FLF")
    reject(game)
    view = game.view(None)
    assert (view.liberal_policies, view.tracker, view.draw_pile) == (1, 0, 16)
    assert truth(game).deck[:3] == tiles("FLF")


@every_count
@pytest.mark.parametrize("enacted", range(5))
def test_chaos_loses_the_power(players, enacted):
    game = position(players, fascist_policies=enacted, tracker=2)
    reject(game)
    view = game.view(None)
    assert (view.fascist_policies, view.phase, view.president) == (enacted + 1, "nomination", 1)


@every_count
def test_chaos_forgets_term_limits(players):
    game = position(players, deck="LLL")
    govern(game, chancellor=2)
    for _ in range(3):
        reject(game)
    assert targets(game) == [seat for seat in range(players) if seat != 4]


@every_count
@pytest.mark.parametrize(("tile", "winner"), [("L", "liberal"), ("F", "fascist")])
def test_chaos_can_win_the_game_for_either_side(players, tile, winner):
    game = position(players, liberal_policies=4, fascist_policies=5, tracker=2, deck=tile)
    reject(game)
    assert (game.outcome.winner, game.outcome.reason) == (winner, f"{winner}_policies")
