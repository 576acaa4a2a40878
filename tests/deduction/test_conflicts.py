from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secret_hitler import Claim, Game, Investigate, Peek
from secret_hitler.deduction.contradictions import conflicts
from secret_hitler.deduction.deck import deck_odds
from secret_hitler.deduction.findings import Conflict
from tests.kit import act, govern, position, random_moves, reject, tiles, valid_rules


def found(game):
    return conflicts(game.view(None).rounds)


def peeked(claim, **details):
    game = position(5, fascist_policies=2, **details)
    govern(game, chancellor=3)
    act(game, Peek())
    game.play(0, Claim(1, "peek", tiles(claim)))
    return game


@pytest.mark.parametrize(
    ("drew", "got", "expected"),
    [
        ("FFL", "FF", [("missing_liberal", (0, 2))]),
        ("FFL", "FL", []),
        ("FFF", "FL", [("hands", (0, 2))]),
        ("FLL", "FF", [("hands", (0, 2))]),
        ("FLL", "LL", [("policy", (2,))]),
        ("LLL", "FL", [("hands", (0, 2)), ("policy", (0,))]),
    ],
)
def test_a_governments_claims_are_held_against_each_other_and_its_policy(drew, got, expected):
    game = position()
    govern(game, chancellor=2, policy="fascist")
    game.play(0, Claim(1, "president_hand", tiles(drew)))
    game.play(2, Claim(1, "chancellor_hand", tiles(got)))
    assert [(conflict.kind, conflict.seats) for conflict in found(game)] == expected


@pytest.mark.parametrize(
    ("said", "expected"), [("F", (Conflict("accusation", 1, (0, 3)),)), ("L", ())]
)
def test_calling_someone_a_fascist_is_a_conflict(said, expected):
    game = position(fascist_policies=1)
    govern(game)
    act(game, Investigate(3))
    game.play(0, Claim(1, "investigation", tiles(said)))
    assert found(game) == expected


def test_a_peek_is_held_against_the_next_governments_policy_and_claims():
    game = peeked("FFF", deck="FFF LLF")
    reject(game)
    govern(game, chancellor=1, policy="liberal")
    game.play(2, Claim(3, "president_hand", tiles("FLL")))
    game.play(1, Claim(3, "chancellor_hand", tiles("FL")))
    assert found(game) == tuple(Conflict("peek", 1, s, 3) for s in [(0,), (0, 2), (0, 1)])


@pytest.mark.parametrize(("claim", "rounds"), [("LFF", []), ("FFF", [4]), ("LLL", [5])])
def test_a_peek_is_followed_through_chaos(claim, rounds):
    game = peeked(claim, deck="FFF L FFF")
    for _ in range(3):
        reject(game)
    govern(game)
    game.play(4, Claim(5, "president_hand", tiles("FFL")))
    assert [conflict.other_round for conflict in found(game)] == rounds


def test_a_shuffle_ends_what_a_peek_says():
    game = peeked("LFF", deck="FFF LFF", draw_pile=6, shuffle="LLL")
    for _ in range(3):
        reject(game)
    govern(game)
    game.play(4, Claim(5, "president_hand", tiles("LLL")))
    assert found(game) == ()


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(valid_rules(), st.integers(0, 2**32))
def test_true_claims_never_contradict_each_other_and_always_fit_the_deck(rules, seed):
    game = Game(rules=rules, seed=seed)
    for _ in random_moves(game, Random(seed), optional=0):
        for seat in range(rules.players):
            for seen in game.view(seat).sightings[-3:] if game.optional_actions(seat) else ():
                if (claim := Claim(seen.round, seen.about, seen.saw)) in game.optional_actions(
                    seat
                ):
                    game.play(seat, claim)
                    assert deck_odds(game.view(None)).if_claims_true
    # A President who admits to discarding the only Liberal tile is still pointed out.
    buried = [
        ("missing_liberal", row.number)
        for row in game.view(None).rounds
        if (row.president_claim, row.chancellor_claim) == (tiles("FFL"), tiles("FF"))
    ]
    assert [(c.kind, c.round) for c in found(game) if c.kind != "accusation"] == buried
