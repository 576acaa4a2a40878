"""How likely a pick or a set of ballots is, in each world.

`looks[a, b]` is the chance that b is a Fascist, to a Liberal in seat a who knows only what is
public. Choices are judged against it: backing someone whom everyone trusts says little.
"""

import numpy as np

from ..engine.position import Position
from ..engine.terms import Power
from . import behaviour as b
from .worlds import Floats, worlds_of

_TABLE_BIASES = np.array(b.TABLE_BIASES)


def nomination_likelihood(at: Position, looks: Floats, president: int, chancellor: int) -> Floats:
    rules = at.rules
    enacted = at.liberal_policies + at.fascist_policies - rules.liberal_start - rules.fascist_start
    if at.hitler_zone:
        preference = b.LATE_NOMINATION
    else:
        preference = b.OPENING_NOMINATION if enacted < b.OPENING_POLICIES else b.NOMINATION
    return _pick(at, looks, preference, president, chancellor, at.nominees(president))


def target_likelihood(
    at: Position, looks: Floats, preference: b.Preference, power: Power, president: int, target: int
) -> Floats:
    return _pick(at, looks, preference, president, target, at.targets(power, president))


def _partisans(at: Position) -> Floats:
    """How far each seat acts on who its teammates are, in each world."""
    worlds = worlds_of(at.rules)
    return np.maximum(worlds.knows_team, b.HITLER_GUESSES[b.stage(at)] * worlds.hitler)


def _pick(
    at: Position,
    looks: Floats,
    preference: b.Preference,
    president: int,
    target: int,
    options: list[int],
) -> Floats:
    worlds = worlds_of(at.rules)
    appeal = np.exp(preference.for_suspects * looks[president, options])
    plain = np.zeros(at.rules.players)
    plain[options] = (1 - b.RANDOM_PICKS) * appeal / appeal.sum() + b.RANDOM_PICKS / len(options)
    favour = np.array([1.0, preference.for_fascist, preference.for_hitler])[worlds.roles]
    # Relative to a Liberal's chance of the same pick, which is the same in every world.
    partisan = favour[:, target] / (favour @ plain)
    likelihood: Floats = 1 + _partisans(at)[:, president] * (partisan - 1)
    return likelihood


def ballots_likelihood(
    at: Position, looks: Floats, president: int, chancellor: int, ballots: tuple[bool | None, ...]
) -> Floats:
    worlds = worlds_of(at.rules)
    voters = list(at.alive)
    leaning = b.PER_SUSPECT * (looks[:, president] + looks[:, chancellor])
    leaning[[president, chancellor]] += b.IN_GOVERNMENT
    leaning = leaning[voters] - leaning[voters].mean()
    sign = np.array([1.0 if ballots[seat] else -1.0 for seat in voters])

    # Indexed by motive, bias and voter. The first motive is a Liberal's: none.
    motives = np.array(
        [0, b.FOR_LIBERALS[b.stage(at)], b.FOR_TEAMMATE[b.stage(at)], b.FOR_ELECTING_HITLER]
    )
    log_chance = -np.logaddexp(
        0, -sign * (motives[:, None, None] + _TABLE_BIASES[:, None] + leaning)
    )
    extra = (log_chance[1:] - log_chance[0]).reshape(-1, len(voters))
    by_motive = (_partisans(at)[:, voters] @ extra.T).reshape(len(worlds), -1, len(_TABLE_BIASES))

    motive = np.maximum(worlds.fascist[:, president], worlds.fascist[:, chancellor])
    if at.hitler_zone:
        motive = motive + worlds.hitler[:, chancellor]
    by_bias = by_motive[np.arange(len(worlds)), motive.astype(int)] + log_chance[0].sum(axis=1)
    likelihood: Floats = np.exp(by_bias).sum(axis=1) ** b.BALLOT_WEIGHT
    return likelihood
