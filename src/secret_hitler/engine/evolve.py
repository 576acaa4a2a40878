"""Applies an event to a state. It never draws and never validates."""

from typing import TypeVar, assert_never

from msgspec.structs import replace

from . import events as e
from .state import OpenClaim, State, in_hitler_zone, with_ballot
from .terms import HAND_SIZE, Subject, Tiles

_T = TypeVar("_T")


def begin(dealt: e.Dealt) -> State:
    rules = dealt.rules
    return State(
        rules=rules,
        roles=dealt.roles,
        deck=dealt.deck,
        liberal_policies=rules.liberal_start,
        fascist_policies=rules.fascist_start,
        alive=tuple(range(rules.players)),
        pending=(dealt.president,),
        president=dealt.president,
        rotation=dealt.president,
        ballots=(None,) * rules.players,
    )


def evolve(state: State, event: e.Event) -> State:
    # The cases are in order of frequency.
    match event:
        case e.Voted():
            seat, pending = event.seat, state.pending
            if seat in pending:
                pending = _without(pending, seat)
            return replace(state, ballots=with_ballot(state, seat, event.ja), pending=pending)
        case e.RoundBegan():
            return _begin_round(state, event)
        case e.Nominated():
            return replace(
                state, phase="election", chancellor=event.chancellor, pending=state.alive
            )
        case e.BallotsRevealed():
            return _elect(state) if event.elected else replace(state, tracker=state.tracker + 1)
        case e.Enacted():
            return _enact(state, event)
        case e.Drew():
            return replace(
                state,
                phase="discard",
                pending=(event.president,),
                hand=_secret(event.hand),
                deck=state.deck[HAND_SIZE:],
            )
        case e.Passed():
            first, second = hand = _secret(event.hand)
            return replace(
                state,
                phase="enact",
                pending=(event.chancellor,),
                hand=hand,
                discards=state.discards + _without(_without(state.hand, first), second),
            )
        case e.PowerGranted():
            return replace(state, phase=event.power, pending=(event.president,))
        case e.Shuffled():
            return replace(state, deck=_secret(event.deck), discards=())
        case e.Executed():
            return replace(state, alive=_without(state.alive, event.target))
        case e.Ended():
            return replace(state, phase="ended", pending=(), open_claims=(), outcome=event.outcome)
        case e.Investigated():
            return replace(
                _open_claim(state, "investigation"),
                investigated=(*state.investigated, event.target),
            )
        case e.SpecialElectionCalled():
            return replace(state, rotation=event.president)
        case e.Peeked():
            return _open_claim(state, "peek")
        case e.Claimed():
            made = OpenClaim(event.seat, event.round, event.about)
            return replace(state, open_claims=_without(state.open_claims, made))
        case e.VetoProposed():
            return replace(state, phase="veto", pending=(state.president,))
        case e.VetoAnswered():
            if event.agreed:
                return replace(_end_legislation(state, state.hand), tracker=state.tracker + 1)
            return replace(state, phase="enact", pending=(state.chancellor,), veto_refused=True)
        case _:
            assert_never(event)


def _begin_round(state: State, event: e.RoundBegan) -> State:
    return replace(
        state,
        round=event.round,
        phase="nomination",
        pending=(event.president,),
        president=event.president,
        chancellor=None,
        rotation=state.rotation if event.special else event.president,
        ballots=(None,) * len(state.roles),
        veto_refused=False,
    )


def _elect(state: State) -> State:
    chancellor, not_hitler = _secret(state.chancellor), state.not_hitler
    if in_hitler_zone(state) and state.roles[chancellor] != "hitler":
        not_hitler = tuple(sorted({*not_hitler, chancellor}))
    return replace(
        state, last_president=state.president, last_chancellor=chancellor, not_hitler=not_hitler
    )


def _enact(state: State, event: e.Enacted) -> State:
    if event.chaos:
        state = replace(state, deck=state.deck[1:], last_president=None, last_chancellor=None)
    else:
        state = _end_legislation(state, _without(state.hand, event.policy))
    if event.policy == "liberal":
        return replace(state, tracker=0, liberal_policies=state.liberal_policies + 1)
    return replace(state, tracker=0, fascist_policies=state.fascist_policies + 1)


def _end_legislation(state: State, discarded: Tiles) -> State:
    return replace(
        state,
        hand=(),
        discards=state.discards + discarded,
        open_claims=(
            *state.open_claims,
            OpenClaim(state.president, state.round, "president_hand"),
            OpenClaim(_secret(state.chancellor), state.round, "chancellor_hand"),
        ),
    )


def _open_claim(state: State, about: Subject) -> State:
    opened = OpenClaim(state.president, state.round, about)
    return replace(state, open_claims=(*state.open_claims, opened))


def _without(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _secret(value: _T | None) -> _T:
    if value is None:
        raise ValueError("A game is rebuilt from its whole log, not from one seat's events.")
    return value
