"""Turns an action into the events that follow from it, in the rulebook's order."""

from functools import reduce
from typing import assert_never

from . import actions as a
from . import events as e
from .advance import advance
from .chance import Chance
from .endings import ENDINGS
from .evolve import evolve
from .offers import legal_actions, optional_actions
from .position import Position
from .powers import POWERS
from .refusal import check_seat, refusal
from .roles import party_of
from .state import State, with_ballot
from .terms import FAILURES_TO_CHAOS, HAND_SIZE, Outcome, Power, Reason
from .variants import in_force, merlin


def decide(state: State, seat: int, action: a.Action, chance: Chance) -> list[e.Event]:
    offered = legal_actions(state, seat)
    # Vote(1) equals Vote(True); only the engine's own values may reach the log.
    try:
        action = offered[offered.index(action)]
    except ValueError:
        check_seat(state, seat)
        offered = optional_actions(state, seat)
        if action not in offered:
            raise refusal(state, seat, action) from None
        action = offered[offered.index(action)]

    # Most actions are ballots, and `isinstance` is much quicker than `match`.
    if isinstance(action, a.Vote):
        voted = e.Voted(seat, action.ja)
        if state.pending != (seat,):
            return [voted]
        return [voted, *_count(state, with_ballot(state, seat, action.ja), chance)]
    match action:
        case a.Nominate():
            return [e.Nominated(seat, action.target)]
        case a.Discard():
            assert state.chancellor is not None
            hand = list(state.hand)
            hand.remove(action.policy)
            return [e.Passed(seat, state.chancellor, tuple(hand))]
        case a.Enact():
            return _enact(state, e.Enacted(action.policy, False), chance)
        case a.Execute():
            return _execute(state, e.Executed(seat, action.target))
        case a.Investigate():
            party = party_of(state.roles[action.target])
            return [e.Investigated(seat, action.target, party), _next_round(state)]
        case a.CallSpecialElection():
            return [
                e.SpecialElectionCalled(seat, action.target),
                e.RoundBegan(state.round + 1, action.target, True),
            ]
        case a.Peek():
            return [e.Peeked(seat, state.deck[:HAND_SIZE]), _next_round(state)]
        case a.ShowLoyalty():
            party = party_of(state.roles[seat])
            return [e.LoyaltyShown(seat, action.target, party), _next_round(state)]
        case a.KeepOrDrop():
            choice = e.KeptOrDropped(seat, action.drop)
            return [choice, *_due_shuffles(evolve(state, choice), chance), _next_round(state)]
        case a.Assassinate():
            ending = _end(state, merlin.ending(state, action.target))
            return [e.Assassinated(seat, action.target), ending]
        case a.Claim():
            return [e.Claimed(seat, action.round, action.about, action.saw)]
        case a.ProposeVeto():
            return [e.VetoProposed(seat)]
        case a.AnswerVeto():
            answer = e.VetoAnswered(seat, action.agree)
            return _veto(state, answer, chance) if action.agree else [answer]
        case _:
            assert_never(action)


def _count(state: State, ballots: tuple[bool | None, ...], chance: Chance) -> list[e.Event]:
    elected = ballots.count(True) >= state.majority
    revealed = e.BallotsRevealed(ballots, elected)
    if not elected:
        return [revealed, *_after_failure(advance(state, revealed), chance)]
    if state.hitler_zone and state.chancellor == state.roles.index("hitler"):
        return [revealed, _end(state, "hitler_elected")]
    return [revealed, e.Drew(state.president, tuple(sorted(state.deck[:HAND_SIZE])))]


def _veto(state: State, answer: e.VetoAnswered, chance: Chance) -> list[e.Event]:
    state = evolve(state, answer)
    # Ruling: a shuffle that the veto makes due comes before the chaos that it brings.
    shuffles = _due_shuffles(state, chance)
    for shuffled in shuffles:
        state = evolve(state, shuffled)
    return [answer, *shuffles, *_after_failure(state, chance)]


def _after_failure(state: State, chance: Chance) -> list[e.Event]:
    if state.tracker < FAILURES_TO_CHAOS:
        return [_next_round(state)]
    for variant in in_force(state.rules):
        if reason := variant.instead_of_chaos(state):
            return [_end(state, reason)]
    return _enact(state, e.Enacted(state.deck[0], True), chance)


def _enact(state: State, enacted: e.Enacted, chance: Chance) -> list[e.Event]:
    at = advance(state, enacted)
    if reason := at.completed_track:
        return [enacted, _end(state, reason)]
    power = _power(at, enacted)
    shuffles = _due_shuffles(evolve(state, enacted), chance) if at.draw_pile < HAND_SIZE else []
    events = [enacted, *shuffles, e.PowerGranted(at.president, power) if power else _next_round(at)]
    if power and POWERS[power].shows == "top_tile":  # the choice depends on it
        return [*events, e.SawTopTile(at.president, reduce(evolve, events, state).deck[0])]
    return events


def _power(state: Position, enacted: e.Enacted) -> Power | None:
    if enacted.chaos or enacted.policy == "liberal":
        return None
    power = state.rules.powers[state.fascist_policies - 1]
    # Ruling, for house rules: with nobody left to pick, the power lapses.
    if power and POWERS[power].pick and not state.targets(power, state.president):
        return None
    return power


def _execute(state: State, executed: e.Executed) -> list[e.Event]:
    if state.roles[executed.target] == "hitler":
        return [executed, _end(state, "hitler_executed")]
    return [executed, _next_round(advance(state, executed))]


def _due_shuffles(state: State, chance: Chance) -> list[e.Event]:
    return [e.Shuffled(chance(state.deck + state.discards))] if state.draw_pile < HAND_SIZE else []


def _next_round(at: Position) -> e.RoundBegan:
    return e.RoundBegan(at.round + 1, at.candidate_after(at.rotation), False)


def _end(state: State, reason: Reason) -> e.Event:
    for variant in in_force(state.rules):
        if event := variant.instead_of_ending(state, reason):
            return event
    return e.Ended(Outcome(ENDINGS[reason].winner, reason, state.roles))
