"""Who is likely to hold which role, from one view of a real game."""

from collections.abc import Sequence

from msgspec import Struct

from ..engine.history import History, views_by_round
from ..engine.ledger import Round
from ..engine.view import View
from ..talk.phrases import Remark
from .honest import HONEST
from .inference import Beliefs
from .speech import hearsay
from .steps import beliefs_after

# A player's acts are less independent than the model takes them to be. This power of the deals'
# odds scored best on 400 games among masters, whose play the model does not describe.
_TEMPERING = 0.6


class Suspicion(Struct, frozen=True):
    """Every seat's probability of being on the Fascist team, and of being Hitler."""

    fascist: tuple[float, ...]
    hitler: tuple[float, ...]


def suspicion(view: View, heard: Sequence[Remark] = ()) -> Suspicion:
    """From all that the viewer knows now and has heard, leaving out a round that ended the game."""
    beliefs, rounds = beliefs_now(view), rounds_survived(view)
    if heard := [remark for remark in heard if remark.round <= len(rounds)]:
        beliefs = beliefs.given(hearsay(rounds, heard, view.seat).likelihood(beliefs.deals))
    beliefs = beliefs.tempered(_TEMPERING)
    fascist, hitler = (chances.clip(0, 1).round(6) for chances in (beliefs.fascist, beliefs.hitler))
    return Suspicion(tuple(fascist.tolist()), tuple(hitler.tolist()))


def exact_suspicion(beliefs: Beliefs) -> Suspicion:
    """For a bot to act on: neither tempered nor rounded."""
    return Suspicion(tuple(beliefs.fascist.tolist()), tuple(beliefs.hitler.tolist()))


def suspicion_by_round(history: History, seat: int | None) -> list[Suspicion]:
    """As each round began, from the seat's view at that time."""
    return [suspicion(view) for view in views_by_round(history, seat)]


def possible_teams(view: View) -> list[tuple[int, ...]]:
    """The Fascist teams that the viewer cannot rule out, if Liberals are always honest."""
    beliefs = beliefs_after(view.rules, rounds_survived(view), HONEST).seen_by(view)
    teams = beliefs.deals.fascist[beliefs.weights > 0]
    return sorted({tuple(team.nonzero()[0].tolist()) for team in teams})


def beliefs_now(view: View) -> Beliefs:
    """From all that the viewer knows."""
    return public_beliefs(view).seen_by(view)


def public_beliefs(view: View) -> Beliefs:
    """From what a spectator knows."""
    return beliefs_after(view.rules, rounds_survived(view))


def rounds_survived(view: View) -> tuple[Round, ...]:
    """The ledger without a round that ended the game, which would prove the wrong things."""
    return view.rounds[:-1] if view.phase in ("ended", "assassination") else view.rounds
