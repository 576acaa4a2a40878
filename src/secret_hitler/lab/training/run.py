"""A whole training run, which can be stopped and resumed."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np

from ...bots.master.league import MASTER, MIMICKED, League, shipped_league
from ...bots.master.network import Networks
from ...deduction.deals import LIBERAL, ROLES, Floats, deals_of
from ...engine.rules import Rules
from . import imitation
from .advantages import Batch, master_loss, td_targets
from .learning import TrainState, epoch, first_master, first_mimic, train_state
from .population import exploited_tables, mixed_tables
from .rollout import Rollout

_FIRST_RATE, _LAST_RATE = 1.2e-3, 5e-5
_MINIBATCH = 256
_DEALS = 105  # at seven players
_IMITATION_EPOCHS = 8
_REBALANCED = 0.15  # the share of tables
Map = Callable[..., Iterator[Any]]  # `map`, or an executor's


class Plan(NamedTuple):
    iterations: int
    games: int  # in each iteration, for each entry of `players`
    players: tuple[int, ...]
    seed: int
    watched: int  # games of each other bot, for each entry of `players`
    against_master: bool = False  # to learn to beat six shipped masters from one seat


class State(NamedTuple):
    done: int
    learner: TrainState
    mimic: TrainState

    @property
    def networks(self) -> Networks:
        return Networks(self.learner.average, self.mimic.average)


class Progress(NamedTuple):
    state: State
    losses: Floats
    # By role, for a learner that is alone at its table: the games that it won, and played.
    lone: Floats


def first_state(seed: int, networks: Networks | None = None) -> State:
    random = np.random.default_rng(seed)
    networks = networks or Networks(first_master(random), first_mimic(random))
    return State(0, *map(train_state, networks))


def imitate(plan: Plan, state: State, spread: Map = map) -> Iterator[Progress]:
    """The first stage of a run."""
    random = np.random.default_rng([plan.seed, 0, 0])
    batches = []
    for players in sorted({*plan.players}):
        bots = MIMICKED * _fewer(plan.watched, players) * plan.players.count(players)
        seeds = random.integers(2**40, size=len(bots)).tolist()
        batches.append(
            imitation.joined([*spread(imitation.examples, bots, [players] * len(bots), seeds)])
        )
    for done in range(_IMITATION_EPOCHS):
        rate = 2 * _rate(done / (_IMITATION_EPOCHS - 1))
        mimic, losses = epoch(
            state.mimic, imitation.mimic_loss, batches, _MINIBATCH // 2, rate, random
        )
        state = state._replace(mimic=mimic)
        yield Progress(state, losses, np.zeros((2, len(ROLES))))


def train(plan: Plan, state: State, spread: Map = map) -> Iterator[Progress]:
    while state.done < plan.iterations:
        # Luck that depends on the iteration alone makes a resumed run the same as an unbroken one.
        random, *tables = np.random.default_rng([plan.seed, state.done]).spawn(
            1 + len(plan.players)
        )
        batches, lone = zip(
            *spread(partial(_play, plan, state.networks), plan.players, tables), strict=True
        )
        rate = _rate(state.done / plan.iterations) / (3 if plan.against_master else 1)
        learner, losses = epoch(state.learner, master_loss, batches, _MINIBATCH, rate, random)
        state = state._replace(done=state.done + 1, learner=learner)
        yield Progress(state, losses, np.sum(lone, axis=0))


def save(state: State, path: Path) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, *jax.tree.leaves(state))
    unfinished.replace(path)


def restore(path: Path) -> State:
    with np.load(path) as stored:
        state: State = jax.tree.unflatten(jax.tree.structure(first_state(0)), stored.values())
    return state._replace(done=int(state.done))


def _fewer(games: int, players: int) -> int:
    """A large table has many more deals, and so takes far longer."""
    return math.ceil(games * min(1, (_DEALS / len(deals_of(Rules.official(players)))) ** (2 / 3)))


def _rate(share_done: float) -> float:
    return _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 + math.cos(math.pi * share_done)) / 2


def _play(
    plan: Plan, networks: Networks, players: int, random: np.random.Generator
) -> tuple[Batch, Floats]:
    count = _fewer(plan.games, players)
    if plan.against_master:
        kinds = exploited_tables(count, players, random)
        rollout = Rollout(Rules.official(players), shipped_league(), kinds, random, networks.master)
    else:
        rules = (Rules.rebalanced if random.random() < _REBALANCED else Rules.official)(players)
        kinds = mixed_tables(count, players, random)
        rollout = Rollout(rules, League(networks), kinds, random)
    batch = td_targets(networks.master, rollout.play(), rollout.liberals_won)
    learner = kinds == MASTER + plan.against_master
    games, seats = np.nonzero(learner & (learner.sum(axis=1, keepdims=True) == 1))
    roles = rollout.games.secrets["roles"][games, seats]
    won = rollout.liberals_won[games] == (roles == LIBERAL)
    return batch, np.array(
        [np.bincount(roles, each, len(ROLES)) for each in (won, np.ones_like(won))]
    )
