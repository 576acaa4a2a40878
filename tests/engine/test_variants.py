"""Each sentence of the variants' rules."""

import pytest

from secret_hitler import (
    Assassinate,
    Claim,
    Execute,
    InvalidRules,
    Investigate,
    KeepOrDrop,
    Rules,
    ShowLoyalty,
    describe,
    events,
    has_won,
)
from secret_hitler.deduction import deck_odds, suspicion
from secret_hitler.engine.offers import talk_ban
from tests.kit import act, broken_rule, elect, govern, position, reject, targets, tiles, truth, veto

SEVEN = Rules.official(7)


def variant(roles=None, power=None, *, rules=SEVEN, at=None, **changes):
    """With a `power`, the first Fascist policy has just granted it to seat 0."""
    if power:
        changes["powers"] = (power, None, None, None, None)
    game = position(rules=rules.but(**changes), roles=roles, **{"deck": "FFF"} | (at or {}))
    if power:
        govern(game, 1)
    return game


def hunted(**changes):
    """Merlin is 1 and Hitler 6, and the fifth Liberal policy is enacted."""
    game = variant("LMLLFFH", merlin=True, at={"liberal_policies": 4, "deck": "LLF"}, **changes)
    govern(game, 2, "liberal")
    return game


def test_merlin_replaces_a_liberal_and_sees_the_fascist_team_but_not_their_roles():
    view = variant("LMLLFFH", merlin=True).view(1)
    assert view.possible_roles[2:] == (("liberal",),) * 2 + (("fascist", "hitler"),) * 3


def test_percival_sees_merlin_and_morgana_but_not_which_is_which():
    view = variant("PMLLGFH", merlin=True, percival=True).view(0)
    assert [s for s, roles in enumerate(view.possible_roles) if "merlin" in roles] == [1, 4]
    assert view.possible_roles[1] == view.possible_roles[4] == ("merlin", "morgana")
    assert suspicion(view).fascist[1] + suspicion(view).fascist[4] == pytest.approx(1)


def test_morgana_knows_what_a_fascist_knows():
    game = variant("PMLLGFH", merlin=True, percival=True)
    assert (
        game.view(4).known_roles[4:]
        == game.view(5).known_roles[4:]
        == ("morgana", "fascist", "hitler")
    )


@pytest.mark.parametrize(("seat", "party"), [(2, "liberal"), (4, "fascist"), (5, "fascist")])
def test_an_investigation_shows_only_the_party(seat, party):
    game = variant("LPMLGKH", "investigation", merlin=True, percival=True, monarchist=True)
    act(game, Investigate(seat))
    assert game.view(0).sightings[-1].saw == (party,)


def test_when_the_liberals_would_win_hitler_is_revealed_and_learns_the_team():
    game = hunted()
    assert (game.outcome, game.pending, game.view(None).known_roles[6]) == (None, (6,), "hitler")
    assert game.view(6).known_roles[4:] == ("fascist", "fascist", "hitler")
    assert "fascist" in game.view(0).possible_roles[3]
    assert targets(game) == [0, 1, 2, 3]
    assert broken_rule(game, 6, Assassinate(4)) == "target_teammate"


def test_a_fifth_liberal_policy_by_chaos_brings_the_assassination_too():
    game = variant(merlin=True, at={"liberal_policies": 4, "tracker": 2, "deck": "L"})
    reject(game)
    assert truth(game).phase == "assassination"


@pytest.mark.parametrize(
    ("named", "result"),
    [(1, ("fascist", "merlin_assassinated")), (0, ("liberal", "liberal_policies"))],
)
def test_if_hitler_names_merlin_the_fascists_win_and_otherwise_the_liberals(named, result):
    game = hunted()
    act(game, Assassinate(named))
    assert (game.outcome.winner, game.outcome.reason) == result


def test_an_executed_hitler_names_a_liberal_living_or_dead_and_everyone_may_talk():
    game = variant("LLMLFFH", "execution", merlin=True, at={"dead": (3,)})
    act(game, Execute(6))
    assert [talk_ban(truth(game), seat) for seat in range(7)] == [None] * 7
    game.play(6, Assassinate(3))
    assert game.outcome.reason == "hitler_executed"


def test_the_monarchist_and_the_fascists_see_each_other_and_the_monarchist_does_not_know_hitler():
    game = variant("LLLLKFH", monarchist=True)
    assert game.view(4).possible_roles[5:] == (("fascist",), ("liberal", "hitler"))
    assert game.view(5).known_roles[4:] == ("monarchist", "fascist", "hitler")


