"""Who is likely to hold which role, from one view."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ..engine.ledger import Round
from ..engine.rules import Rules
from ..engine.view import Sighting, View
from .inference import Beliefs, opening, weigher


class Suspicion(Struct, frozen=True):
    """Every seat's probability of being on the Fascist team, and of being Hitler."""

    fascist: tuple[float, ...]
    hitler: tuple[float, ...]


def suspicion_by_round(view: View) -> list[Suspicion]:
    """Suspicion as each round began. A claim counts with the round that it is about."""
    steps = _trace(view.rules, view.rounds[:-1], view.sightings)
    return [suspicion_of(_with_roles(beliefs, view)) for beliefs in steps]


def suspicion_of(beliefs: Beliefs) -> Suspicion:
    fascist, hitler = (
        chances.clip(0, 1).round(15) for chances in (beliefs.fascist, beliefs.hitler)
    )
    return Suspicion(tuple(fascist.tolist()), tuple(hitler.tolist()))


def beliefs_now(view: View) -> Beliefs:
    """From all that the viewer knows."""
    return _with_roles(beliefs_after(view.rules, rounds_survived(view), view.sightings), view)


def public_beliefs(view: View) -> Beliefs:
    """From what a spectator knows."""
    return beliefs_after(view.rules, rounds_survived(view))


def beliefs_after(
    rules: Rules, rounds: Sequence[Round], sightings: Sequence[Sighting] = ()
) -> Beliefs:
    """After any rounds that did not end the game, real or imagined."""
    *_, last = _trace(rules, rounds, sightings)
    return last


def rounds_survived(view: View) -> tuple[Round, ...]:
    """The ledger without a round that ended the game, which would prove the wrong things."""
    return view.rounds[:-1] if view.phase == "ended" else view.rounds


def _trace(
    rules: Rules, rounds: Sequence[Round], sightings: Sequence[Sighting]
) -> Iterator[Beliefs]:
    seen: dict[int, tuple[Sighting, ...]] = {}
    for sighting in sightings:
        seen[sighting.round] = (*seen.get(sighting.round, ()), sighting)
    after_round = weigher(rules)
    own = public = opening(rules)
    yield own
    for round in rounds:
        following = after_round(public, public, round, ())
        if own is public and round.number not in seen:
            own = following
        else:
            own = after_round(own, public, round, seen.get(round.number, ()))
        public = following
        yield own


def _with_roles(beliefs: Beliefs, view: View) -> Beliefs:
    return beliefs if view.seat is None else beliefs.given(beliefs.worlds.fitting(view.known_roles))
