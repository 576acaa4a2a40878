"""What holds in every game, under random play with claims and changed ballots."""

from collections import Counter
from itertools import islice
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from secret_hitler import Claim, Game, IllegalAction
from secret_hitler.engine.chance import Shuffler
from secret_hitler.engine.decide import decide
from secret_hitler.engine.events import Event
from secret_hitler.engine.evolve import begin, evolve
from secret_hitler.engine.game import history_of
from secret_hitler.engine.history import History
from secret_hitler.rl.encoding import MAX_ROUNDS, action_table
from tests.engine.worlds import another_world
from tests.kit import random_game, random_moves, truth, valid_rules

any_game = given(rules=valid_rules(), seed=st.integers(0, 2**32))


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def every_action(view):
    """Claims are about this round, the one before and one to come."""
    for action in filter(None, action_table(view.rules.but(merlin=True))):
        if isinstance(action, Claim):
            yield from (replace(action, round=view.round + step) for step in (-1, 0, 1))
        else:
            yield action


def answer(state, seat, action):
    try:
        decide(state, seat, action, Shuffler(Random(0)))
    except IllegalAction as error:
        return error.rule
    return "accepted"


@examples(150)
@any_game
def test_every_tile_is_accounted_for_after_every_event(rules, seed):
    history = history_of(random_game(seed, rules=rules))
    state = begin(history.dealt)
    for event in history.log:
        state = evolve(state, event)
        found = Counter(state.deck + state.discards + state.hand)
        found.update(liberal=state.liberal_policies, fascist=state.fascist_policies)
        assert found == {"liberal": rules.liberal_tiles, "fascist": rules.fascist_tiles}


@examples(150)
@any_game
def test_an_unfinished_game_always_has_a_legal_move(rules, seed):
    game = Game(rules=rules, seed=seed)
    for _ in random_moves(game, Random(seed)):
        assert bool(game.pending) == (game.outcome is None)
        assert tuple(s for s in range(rules.players) if game.legal_actions(s)) == game.pending
        assert len(truth(game).deck) >= 3 or truth(game).phase != "nomination"
    rounds = game.view(None).rounds
    assert [row.number for row in rounds] == list(range(1, len(rounds) + 1))
    assert len(rounds) <= MAX_ROUNDS


@examples(40)
@any_game
def test_whatever_is_offered_is_accepted_and_nothing_else_is(rules, seed):
    game, rng = Game(rules=rules, seed=seed), Random(seed)
    for _ in random_moves(game, rng):
        if rng.random() < (0.03 if truth(game).phase == "election" else 0.3):
            for seat in {rng.randrange(rules.players), *game.pending[:1]}:
                offered = {*game.legal_actions(seat), *game.optional_actions(seat)}
                tried = {*offered, *every_action(game.view(None))}
                assert {a for a in tried if answer(truth(game), seat, a) == "accepted"} == offered


@examples(100)
@any_game
def test_a_stored_log_replays_to_the_same_state_and_views(rules, seed):
    game = Game(rules=rules, seed=seed)
    for _ in random_moves(game, Random(seed)):
        game.view(None)  # the ledger is written bit by bit here, and all at once below
    history = history_of(game)
    replay = History(history.dealt)
    replay.apply(msgspec.json.decode(msgspec.json.encode(history.log[1:]), type=list[Event]))
    assert replay.state == history.state
    assert all(replay.view(seat) == game.view(seat) for seat in (None, *range(rules.players)))


@examples(150)
@any_game
def test_changing_what_a_seat_cannot_know_changes_nothing_that_it_gets(rules, seed):
    game, rng = Game(rules=rules, seed=seed), Random(seed)
    length = len(list(random_moves(Game(rules=rules, seed=seed), Random(seed))))
    list(islice(random_moves(game, Random(seed)), rng.randrange(length)))
    seat = rng.choice([None, *range(rules.players), *game.pending])
    other = another_world(game, seat, rng)

    assert msgspec.json.encode(other.view(seat)) == msgspec.json.encode(game.view(seat))
    assert msgspec.json.encode(other.events(seat)) == msgspec.json.encode(game.events(seat))
    if seat is not None:
        assert other.legal_actions(seat) == game.legal_actions(seat)
        assert other.optional_actions(seat) == game.optional_actions(seat)
        for action in every_action(game.view(None)):
            assert answer(truth(other), seat, action) == answer(truth(game), seat, action)


def test_another_world_differs_in_every_kind_of_secret():
    changed = set()
    for seed in range(60):
        game = Game(7, seed)
        list(islice(random_moves(game, Random(seed)), 30 + seed))
        if game.outcome is None:
            ours, theirs = truth(game), truth(another_world(game, None, Random(seed)))
            changed |= {f for f in ours.__struct_fields__ if getattr(ours, f) != getattr(theirs, f)}
    assert changed == {"roles", "deck", "discards", "hand", "ballots"}
