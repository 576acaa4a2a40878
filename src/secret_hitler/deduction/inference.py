"""Exact inference over worlds and the draw pile, one round of the ledger at a time."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import assert_never

import numpy as np

from ..engine.ledger import Round
from ..engine.position import Position, opening_position
from ..engine.powers import POWERS
from ..engine.rebuild import after_round
from ..engine.rules import Rules
from ..engine.terms import HAND_SIZE, PARTIES, Power, Tiles
from ..engine.view import Sighting
from . import behaviour, choices
from .legislation import session_likelihood
from .pile import PEEKS, Pile, draw, flip, look, peek
from .reports import drop_likelihood, investigation_likelihood, peek_likelihood
from .session import liberals_in, session_at
from .worlds import Floats, worlds_of

_LARGE = 20_000  # probabilities in one set of beliefs
TINY: float = 1e-300  # in place of a divisor of 0, where the dividend is 0 too


class Beliefs:
    """A probability for each world and each state of the pile. It never changes."""

    def __init__(self, position: Position, pile: Pile, joint: Floats) -> None:
        self.position = position
        self.pile = pile
        self.worlds = worlds_of(position.rules)
        self.joint = joint / joint.sum()

    @cached_property
    def weights(self) -> Floats:
        """The probability of each world."""
        return np.asarray(self.joint.sum(axis=1))

    @cached_property
    def fascist(self) -> Floats:
        """Each seat's probability of being on the Fascist team."""
        return self.weights @ self.worlds.fascist

    @cached_property
    def hitler(self) -> Floats:
        return self.weights @ self.worlds.hitler

    @cached_property
    def viewpoints(self) -> Floats:
        """For each seat, the probability of each world if that seat is a Liberal."""
        liberal: Floats = self.worlds.liberal.T * self.weights
        totals: Floats = np.maximum(liberal.sum(axis=1, keepdims=True), TINY)
        return liberal / totals

    @cached_property
    def looks(self) -> Floats:
        """At [a, b], the probability that b is on the Fascist team if a is a Liberal."""
        return self.viewpoints @ self.worlds.fascist

    def given(self, likelihood: Floats) -> "Beliefs":
        """These beliefs after something that is so likely in each world."""
        return Beliefs(self.position, self.pile, self.joint * likelihood[:, None])

    def moved(self, move: Floats, likelihood: Floats, pile: Pile) -> "Beliefs":
        """After a move of the pile, with a likelihood for each world and each way it came up."""
        spread = likelihood[:, :, None] * self.joint[:, None, :]
        joint = spread.reshape(len(spread), -1) @ move.reshape(-1, move.shape[2])
        return Beliefs(self.position, pile, joint)


@lru_cache(maxsize=64)
def opening(rules: Rules) -> Beliefs:
    return _shuffled(opening_position(rules), worlds_of(rules).prior)


def _weigh_round(
    before: Beliefs, public: Beliefs, round: Round, seen: tuple[Sighting, ...]
) -> Beliefs:
    """Weighs a round, or as much of it as has happened, after which the game went on.

    `public` is a spectator's beliefs as the round began, and `seen` is what the viewer saw in it.
    """
    if round.chancellor is None:
        return before
    saw = {sighting.about: sighting.saw for sighting in seen}
    beliefs = before.given(_election(public, round.president, round.chancellor, round.ballots))
    if round.elected:
        beliefs = _session(beliefs, round, saw.get("president_hand"), saw.get("chancellor_hand"))
    if round.veto == "agreed":
        beliefs = _shuffle_if_short(beliefs, before.position)
    if round.chaos:
        came_up = np.array([[party == round.chaos for party in PARTIES]], dtype=float)
        beliefs = beliefs.moved(flip(beliefs.pile), came_up, beliefs.pile.without(1))
    position = after_round(before.position, round)
    if round.policy or round.chaos:
        beliefs = _shuffle_if_short(beliefs, position)
    if round.power and round.power_used:
        about = POWERS[round.power].shows
        beliefs = _power(beliefs, public, round, round.power, saw.get(about) if about else None)
    if round.dropped:
        beliefs = _shuffle_if_short(beliefs, position)
    return Beliefs(position, beliefs.pile, beliefs.joint)


