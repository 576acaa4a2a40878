from secret_hitler import Claim, Execute, Investigate, Rules, Vote
from secret_hitler.deduction.beliefs import beliefs_now
from secret_hitler.deduction.evidence import evidence_against, evidence_for
from secret_hitler.talk.evidence import Evidence
from tests import kit
from tests.bots.scenes import session

NO_POWERS = Rules.official(7).but(powers=(None,) * 5, hitler_zone=6)


def against(game, seat, viewer=None, fascist=None):
    view = game.view(viewer)
    return evidence_against(view, seat, fascist or beliefs_now(view).fascist)


def test_a_conflict_reads_differently_from_inside_and_outside():
    game = kit.position(roles="LFLLLFH", deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    assert against(game, 1)[0] == Evidence("conflict", 1, other=0, round=1)
    assert against(game, 1, viewer=0)[0] == Evidence("chose_fascist", 1, round=1)
    assert Evidence("fascist_policies", 1, count=1) in against(game, 1)


def test_a_framed_chancellor_knows_the_lie():
    game = kit.position(roles="FLLLLFH", deck="FFF")
    session(game, 1, claims="FFL FF")
    assert against(game, 0, viewer=1)[0] == Evidence("lied_about_me", 0, round=1)


def test_an_investigation_is_hearsay_to_all_but_two():
    game = kit.position(roles="FLLLLFH", fascist_policies=1, deck="FFF")
    session(game, 1)
    kit.act(game, Investigate(2))
    game.play(0, Claim(1, "investigation", ("fascist",)))
    assert against(game, 2, viewer=3)[0] == Evidence("accused", 2, other=0, round=1)
    assert against(game, 0, viewer=2)[0] == Evidence("lied_about_me", 0, round=1)
    assert evidence_for(game.view(0), 2, [0.0] * 7) == [Evidence("saw_liberal", 2, round=1)]


def test_a_suspects_word_clears_nobody():
    game = kit.position(fascist_policies=1, deck="FFF")
    session(game, 1)
    kit.act(game, Investigate(2))
    game.play(0, Claim(1, "investigation", ("liberal",)))
    view = game.view(None)
    assert evidence_for(view, 2, [0.3] * 7) == [Evidence("cleared", 2, other=0, round=1)]
    assert evidence_for(view, 2, [0.9] * 7) == []


def test_one_hand_of_fascist_tiles_is_bad_luck_and_three_are_hard_to_believe():
    game = kit.position(rules=NO_POWERS, deck="FFF FFF FFF")
    session(game, 4, claims="FFF FF")
    assert Evidence("deck", 0, round=1) not in against(game, 0)
    session(game, 5, claims="FFF FF")
    session(game, 6, claims="FFF FF")
    assert Evidence("deck", 0, round=1) in against(game, 0)


def test_shooting_a_trusted_player_counts_against_the_shooter():
    game = kit.position(fascist_policies=3, deck="FFF")
    session(game, 1)
    kit.act(game, Execute(2))
    shot = Evidence("executed", 0, other=2, round=1)
    assert shot in against(game, 0, fascist=[0.5, 0.5, 0.1, 0.5, 0.5, 0.5, 0.4])
    assert shot not in against(game, 0, fascist=[0.5, 0.5, 0.8, 0.3, 0.3, 0.3, 0.3])


def test_voting_with_the_suspects_twice_is_evidence():
    game = kit.position(president=4)
    for chancellor in (5, 4):
        kit.nominate(game, chancellor)
        for seat in range(7):
            game.play(seat, Vote(seat >= 4))
    fascist = [0.1, 0.1, 0.1, 0.1, 0.9, 0.9, 0.8]
    assert against(game, 6, fascist=fascist)[0] == Evidence("ballots", 6)
    assert Evidence("ballots", 0) not in against(game, 0, fascist=fascist)


def test_an_opening_nomination_is_no_evidence():
    game = kit.position()
    kit.reject(game, 5)
    facts = against(game, 0, fascist=[0.3, 0.3, 0.3, 0.3, 0.3, 0.9, 0.6])
    assert facts == [Evidence("untested", 0)]
