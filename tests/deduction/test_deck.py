from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secret_hitler import Claim, Game, Peek, Rules, events
from secret_hitler.deduction.deck import deck_odds
from secret_hitler.deduction.findings import PileOdds
from tests.kit import (
    act,
    elect,
    govern,
    house_rules,
    position,
    random_moves,
    reject,
    tiles,
    truth,
    veto,
)

CLUES = (
    events.Drew,
    events.Passed,
    events.Enacted,
    events.Peeked,
    events.SawTopTile,
    events.KeptOrDropped,
)


def brute_force(game, seat):
    """Deals every order of the pile against the seat's events, and then against the claims."""
    rules, log = game.rules, game.events(seat)
    start = max((n for n, e in enumerate(log) if isinstance(e, events.Shuffled)), default=0)
    gone = [e.policy for e in log[:start] if isinstance(e, events.Enacted)]
    liberals = rules.liberal_tiles - rules.liberal_start - gone.count("liberal")
    size = liberals + rules.fascist_tiles - rules.fascist_start - gone.count("fascist")
    claims = {(e.round, e.about): e.saw for e in log if isinstance(e, events.Claimed)}
    clues, round = [], 0
    for index, event in enumerate(log):
        round = event.round if isinstance(event, events.RoundBegan) else round
        if index >= start and isinstance(event, CLUES):
            clues.append((round, event))
    certain, believed = [], []
    for order in orders(size, liberals):
        if fits(pile := [*order], clues, {}):
            certain.append(pile)
            if not claims or fits([*order], clues, claims):
                believed.append(pile)
    return odds_of(certain), odds_of(believed)


@cache
def orders(size, liberals):
    return [
        tuple("liberal" if at in places else "fascist" for at in range(size))
        for places in combinations(range(size), liberals)
    ]


def odds_of(piles):
    if not piles:
        return None
    left, tops = [p.count("liberal") for p in piles], [p[:3].count("liberal") for p in piles]
    return PileOdds(min(left), max(left), tuple(tops.count(n) / len(tops) for n in range(4)))


def fits(pile, clues, claims):
    """Draws from `pile`, leaving what is still to draw."""
    for round, event in clues:
        match event:
            case events.Drew():
                hand, pile[:3] = tuple(sorted(pile[:3])), []
                passes = set(combinations(hand, 2))
                ok = {event.hand, claims.get((round, "president_hand"))} <= {None, hand}
            case events.Passed():
                told = {event.hand, claims.get((round, "chancellor_hand"))}
                ok = passes = {two for two in passes if told <= {None, two}}
            case events.Enacted(chaos=False):
                ok = any(event.policy in two for two in passes)
            case events.Enacted():
                ok = pile.pop(0) == event.policy
            case events.Peeked():
                ok = {event.tiles, claims.get((round, "peek"))} <= {None, tuple(pile[:3])}
            case events.SawTopTile():
                told = {event.tile and (event.tile,), claims.get((round, "top_tile"))}
                ok = told <= {None, (pile[0],)}
            case events.KeptOrDropped():
                del pile[: event.dropped]
                ok = True
        if not ok:
            return False
    return True


def check(game, seat):
    odds, state = deck_odds(game.view(seat)), truth(game)
    assert (odds.certain, odds.if_claims_true) == brute_force(game, seat)
    unplayed = state.deck + state.discards + state.hand
    assert odds.liberals_unplayed == unplayed.count("liberal")
    assert odds.fascists_unplayed == unplayed.count("fascist")


def small_deck(rules):
    return rules.but(liberal_tiles=5, fascist_tiles=7 + rules.fascist_tiles % 2)


PEEKS_AND_VETOES = Rules.official(5).but(powers=("peek",) * 5, veto_zone=0, hitler_zone=6)


@settings(max_examples=35, derandomize=True, deadline=None, database=None)
@given((house_rules() | st.just(PEEKS_AND_VETOES)).map(small_deck), st.integers(0, 2**32))
def test_the_odds_equal_brute_force_under_any_rules(rules, seed):
    game, rng = Game(rules=rules, seed=seed), Random(seed)
    for mover, _ in random_moves(game, rng, optional=0.5):
        if truth(game).phase != "election" and rng.random() < 0.5:
            check(game, rng.choice([None, mover, rng.randrange(rules.players)]))
    check(game, None)


@pytest.mark.parametrize("players", [5, 9])
def test_the_odds_equal_brute_force_with_the_official_deck(players):
    game, rng = Game(players, seed=players), Random(0)
    for mover, _ in random_moves(game, rng):
        if truth(game).phase != "election" and rng.random() < 0.3:
            check(game, mover)


def test_a_fresh_deck_gives_the_hypergeometric_odds():
    odds = deck_odds(position().view(None))
    assert odds.certain == PileOdds(6, 6, (165 / 680, 330 / 680, 165 / 680, 20 / 680))


def test_only_the_president_knows_what_was_discarded():
    game = position(deck="FLL")
    govern(game, chancellor=2, policy="fascist")
    piles = [deck_odds(game.view(seat)).certain for seat in (0, 2, None)]
    assert [(p.fewest_liberals, p.most_liberals) for p in piles] == [(4, 4), (4, 5), (4, 6)]


def test_claims_of_more_tiles_than_exist_cannot_all_be_true():
    game, possible = position(deck="LFF LFF LFF"), []
    for president in range(3):
        govern(game, policy="liberal")
        game.play(president, Claim(president + 1, "president_hand", tiles("LLL")))
        possible.append(deck_odds(game.view(None)).if_claims_true is not None)
    assert possible == [True, True, False]


def test_a_peek_still_counts_after_chaos_takes_its_first_tile():
    game = position(5, fascist_policies=2, deck="FFF FLL")
    govern(game)
    act(game, Peek())
    for _ in range(3):
        reject(game)
    assert deck_odds(game.view(0)).certain.next_draw == (0, 0, 5 / 9, 4 / 9)
    check(game, 0)


def test_a_vetos_chaos_tile_comes_from_the_pile_just_shuffled():
    rules = Rules.official(7).but(liberal_tiles=5, fascist_tiles=8)
    game = position(rules=rules, liberal_policies=3, fascist_policies=5, tracker=2, shuffle="L")
    elect(game)
    veto(game)
    assert deck_odds(game.view(None)).certain == PileOdds(1, 1, (0.25, 0.75, 0, 0))


def test_electing_hitler_draws_no_tile():
    game = position(fascist_policies=3)
    before = deck_odds(game.view(None))
    elect(game, chancellor=6)
    assert deck_odds(game.view(None)) == before
