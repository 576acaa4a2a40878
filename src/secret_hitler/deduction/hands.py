"""How likely a session's policy and stories are, for each hidden hand and pair of roles.

A hand is given by its number of Liberal tiles.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ..engine.terms import HAND_SIZE, Party, Power, Tiles
from . import behaviour as b
from .pile import PEEKS
from .position import Position
from .worlds import FASCIST, HITLER, LIBERAL, ROLES, Floats


class Session(NamedTuple):
    """One legislative session as a viewer knows it. What is unknown is None."""

    stage: int
    hitler_knows_fascists: bool
    veto_unlocked: bool
    power: Power | None  # that a Fascist policy would grant
    veto: str | None = None
    policy: Party | None = None
    president_claim: int | None = None
    chancellor_claim: int | None = None
    drawn: int | None = None
    passed: int | None = None


def session_at(at: Position) -> Session:
    """A session of which nothing is known yet."""
    unlocked = at.fascist_policies >= at.rules.veto_zone
    return Session(at.stage, at.rules.hitler_knows_fascists, unlocked, at.next_power)


def liberals_in(hand: Tiles | None) -> int | None:
    return None if hand is None else hand.count("liberal")


def actor(role: int, partner: int, hitler_knows_fascists: bool) -> b.Actor:
    knows_team = role == FASCIST or (role == HITLER and hitler_knows_fascists)
    return "ally" if knows_team and partner != LIBERAL else ROLES[role]


@lru_cache(maxsize=4096)
def session_likelihood(session: Session) -> Floats:
    """Indexed by the nerve, the President's role, the Chancellor's role and the hand drawn."""
    table = np.zeros((len(b.NERVES), len(ROLES), len(ROLES), HAND_SIZE + 1))
    for level, first, second, drawn in product(*map(range, table.shape)):
        president = actor(first, second, session.hitler_knows_fascists)
        chancellor = actor(second, first, session.hitler_knows_fascists)
        nerve = b.NERVES[level]
        for passed, chance in _passes(session, president, nerve, drawn):
            if session.drawn in (None, drawn) and session.passed in (None, passed):
                table[level, first, second, drawn] += (
                    chance
                    * _veto(session, president, chancellor, passed)
                    * _policy(session, chancellor, nerve, passed)
                    * _president_story(session, president, drawn, passed)
                    * _chancellor_story(session, chancellor, passed)
                )
    return table


def _passes(
    session: Session, president: b.Actor, nerve: float, drawn: int
) -> list[tuple[int, float]]:
    if drawn in (0, HAND_SIZE):
        return [(max(drawn - 1, 0), 1.0)]
    if drawn == 1:
        discards_liberal = _chance(b.BURIES, session, president, nerve, b.LURE[session.power])
    else:
        discards_liberal = _chance(b.OFFERS_CHOICE, session, president, nerve)
    return [(drawn - 1, discards_liberal), (drawn, 1 - discards_liberal)]


def _veto(session: Session, president: b.Actor, chancellor: b.Actor, passed: int) -> float:
    asks, agrees = (
        (b.LIBERAL_VETOES if who == "liberal" else b.FASCIST_VETOES)[passed]
        for who in (chancellor, president)
    )
    if session.veto is None:
        return 1 - asks if session.veto_unlocked and session.policy else 1.0
    return asks * {"proposed": 1.0, "agreed": agrees, "refused": 1 - agrees}[session.veto]


def refusal(session: Session, chancellor: b.Actor, nerve: float = 1.0) -> float:
    """The chance that a Chancellor with a choice enacts the Fascist tile."""
    lure = b.LURE[session.power] ** (1 if chancellor == "ally" else -1)
    return _chance(b.CHOOSES_FASCIST, session, chancellor, nerve, lure)


def _chance(
    table: dict[b.Actor, b.ByStage], session: Session, who: b.Actor, nerve: float, lure: float = 1.0
) -> float:
    usual = table[who][session.stage]
    odds = lure * usual / (1 - usual)
    if who != "liberal" and session.stage != b.DECISIVE:
        odds *= nerve
    return odds / (1 + odds)


def _policy(session: Session, chancellor: b.Actor, nerve: float, passed: int) -> float:
    if session.policy is None:
        return 1.0
    fascist = (1.0, refusal(session, chancellor, nerve), 0.0)[passed]
    return fascist if session.policy == "fascist" else 1 - fascist


def _president_story(session: Session, president: b.Actor, drawn: int, passed: int) -> float:
    if session.president_claim is None:
        return 1.0
    lies = b.LIES[president]
    if session.policy == "liberal":
        if drawn > passed:
            return _told(session.president_claim, drawn, {drawn - 1: lies.hides_spare})
        return _told(session.president_claim, drawn, {drawn + 1: lies.invents_spare})
    if passed:
        return _told(session.president_claim, drawn, {0: lies.covers})
    if president == "liberal" and drawn:
        return _told(session.president_claim, drawn, {0: b.LIBERAL_DENIES_BURYING})
    return _told(session.president_claim, 0, {1: lies.frames})


def _chancellor_story(session: Session, chancellor: b.Actor, passed: int) -> float:
    if session.chancellor_claim is None:
        return 1.0
    usual = passed
    if chancellor != "liberal":
        if session.policy != "liberal":
            usual = 0
        elif session.president_claim in (1, HAND_SIZE):
            usual = min(session.president_claim, 2)  # the only hand that fits the President's
    return _told(session.chancellor_claim, usual, {})


def _told(claim: int, usual: int, lies: dict[int, float]) -> float:
    return 1 - sum(lies.values()) if claim == usual else lies.get(claim, b.SLIP)


@lru_cache(maxsize=256)
def peek_likelihood(claim: Tiles | None, saw: Tiles | None) -> Floats:
    """Indexed by the President's role and, as PEEKS, the tiles on top."""
    table = np.ones((len(ROLES), len(PEEKS)))
    for (role, name), (index, top) in product(enumerate(ROLES), enumerate(PEEKS)):
        lie = b.LIES[name].misreports_peek
        if saw not in (None, top):
            table[role, index] = 0
        elif claim is not None:
            table[role, index] = 1 - lie if claim == top else lie / (len(PEEKS) - 1)
    return table


@lru_cache(maxsize=16)
def investigation_likelihood(claim: Tiles | None, saw: Tiles | None) -> Floats:
    """Indexed by the President's role and the target's."""
    table = np.ones((len(ROLES), len(ROLES)))
    for (role, name), target in product(enumerate(ROLES), range(len(ROLES))):
        party: Tiles = ("liberal",) if target == LIBERAL else ("fascist",)
        lie = b.LIES[name].accuses_liberal if target == LIBERAL else b.LIES[name].clears_fascist
        if saw not in (None, party):
            table[role, target] = 0
        elif claim is not None:
            table[role, target] = 1 - lie if claim == party else lie
    return table