# Results depend on the arguments alone, so remembering them passes nothing between viewers.
_remembered = lru_cache(maxsize=384)(_weigh_round)
_few_remembered = lru_cache(maxsize=64)(_weigh_round)


def weigher(rules: Rules) -> Callable[[Beliefs, Beliefs, Round, tuple[Sighting, ...]], Beliefs]:
    """The step from round to round. It remembers less under house rules that make beliefs huge."""
    states = (rules.liberal_tiles + 1) * (len(PEEKS) if "peek" in rules.powers else 1)
    return _remembered if states * len(worlds_of(rules)) <= _LARGE else _few_remembered


@lru_cache(maxsize=32)
def _election(
    public: Beliefs, president: int, chancellor: int, ballots: tuple[bool | None, ...] | None
) -> Floats:
    at, looks = public.position, public.looks
    if ballots is None:
        return choices.nomination_likelihood(at, looks, president, chancellor)
    voted = choices.ballots_likelihood(at, looks, president, chancellor, ballots)
    return voted * _election(public, president, chancellor, None)


def forget() -> None:
    """Drops the remembered rounds, which changes no result."""
    for memory in (_remembered, _few_remembered, _election):
        memory.cache_clear()


def _session(beliefs: Beliefs, round: Round, drawn: Tiles | None, passed: Tiles | None) -> Beliefs:
    at, worlds = beliefs.position, beliefs.worlds
    session = session_at(at)._replace(
        veto=round.veto,
        policy=round.policy,
        president_claim=liberals_in(round.president_claim),
        chancellor_claim=liberals_in(round.chancellor_claim),
        drawn=liberals_in(drawn),
        passed=liberals_in(passed),
    )
    table = session_likelihood(session)
    roles = worlds.roles
    likelihood = table[worlds.boldness, roles[:, round.president], roles[:, round.chancellor]]
    if at.hitler_zone:
        likelihood *= 1 - worlds.hitler[:, round.chancellor, None]
    return beliefs.moved(draw(beliefs.pile), likelihood, beliefs.pile.without(HAND_SIZE))


def _power(
    beliefs: Beliefs, public: Beliefs, round: Round, power: Power, saw: Tiles | None
) -> Beliefs:
    worlds = beliefs.worlds
    president = worlds.roles[:, round.president]

    def picked(preference: behaviour.Preference) -> Floats:
        assert round.target is not None
        # The target was picked with this round's stories already on the table.
        looks = _session(public, round, None, None).looks
        return choices.target_likelihood(
            public.position, looks, preference, power, round.president, round.target
        )

    match power:
        case "peek":
            likelihood = peek_likelihood(round.power_claim, saw)[president]
            pile = beliefs.pile
            return beliefs.moved(peek(pile), likelihood, pile._replace(peeked=HAND_SIZE))
        case "investigation":
            table = investigation_likelihood(round.power_claim, saw)
            told = table[president, worlds.roles[:, round.target]]
            return beliefs.given(picked(behaviour.INVESTIGATION) * told)
        case "show_loyalty":
            told = investigation_likelihood(round.power_claim, saw)
            told = told[worlds.roles[:, round.target], president]
            return beliefs.given(picked(behaviour.SHOWING_LOYALTY) * told)
        case "peek_and_drop":
            likelihood = drop_likelihood(round.dropped, round.power_claim, saw)[president]
            pile = beliefs.pile
            if round.dropped:
                return beliefs.moved(flip(pile), likelihood, pile.without(1))
            return beliefs.moved(look(pile), likelihood, pile._replace(peeked=1))
        case "special_election":
            return beliefs.given(picked(behaviour.SPECIAL_ELECTION))
        case "execution":
            return beliefs.given(picked(behaviour.EXECUTION) * (1 - worlds.hitler[:, round.target]))
        case _:
            assert_never(power)


def _shuffle_if_short(beliefs: Beliefs, position: Position) -> Beliefs:
    return beliefs if beliefs.pile.size >= HAND_SIZE else _shuffled(position, beliefs.weights)


def _shuffled(position: Position, weights: Floats) -> Beliefs:
    liberals, fascists = position.unplayed("liberal"), position.unplayed("fascist")
    joint = np.zeros((len(weights), liberals + 1))
    joint[:, liberals] = weights
    return Beliefs(position, Pile(liberals + fascists, liberals), joint)
