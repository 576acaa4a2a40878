"""The merit of each nominee, of a ballot, and of each seat for a special election."""

import numpy as np

from ...deduction.behaviour import stage
from ...deduction.deals import Floats
from ...deduction.inference import Beliefs
from ...engine.advance import advance
from ...engine.events import RoundBegan
from ...engine.view import View
from ..testimony import known_fascists
from . import parameters
from .forecast import Election, aversion, election
from .mind import Mind


def nominations(mind: Mind) -> Floats:
    ahead = _election(mind.public, mind.view)
    # Even a government that will fail is a statement, so a doomed pick is still a sensible one.
    gains = ahead.nominations()
    if mind.liberal:
        merit = mind.gain(gains + parameters.RANDOM_BALLOTS * ahead.gain)
    else:
        merit = mind.gain(gains) + mind.cover(ahead.gain)
    return merit - aversion(mind.suspicions) - mind.dread


def ballot(mind: Mind) -> float:
    """How far it would rather say Ja. A Fascist's is on the scale of its cover."""
    view, chancellor = mind.view, mind.view.chancellor
    assert chancellor is not None
    ahead = _election(mind.public, view)
    office = parameters.ACCEPT_OFFICE * (mind.seat == chancellor)
    goodwill = ahead.goodwill(mind.suspicions)[chancellor]
    gain = mind.gain(ahead.gain[:, chancellor]) - mind.dread[chancellor]
    if mind.liberal:
        return float(gain + goodwill + office)
    cover = mind.cover_worth * parameters.BALLOT_COVER[stage(ahead.public.position)]
    appeal = mind.apparent.weights @ ahead.gain[:, chancellor] + goodwill
    return float(appeal + office + gain * _decisive(mind, ahead, chancellor) / cover)


def special_elections(mind: Mind) -> Floats:
    view, merit = mind.view, -aversion(mind.suspicions)
    for seat in {*view.alive} - {view.president}:
        chance = election(mind.public, seat, view.president, view.tracker).chance()
        merit[seat] += mind.gain(chance) + mind.cover(chance)
    return merit


def _election(public: Beliefs, view: View) -> Election:
    at = advance(public.position, RoundBegan(view.round, view.president, view.rounds[-1].special))
    return election(public, at.president, at.rotation, view.tracker)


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
