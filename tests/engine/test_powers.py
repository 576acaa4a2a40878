import pytest

from secret_hitler import (
    CallSpecialElection,
    Execute,
    Investigate,
    Nominate,
    Peek,
    Rules,
    Sighting,
    Vote,
)
from tests.kit import (
    act,
    broken_rule,
    every_count,
    govern,
    nominate,
    position,
    reject,
    targets,
    tiles,
    truth,
)

PICKS = {
    "investigation": Investigate,
    "special_election": CallSpecialElection,
    "execution": Execute,
}


def holding(power, players=7, *, chancellor=None, **details):
    """A game whose President has just gained the power that the first two slots grant."""
    track = (power, power, None, None, None)
    game = position(rules=Rules.official(players).but(powers=track), **details)
    govern(game, chancellor)
    return game


@every_count
@pytest.mark.parametrize("power", [*PICKS, "peek"])
def test_a_power_must_be_used_before_the_next_round(players, power):
    game = holding(power, players)
    assert (game.view(None).phase, game.pending) == (power, (0,))
    assert broken_rule(game, 1, Nominate(2)) == "wrong_phase"


@every_count
@pytest.mark.parametrize("power", PICKS)
def test_a_president_targets_a_living_player_and_never_their_own_seat(players, power):
    game = holding(power, players, dead=(2,))
    assert targets(game) == [1, *range(3, players)]
    assert broken_rule(game, 0, PICKS[power](0)) == "target_self"
    assert broken_rule(game, 0, PICKS[power](2)) == "target_dead"
    assert broken_rule(game, 1, PICKS[power](3)) == "not_your_turn"


def test_a_liberal_policy_grants_no_power():
    game = position(9, fascist_policies=1, deck="LLL")
    govern(game)
    assert game.view(None).phase == "nomination"


@every_count
def test_the_president_alone_sees_the_investigated_party_and_never_the_role(players):
    for target, party in ((2, "L"), (players - 2, "F"), (players - 1, "F")):
        game = holding("investigation", players, chancellor=1)
        known = game.view(0).known_roles
        act(game, Investigate(target))
        assert game.view(0).sightings[-1] == Sighting(1, "investigation", tiles(party))
        assert game.view(0).known_roles == known
        assert {game.events(seat)[-2].party for seat in (None, *range(1, players))} == {None}


@every_count
def test_nobody_is_investigated_twice(players):
    game = holding("investigation", players)
    act(game, Investigate(3))
    govern(game)
    assert broken_rule(game, 1, Investigate(3)) == "already_investigated"


def test_an_investigation_lapses_with_nobody_left_to_investigate():
    game = position(rules=Rules.official(5).but(powers=("investigation",) * 5), dead=(2, 3))
    govern(game)
    act(game, Investigate(1))
    govern(game)
    act(game, Investigate(0))
    govern(game)
    view = game.view(None)
    assert (view.rounds[2].president, view.rounds[2].power, view.phase) == (4, None, "nomination")


@every_count
@pytest.mark.parametrize("elected", [True, False])
def test_after_any_special_election_candidacy_passes_to_the_seat_after_the_caller(players, elected):
    for caller in range(players):
        for target in set(range(players)) - {caller}:
            game = holding("special_election", players, president=caller, deck="FFF LLL")
            act(game, CallSpecialElection(target))
            (govern if elected else reject)(game)
            reject(game)
            order = [row.president for row in game.view(None).rounds]
            assert order == [caller, target, (caller + 1) % players, (caller + 2) % players]


@every_count
def test_a_term_limited_player_can_be_the_special_candidate(players):
    game = holding("special_election", players, chancellor=3)
    act(game, CallSpecialElection(3))
    assert game.pending == (3,)
    assert [row.special for row in game.view(None).rounds] == [False, True]


@every_count
def test_one_player_may_stand_twice_running(players):
    game = holding("special_election", players)
    act(game, CallSpecialElection(1))
    reject(game)
    assert [row.president for row in game.view(None).rounds] == [0, 1, 1]


@pytest.mark.parametrize(("victim", "candidate"), [(0, 1), (1, 2)])
def test_after_a_special_election_candidacy_passes_to_a_living_seat(victim, candidate):
    game = position(fascist_policies=2)
    govern(game)
    act(game, CallSpecialElection(4))
    govern(game)
    act(game, Execute(victim))
    assert game.pending == (candidate,)


def test_after_two_special_elections_running_candidacy_follows_the_second_caller():
    game = holding("special_election")
    act(game, CallSpecialElection(4))
    govern(game)
    act(game, CallSpecialElection(2))
    reject(game)
    assert game.pending == (5,)


@every_count
def test_the_president_alone_peeks_at_the_top_three_in_order_and_the_deck_is_unchanged(players):
    game = holding("peek", players, deck="FFF LFL")
    deck = truth(game).deck
    act(game, Peek())
    assert game.view(0).sightings[-1] == Sighting(1, "peek", tiles("LFL"))
    assert {game.events(seat)[-2].tiles for seat in (None, *range(1, players))} == {None}
    assert truth(game).deck == deck


@every_count
def test_executing_hitler_ends_the_game_whoever_does_it(players):
    for president in (0, players - 2):
        game = holding("execution", players, president=president)
        act(game, Execute(players - 1))
        assert (game.outcome.winner, game.outcome.reason) == ("liberal", "hitler_executed")


def test_anyone_else_executed_stays_unrevealed():
    games = [holding("execution", roles=roles) for roles in ("LLLLFFH", "LLLFLFH")]
    for game in games:
        act(game, Execute(3))
    for seat in (None, 0):
        assert games[0].view(seat) == games[1].view(seat)
        assert games[0].events(seat) == games[1].events(seat)


@every_count
def test_the_executed_can_no_longer_speak_vote_or_hold_office(players):
    game = holding("execution", players, chancellor=1)
    claim = game.optional_actions(1)[0]
    act(game, Execute(1))
    assert game.pending == (2,)
    assert broken_rule(game, 1, claim) == "dead"
    assert broken_rule(game, 2, Nominate(1)) == "target_dead"
    nominate(game)
    assert broken_rule(game, 1, Vote(True)) == "dead"


@every_count
def test_the_executed_still_win_or_lose_with_their_team(players):
    game = holding("execution", players, liberal_policies=4, deck="FFF LLF")
    act(game, Execute(2))
    govern(game, policy="liberal")
    assert game.outcome.roles[2] == game.outcome.winner == "liberal"
