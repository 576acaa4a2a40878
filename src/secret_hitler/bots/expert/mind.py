"""What one seat brings to a decision. It is rebuilt from the view and the talk every time."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from ...caching import cached_property
from ...deduction.beliefs import beliefs_now, public_beliefs
from ...deduction.contradictions import disproved
from ...deduction.deals import Floats
from ...deduction.inference import Beliefs
from ...deduction.speech import Hearsay
from ...deduction.steps import beliefs_after
from ...engine.ledger import Round
from ...engine.roles import is_liberal
from ...engine.view import View
from ..testimony import as_told, has_told_all
from . import parameters

_T = TypeVar("_T")


def _unforgiving(beliefs: Beliefs, view: View) -> Beliefs:
    tellers = sorted({seat for round in view.rounds for seat in disproved(round)})
    if not tellers:
        return beliefs
    return beliefs.given(parameters.CAUGHT_OUT ** beliefs.deals.fascist[:, tellers].sum(axis=1))


def _merlins(view: View) -> Beliefs:
    """A plain Liberal's, with a share of the truth mixed in."""
    plain = beliefs_now(replace(as_told(view), sightings=view.sightings))
    true = plain.deals.fitting(view.possible_roles)
    share = parameters.MERLIN_STEERS_LATE if view.hitler_zone else parameters.MERLIN_STEERS
    return plain.given(1 - share + share * true / (plain.weights @ true))


class Mind:
    def __init__(self, view: View, said: Hearsay, rng: Random | None = None) -> None:
        assert view.seat is not None
        self.view = view
        self._said, self._rng = said, rng
        self.seat = view.seat
        self.liberal = is_liberal(view.role)
        self.side = 1 if self.liberal else -1
        self.cover_worth = parameters.HITLER_COVER if view.role == "hitler" else parameters.COVER

    @cached_property
    def public(self) -> Beliefs:
        return public_beliefs(self.view)

    @cached_property
    def apparent(self) -> Beliefs:
        """Those of a Liberal in this seat who knows only what is public."""
        return self._told(self.public.given(self.public.deals.liberal[:, self.seat]))

    @cached_property
    def own(self) -> Beliefs:
        view = self.view
        if view.role == "liberal" and has_told_all(view):
            return self.apparent
        return self._told(_merlins(view) if view.role == "merlin" else beliefs_now(view))

    @cached_property
    def suspicions(self) -> Floats:
        """A Liberal's own. A Fascist keeps up those that a Liberal in this seat would have."""
        return (self.own if self.liberal else self.apparent).fascist

    @cached_property
    def dread(self) -> Floats:
        """By seat, what its election as Chancellor costs the Monarchist, though the team wins."""
        fears = self.view.role == "monarchist" and self.view.hitler_zone
        return self.own.hitler * fears

    def gain(self, change: Floats) -> Floats:
        """What this seat's side expects from a change in the Liberals' chance, given by deal."""
        return self.side * (self.own.weights @ change)

    def cover(self, change: Floats) -> Floats:
        """What a Fascist gains by choosing as a Liberal in this seat would."""
        worth = 0 if self.liberal else self.cover_worth
        as_liberal: Floats = self.apparent.weights @ change
        return worth * as_liberal

    def public_if(self, round: Round) -> Beliefs:
        """What the table would believe if this were in the ledger, with every round before it."""
        return beliefs_after(self.view.rules, (*self.view.rounds[: round.number - 1], round))

    def best(
        self, options: Iterable[_T], merit: Callable[[_T], float], noise: float = parameters.NOISE
    ) -> _T:
        rng = self._rng
        assert rng is not None
        return max(options, key=lambda option: merit(option) + rng.gauss(0, noise))

    def _told(self, beliefs: Beliefs) -> Beliefs:
        beliefs = _unforgiving(beliefs, self.view)
        return beliefs.given(self._said.likelihood(beliefs.deals)) if any(self._said) else beliefs
