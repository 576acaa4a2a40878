"""Cuts a log into the steps of a replay."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import assert_never

from ..engine import events as e
from ..engine.history import History
from ..engine.ledger import Round
from ..engine.view import board
from .model import Step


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
        elif _follows_from_move(event):
            moves[-1].append(event)
        else:
            moves.append([event])
    return [*moves, ballots] if ballots else moves


def _follows_from_move(event: e.Event) -> bool:
    match event:
        case (
            e.RoundBegan()
            | e.BallotsRevealed()
            | e.Drew()
            | e.Shuffled()
            | e.PowerGranted()
            | e.Ended()
        ):
            return True
        case e.Enacted():
            return event.chaos
        case (
            e.Nominated()
            | e.Voted()
            | e.Passed()
            | e.VetoProposed()
            | e.VetoAnswered()
            | e.Investigated()
            | e.SpecialElectionCalled()
            | e.Peeked()
            | e.Executed()
            | e.Claimed()
        ):
            return False
        case _:
            assert_never(event)