def test_where_hitler_knows_the_fascists_he_sees_the_monarchist_among_them():
    view = variant("LLLLKFH", monarchist=True, hitler_knows_fascists=True).view(6)
    assert view.possible_roles[4] == view.possible_roles[5] == ("fascist", "monarchist")


def test_the_monarchist_wins_by_six_policies_or_hitlers_execution_and_in_no_other_ending():
    wins = ("fascist_policies", "hitler_executed")
    losses = ("hitler_elected", "liberal_policies", "merlin_assassinated", "deadlock")
    assert [has_won("monarchist", end) for end in wins + losses] == [True] * 2 + [False] * 4


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"percival": True}, "needs_merlin"),
        ({"merlin": True, "percival": True, "monarchist": True}, "too_few_fascists"),
        ({"monarchist": True, "fascists": 0}, "too_few_fascists"),
        ({"no_chaos": 3}, "chaos_level"),
    ],
)
def test_an_impossible_combination_is_refused_with_its_reason(changes, problem):
    with pytest.raises(InvalidRules) as refused:
        Rules.official(6).but(**changes)
    assert refused.value.problem == problem


def test_at_level_1_a_third_failed_election_wins_for_the_fascists_and_no_tile_is_enacted():
    game = variant(no_chaos=1, at={"tracker": 2})
    reject(game)
    assert (game.outcome.winner, game.outcome.reason) == ("fascist", "deadlock")
    assert truth(game).draw_pile == 17


@pytest.mark.parametrize("government", [False, True])
def test_at_level_2_a_second_chaos_with_no_government_between_wins(government):
    game = variant(no_chaos=2, at={"deck": "L LFF"})
    for _ in range(3):
        reject(game)
    if government:
        govern(game, policy="liberal")
    assert game.view(None).chaos_loses != government
    for _ in range(3):
        reject(game)
    assert (game.outcome is None) == government


@pytest.mark.parametrize("level", [1, 2])
def test_chaos_that_a_veto_brings_is_as_usual_and_is_not_counted(level):
    game = variant(no_chaos=level, veto_zone=0, at={"tracker": 2, "deck": "FFF L"})
    elect(game)
    veto(game)
    assert (game.outcome, truth(game).liberal_policies) == (None, 1)
    assert game.view(None).chaos_loses == (level == 1)


def test_show_loyalty_shows_one_player_the_presidents_party_and_they_may_claim():
    game = variant("HLLLLFF", "show_loyalty")
    act(game, ShowLoyalty(3))
    assert events.LoyaltyShown(0, 3, "fascist") in game.events(3)
    assert events.LoyaltyShown(0, 3, None) in game.events(2)
    assert game.view(None).investigated == (0,)
    game.play(3, Claim(1, "investigation", ("fascist",)))
    assert "Player 4 is shown the President's party card and claims Fascist" in describe(
        game.view(2)
    )


@pytest.mark.parametrize("drop", [False, True])
def test_peek_and_drop_shows_the_president_the_top_tile_to_keep_or_discard_in_public(drop):
    game = variant(power="peek_and_drop", at={"deck": "FFF LF"})
    assert [game.view(s).sightings[-1].about == "top_tile" for s in (0, 1)] == [True, False]
    act(game, KeepOrDrop(drop))
    assert (game.view(None).rounds[0].dropped, truth(game).deck[0]) == (drop, tiles("LF")[drop])
    assert (deck_odds(game.view(0)).certain.next_draw[0] > 0) == drop
    game.play(0, Claim(1, "top_tile", ("fascist",)))


def test_the_usual_shuffle_follows_a_drop_that_leaves_fewer_than_three():
    game = variant(power="peek_and_drop", at={"draw_pile": 6})
    act(game, KeepOrDrop(True))
    assert (game.view(None).rounds[0].shuffle, truth(game).draw_pile) == ("after_drop", 16)


@pytest.mark.parametrize(
    ("roles", "may"), [("FLLLLKH", False), ("KLLLLFH", True), ("LLLLKFH", True)]
)
def test_a_fascist_who_knows_hitler_may_not_execute_him_and_nobody_else_sees_that(roles, may):
    game = variant(roles, "execution", spare_hitler=True, monarchist=True)
    assert (6 in targets(game)) == may
    assert broken_rule(game, 2, Execute(6)) == "not_your_turn"
    assert may or broken_rule(game, 0, Execute(6)) == "target_teammate"


def test_a_silent_game_has_claims_but_no_talk():
    game = variant(power="peek", silent=True)
    assert talk_ban(truth(game), 0) == "silent_game"
    assert game.optional_actions(0)
