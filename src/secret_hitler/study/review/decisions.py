"""Finds each real choice that a seat made, with what it knew then."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.actions import Action, Claim, Vote
from ...engine.events import Voted
from ...engine.history import History
from ...engine.offers import claims_about, legal_actions
from ...engine.view import View
from ...formats.gamefile import is_move, moves_of


class Decision(NamedTuple):
    view: View
    options: tuple[Action, ...]
    action: Action
    move: int  # its number among the game's moves
    event: int  # where in the log it was first open: for a ballot, before any was cast


def decisions_of(history: History, seat: int) -> list[Decision]:
    """Of a changed ballot, only the last."""
    found = {(one.event, type(one.action)): one for one in _choices(history, seat)}
    return sorted(found.values(), key=lambda one: one.move)


def _choices(history: History, seat: int) -> Iterator[Decision]:
    replay, moves = History(history.dealt), enumerate(moves_of(history.log))
    first_ballots: dict[int, int] = {}
    for index, event in enumerate(history.log[1:], 1):
        if is_move(event):
            number, (mover, action) = next(moves)
            opened = index
            if isinstance(event, Voted):
                opened = first_ballots.setdefault(replay.state.round, index)
            if mover == seat and len(options := _options(replay, seat, action)) > 1:
                yield Decision(replay.view(seat), options, action, number, opened)
        replay.apply([event])


def _options(replay: History, seat: int, action: Action) -> tuple[Action, ...]:
    if isinstance(action, Vote):
        return Vote(True), Vote(False)
    if not isinstance(action, Claim):
        return legal_actions(replay.state, seat)
    # The evaluator weighs no story about a vetoed hand, nor any after the end.
    if replay.state.outcome or replay.rounds()[action.round - 1].policy is None:
        return ()
    return claims_about(replay.state, seat, action.round, action.about)
