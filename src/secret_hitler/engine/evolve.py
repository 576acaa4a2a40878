"""Applies an event to a state: the secrets here, the rest in `advance`. It never validates."""

from typing import TypeVar, assert_never

from msgspec.structs import asdict, replace

from . import events as e
from .advance import advance
from .chance import Dealt
from .position import opening_position
from .state import State, with_ballot
from .terms import HAND_SIZE
from .variants import peek_and_drop

_T = TypeVar("_T")


def begin(dealt: Dealt) -> State:
    return State(
        **asdict(opening_position(dealt.rules, dealt.president)),
        roles=dealt.roles,
        deck=dealt.deck,
        ballots=(None,) * dealt.rules.players,
    )


def evolve(state: State, event: e.Event) -> State:
    # Most events are ballots, and `isinstance` is much quicker than `match`.
    if isinstance(event, e.Voted):
        seat, pending = event.seat, state.pending
        if seat in pending:
            pending = _without(pending, seat)
        return replace(state, ballots=with_ballot(state, seat, event.ja), pending=pending)
    if isinstance(event, (e.BallotsRevealed, e.Nominated)):
        return advance(state, event)
    # The cases are in order of frequency.
    match event:
        case e.RoundBegan():
            state = replace(state, ballots=(None,) * len(state.roles))
        case e.Enacted():
            if event.chaos:
                state = replace(state, deck=state.deck[1:])
            else:
                discarded = _without(state.hand, event.policy)
                state = replace(state, hand=(), discards=state.discards + discarded)
        case e.Drew():
            state = replace(state, hand=_secret(event.hand), deck=state.deck[HAND_SIZE:])
        case e.Passed():
            first, second = hand = _secret(event.hand)
            discarded = _without(_without(state.hand, first), second)
            state = replace(state, hand=hand, discards=state.discards + discarded)
        case e.Shuffled():
            state = replace(state, deck=_secret(event.deck), discards=())
        case e.VetoAnswered():
            if event.agreed:
                state = replace(state, hand=(), discards=state.discards + state.hand)
        case e.KeptOrDropped():
            state = peek_and_drop.discarded(state) if event.dropped else state
        case (
            e.PowerGranted()
            | e.Executed()
            | e.Ended()
            | e.Investigated()
            | e.SpecialElectionCalled()
            | e.Peeked()
            | e.Claimed()
            | e.VetoProposed()
            | e.LoyaltyShown()
            | e.SawTopTile()
            | e.AssassinationBegan()
            | e.Assassinated()
        ):
            pass
        case _:
            assert_never(event)
    return advance(state, event)


def _without(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _secret(value: _T | None) -> _T:
    if value is None:
        raise ValueError("A game is rebuilt from its whole log, not from one seat's events.")
    return value
