from random import Random
from typing import get_args

import pytest
from msgspec.structs import asdict

from secret_hitler import Action, Claim, Game, Reason, Role, Rules, View, events
from secret_hitler.engine import knowledge
from secret_hitler.engine.advance import PUBLIC_STEPS, advance
from secret_hitler.engine.endings import WINNERS
from secret_hitler.engine.game import history_of
from secret_hitler.engine.offers import PHASE_OF
from secret_hitler.engine.position import Position, opening_position
from secret_hitler.engine.rebuild import position_after
from secret_hitler.engine.roles import ROLES, has_won

CLASSIC = ("liberal", "fascist", "hitler")
RULES = [Rules.official(5), Rules.rebalanced(6), Rules.official(9).but(veto_zone=0)]


def public(position):
    return {field: getattr(position, field) for field in Position.__struct_fields__}


def states(rules, seed):
    """A random game's states, less those halfway through an election."""
    game, rng = Game(rules=rules, seed=seed), Random(seed)
    while game.outcome is None:
        claimant = rng.randrange(rules.players)
        if game.view(None).phase == "nomination" and (claims := game.optional_actions(claimant)):
            game.play(claimant, rng.choice(claims))
        game.play(game.pending[0], rng.choice(game.legal_actions(game.pending[0])))
        state = history_of(game).state
        if state.phase != "election" or state.pending == state.alive:
            yield game, state


@pytest.mark.parametrize("rules", RULES)
def test_a_spectators_events_give_the_public_position(rules):
    for seed in range(10):
        at, read = opening_position(rules), 0
        for game, state in states(rules, seed):
            seen = game.events(None)
            for event in seen[read:]:
                at = advance(at, event)
            read = len(seen)
            assert public(at) == public(state)
            assert (at.draw_pile, at.discard_pile) == (len(state.deck), len(state.discards))


@pytest.mark.parametrize("rules", RULES)
def test_the_ledger_gives_the_public_position(rules):
    for seed in range(10):
        for game, state in states(rules, seed):
            if state.phase not in ("enact", "ended"):  # the ledger shows no discard or ending
                at = position_after(rules, game.view(None).rounds)
                assert public(at) == public(state)


def test_every_event_role_ending_and_move_has_its_row():
    assert {*PUBLIC_STEPS} == {*get_args(events.Event)}
    assert [*ROLES] == [*get_args(Role)]
    assert {*WINNERS} == {*get_args(Reason)}
    assert {*PHASE_OF} == {*get_args(Action)} - {Claim}


def test_hitler_wins_and_loses_with_the_fascists():
    assert [has_won(role, "hitler_elected") for role in CLASSIC] == [False, True, True]
    assert [has_won(role, "hitler_executed") for role in CLASSIC] == [True, False, False]


@pytest.mark.parametrize("seat", [None, *range(7)])
def test_a_view_needs_only_its_known_roles_under_the_official_rules(seat):
    view = Game(players=7, seed=1).view(seat)
    fields = asdict(view)
    del fields["narrowed_roles"]
    assert View(**fields) == view
    assert knowledge.certain(view.possible_roles) == view.known_roles
