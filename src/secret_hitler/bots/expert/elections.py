"""Nominating, voting and calling a special election."""

import numpy as np

from ...deduction.behaviour import stage
from ...engine.advance import advance
from ...engine.events import RoundBegan
from ..opinions import volunteers
from ..testimony import known_fascists
from . import parameters
from .forecast import Election, aversion, election
from .mind import Mind


def nominate(mind: Mind, nominees: list[int]) -> int:
    ahead = _current(mind)
    # Even a government that will fail is a statement, so a doomed pick is still a sensible one.
    gains = ahead.nominations()
    if mind.liberal:
        merit = mind.gain(gains + parameters.RANDOM_BALLOTS * ahead.gain)
    else:
        merit = mind.gain(gains) + mind.cover(ahead.gain)
    merit -= aversion(mind.suspicions)
    eager = volunteers(mind.heard, mind.view.round)
    return mind.best(
        nominees, lambda seat: merit[seat] + parameters.PICK_VOLUNTEER * (seat in eager)
    )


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
        cover *= parameters.BALLOT_COVER[stage(ahead.public.position)]
        appeal = ahead.appeal[mind.seat, view.chancellor]
        merit = gain * _decisive(mind, ahead, view.chancellor) + cover * appeal
    if mind.seat == view.chancellor:
        merit += parameters.ACCEPT_OFFICE
    return bool(merit + mind.rng.gauss(0, parameters.NOISE) > 0)


def call_special_election(mind: Mind, seats: list[int]) -> int:
    def merit(seat: int) -> float:
        chance = election(mind.public, seat, mind.seat, mind.view.tracker).chance()
        return float(mind.gain(chance) + mind.cover(chance) - aversion(mind.suspicions)[seat])

    return mind.best(seats, merit)


def _current(mind: Mind) -> Election:
    view = mind.view
    at = advance(
        mind.public.position, RoundBegan(view.round, view.president, view.rounds[-1].special)
    )
    return election(mind.public, at.president, at.rotation, view.tracker)


def _decisive(mind: Mind, ahead: Election, chancellor: int) -> float:
    """The probability that the known Fascists' ballots, cast together, settle the election."""
    view = mind.view
    team = [seat for seat in known_fascists(view) if seat in view.alive]
    others = np.ones(1)
    for seat in view.alive:
        if seat not in team:
            ja = ahead.ja[seat, chancellor]
            others = np.convolve(others, (1 - ja, ja))
    needed = mind.public.position.majority
    return float(others[max(needed - len(team), 0) : needed].sum())
