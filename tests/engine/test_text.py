from random import Random

import pytest

from secret_hitler import Claim, Discard, Game, Investigate, Rules, Vote, describe
from tests.kit import act, elect, every_count, govern, nominate, position, random_moves, tiles


def test_a_view_reads_as_rules_identity_history_board_and_actions():
    game = position(fascist_policies=1, deck="FFL LFF")
    govern(game, chancellor=3)
    game.play(0, Claim(1, "president_hand", tiles("FFF")))
    act(game, Investigate(6))
    nominate(game, chancellor=2)
    text = describe(game.view(0), game.legal_actions(0) + game.optional_actions(0), names="ABCDEFG")
    assert (
        text
        == """\
Secret Hitler. Clockwise: A, B, C, D, E, F, G.
Roles: 4 Liberal, 2 Fascist, and Hitler, who does not know the Fascists.
Tiles: 6 Liberal, 11 Fascist.
Enacted at the start: 0 Liberal, 1 Fascist.
Fascist track: 1 no power, 2 investigation, 3 special election, 4 execution, 5 execution.
Electing Hitler Chancellor wins from Fascist policy 3 on.
The veto is allowed from Fascist policy 5 on.

You are A. Your secret role: Liberal.
You were shown no other role.

History (L and F are tiles; you saw what is in [brackets]; claims may be lies):
Round 1: A nominates D.
  Elected 7-0. Ja: A, B, C, D, E, F, G. Nein: nobody.
  The President draws three [FFL] and claims FFF.
  The Chancellor gets two [FL].
  A Fascist policy is enacted.
  The President investigates G [Fascist].
Round 2: B nominates C.

Policies: Liberal 0 of 5, Fascist 2 of 6. Election tracker: 0 of 3. Draw pile: 13. Discards: 2.
Term-limited: A, D.
Investigated: G.
Waiting for A, B, C, D, E, F, G to vote.

Your actions:
1. Vote Ja
2. Vote Nein
3. Claim that your investigation showed Fascist in round 1
4. Claim that your investigation showed Liberal in round 1"""
    )


def test_the_text_has_a_seats_own_hand_ballot_and_team():
    game = position(5, deck="LFF")
    elect(game, chancellor=3)
    act(game, Discard("fascist"))
    assert "You hold FL." in describe(game.view(3))
    assert "Player 5 is Hitler" in describe(game.view(3))
    game = position(5)
    nominate(game)
    game.play(2, Vote(False))
    assert "You have voted Nein." in describe(game.view(2))


@every_count
def test_different_views_and_different_actions_read_differently(players):
    game = Game(rules=Rules.official(players).but(veto_zone=1, hitler_zone=6), seed=players)
    views = {}
    for seat, _ in random_moves(game, Random(players)):
        view, actions = game.view(seat), game.legal_actions(seat) + game.optional_actions(seat)
        assert views.setdefault(describe(view), view) == view
        lines = describe(view, actions).partition("Your actions:\n")[2].splitlines()
        assert len({line.partition(". ")[2] for line in lines}) == len(actions)
    assert "True roles: Player 1" in describe(game.view(None))


def test_names_must_match_the_seats():
    with pytest.raises(ValueError, match="7 players"):
        describe(position().view(0), names=["A"])
