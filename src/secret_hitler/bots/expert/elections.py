"""Nominating, voting and calling a special election."""

import numpy as np

from ...deduction.behaviour import stage
from ...deduction.beliefs import public_beliefs
from ...deduction.inference import Beliefs
from ...engine.advance import advance
from ...engine.events import RoundBegan
from ...engine.view import View
from ..advice import ballot_push, kept_word
from ..testimony import known_fascists
from ..variant_play import forced_ballot
from . import parameters
from .forecast import Election, aversion, election
from .mind import Mind


def nominate(mind: Mind, nominees: list[int]) -> int:
    ahead = _election(mind.public, mind.view)
    # Even a government that will fail is a statement, so a doomed pick is still a sensible one.
    gains = ahead.nominations()
    if mind.liberal:
        merit = mind.gain(gains + parameters.RANDOM_BALLOTS * ahead.gain)
    else:
        merit = mind.gain(gains) + mind.cover(ahead.gain)
    merit -= aversion(mind.suspicions) + mind.dread
    return mind.best(nominees, lambda seat: merit[seat] + mind.urged[seat])


def vote(mind: Mind) -> bool:
    view = mind.view
    assert view.chancellor is not None
    if (forced := forced_ballot(view)) is not None:
        return forced
    if mind.seat == view.president:
        return True
    if (word := kept_word(view, mind.heard)) is not None:
        return word
    ahead = _election(mind.public, mind.view)
    advice = parameters.ADVICE * ballot_push(view, mind.heard, mind.suspicions.tolist()).toward_ja
    gain = float(mind.gain(ahead.gain[:, view.chancellor]) - mind.dread[view.chancellor])
    if mind.liberal:
        merit = gain + ahead.goodwill(mind.own.fascist)[view.chancellor] + advice
    else:
        cover = parameters.HITLER_COVER if view.role == "hitler" else parameters.COVER
        cover *= parameters.BALLOT_COVER[stage(ahead.public.position)]
        appeal = ahead.appeal[mind.seat, view.chancellor] + advice
        merit = gain * _decisive(mind, ahead, view.chancellor) + cover * appeal
    if mind.seat == view.chancellor:
        merit += parameters.ACCEPT_OFFICE
    return bool(merit + mind.rng.gauss(0, parameters.NOISE) > 0)


def appeal(view: View) -> float:
    """How far a Liberal in this seat, knowing only what is public, would rather say Ja."""
    ahead = _election(public_beliefs(view), view)
    own = parameters.ACCEPT_OFFICE * (view.seat == view.chancellor)
    return float(ahead.appeal[view.seat, view.chancellor]) + own


def call_special_election(mind: Mind, seats: list[int]) -> int:
    def merit(seat: int) -> float:
        chance = election(mind.public, seat, mind.seat, mind.view.tracker).chance()
        return float(mind.gain(chance) + mind.cover(chance) - aversion(mind.suspicions)[seat])

    return mind.best(seats, lambda seat: merit(seat) + mind.urged[seat])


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
