"""Nominating, voting and calling a special election."""

import numpy as np

from ..opinions import volunteers
from . import parameters
from .forecast import Election, aversion, election
from .mind import Mind


def nominate(mind: Mind, nominees: list[int]) -> int:
    ahead = _current(mind)
    # Even a government that will fail is a statement, so a doomed pick is still a sensible one.
    gains = ahead.nominations()
    if mind.liberal:
        merit = mind.gain(gains + parameters.CAPRICE * ahead.gain)
    else:
        merit = mind.gain(gains) + mind.cover(ahead.gain)
    merit -= aversion(mind.suspicions)
    eager = volunteers(mind.heard, mind.view.round)
    return mind.best(nominees, lambda seat: merit[seat] + parameters.EAGERNESS * (seat in eager))


def vote(mind: Mind) -> bool:
    view, ahead = mind.view, _current(mind)
    assert view.chancellor is not None
    if mind.seat == view.president:
        return True
    gain = float(mind.gain(ahead.gain[:, view.chancellor]))
    if mind.liberal:
        merit = gain + ahead.goodwill(mind.own.fascist)[view.chancellor]
    else:
        cover = parameters.HITLER_COVER if view.role == "hitler" else parameters.COVER
        cover *= parameters.BALLOT_COVER[ahead.public.position.stage]
        appeal = ahead.appeal[mind.seat, view.chancellor]
        merit = gain * _decisive(mind, ahead, view.chancellor) + cover * appeal
    if mind.seat == view.chancellor:
        merit += parameters.AMBITION
    return bool(merit + mind.rng.gauss(0, parameters.WHIM) > 0)


def call_special_election(mind: Mind, seats: list[int]) -> int:
    def merit(seat: int) -> float:
        chance = election(mind.public, seat, mind.seat, mind.view.tracker).chance()
        return float(mind.gain(chance) + mind.cover(chance) - aversion(mind.suspicions)[seat])

    return mind.best(seats, merit)


def _current(mind: Mind) -> Election:
    rounds = mind.view.rounds
    rotation = rounds[-2 if rounds[-1].special else -1].president
    return election(mind.public, mind.view.president, rotation, mind.view.tracker)


def _decisive(mind: Mind, ahead: Election, chancellor: int) -> float:
    """The probability that the known Fascists' ballots, cast together, settle the election."""
    view = mind.view
    team = [seat for seat in view.alive if view.known_roles[seat] in ("fascist", "hitler")]
    others = np.ones(1)
    for seat in view.alive:
        if seat not in team:
            ja = ahead.ja[seat, chancellor]
            others = np.convolve(others, (1 - ja, ja))
    needed = len(view.alive) // 2 + 1
    return float(others[max(needed - len(team), 0) : needed].sum())
