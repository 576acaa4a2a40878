"""Cuts a log into the steps of a replay."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ..engine import events as e
from ..engine.history import History
from ..engine.ledger import Round
from ..engine.view import board
from .model import Step

# These follow from a move, and are shown with it.
_CONSEQUENCES = (e.RoundBegan, e.Drew, e.Shuffled, e.PowerGranted, e.Ended)


def steps(history: History, seat: int | None) -> Iterator[Step]:
    replay = History(history.dealt)
    shown = 0
    rounds: tuple[Round, ...] = ()
    # The first step is the deal, which no move precedes.
    for move in [[], *_moves(history.log[1:])]:
        replay.apply(move)
        events = replay.log[shown:] if seat is None else replay.events(seat, shown)
        changed = [new for new, old in zip_longest(replay.rounds(), rounds) if new != old]
        deck = replay.state.deck if seat is None else None
        yield Step(tuple(events), board(replay.state), tuple(changed), deck)
        shown, rounds = len(replay.log), replay.rounds()


def _moves(log: Sequence[e.Event]) -> list[list[e.Event]]:
    """Ballots are held back until they are revealed, so a claim among them comes first."""
    moves: list[list[e.Event]] = []
    ballots: list[e.Event] = []
    for event in log:
        if isinstance(event, e.Voted):
            ballots.append(event)
        elif isinstance(event, e.BallotsRevealed):
            moves.append([*ballots, event])
            ballots = []
        elif isinstance(event, _CONSEQUENCES) or (isinstance(event, e.Enacted) and event.chaos):
            moves[-1].append(event)
        else:
            moves.append([event])
    return [*moves, ballots] if ballots else moves
