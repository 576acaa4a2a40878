"""Rebuilds the public position from the ledger.

The ledger shows neither who has voted nor whether the President has discarded. So an election
under way awaits every ballot, and a session under way awaits the discard until a veto is asked.
Nor does it show that the game has ended.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import assert_never

from . import events as e
from .advance import advance
from .ledger import Round, claims_in
from .position import Position, opening_position
from .rules import Rules
from .terms import Power


def position_after(rules: Rules, rounds: Iterable[Round]) -> Position:
    return reduce(after_round, rounds, opening_position(rules))


def after_round(at: Position, row: Round) -> Position:
    """After as much of the round as has happened."""
    return reduce(advance, _events(row), at)


def _events(row: Round) -> Iterator[e.Event]:
    yield e.RoundBegan(row.number, row.president, row.special)
    if row.chancellor is None:
        return
    yield e.Nominated(row.president, row.chancellor)
    if row.elected is not None:
        yield e.BallotsRevealed(row.ballots or (), row.elected)
    if row.elected:
        yield from _session(row, row.chancellor)
    if row.shuffle == "before_chaos":
        yield e.Shuffled(None)
    if row.chaos:
        yield e.Enacted(row.chaos, True)
    if row.shuffle == "after":
        yield e.Shuffled(None)
    if row.power:
        yield e.PowerGranted(row.president, row.power)
        if row.power_used:
            yield _use(row, row.power)
    if row.shuffle == "after_drop":
        yield e.Shuffled(None)
    if row.assassin is not None:
        yield e.AssassinationBegan(row.assassin)
    for seat, about, claimed in claims_in(row):
        if claimed:
            yield e.Claimed(seat, row.number, about, claimed)


def _session(row: Round, chancellor: int) -> Iterator[e.Event]:
    yield e.Drew(row.president, None)
    if row.veto or row.policy:
        yield e.Passed(row.president, chancellor, None)
    if row.veto:
        yield e.VetoProposed(chancellor)
        if row.veto != "proposed":
            yield e.VetoAnswered(row.president, row.veto == "agreed")
    if row.policy:
        yield e.Enacted(row.policy, False)


def _use(row: Round, power: Power) -> e.Event:
    if power == "peek":
        return e.Peeked(row.president, None)
    if power == "peek_and_drop":
        return e.KeptOrDropped(row.president, row.dropped)
    assert row.target is not None
    match power:
        case "investigation":
            return e.Investigated(row.president, row.target, None)
        case "special_election":
            return e.SpecialElectionCalled(row.president, row.target)
        case "execution":
            return e.Executed(row.president, row.target)
        case "show_loyalty":
            return e.LoyaltyShown(row.president, row.target, None)
        case _:
            assert_never(power)
