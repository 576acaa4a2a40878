"""How likely a session's policy and stories are, for each hidden hand and pair of roles.

A hand is given by its number of Liberal tiles.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from ..engine.terms import HAND_SIZE
from . import behaviour as b
from .hand_claims import chancellor_story, president_story
from .session import Session
from .worlds import FASCIST, HITLER, LIBERAL, ROLES, Floats


def actor(role: int, partner: int, hitler_knows_fascists: bool) -> b.Actor:
    knows_team = role == FASCIST or (role == HITLER and hitler_knows_fascists)
    return "ally" if knows_team and partner != LIBERAL else ROLES[role]


@lru_cache(maxsize=4096)
def session_likelihood(session: Session) -> Floats:
    """Indexed by the boldness, the President's role, the Chancellor's role and the hand drawn."""
    table = np.zeros((len(b.BOLDNESS), len(ROLES), len(ROLES), HAND_SIZE + 1))
    for level, first, second, drawn in product(*map(range, table.shape)):
        president = actor(first, second, session.hitler_knows_fascists)
        chancellor = actor(second, first, session.hitler_knows_fascists)
        boldness = b.BOLDNESS[level]
        for passed, chance in _passes(session, president, boldness, drawn):
            if session.drawn in (None, drawn) and session.passed in (None, passed):
                table[level, first, second, drawn] += (
                    chance
                    * _veto(session, president, chancellor, passed)
                    * _policy(session, chancellor, boldness, passed)
                    * president_story(session, president, drawn, passed)
                    * chancellor_story(session, chancellor, passed)
                )
    return table


def _passes(
    session: Session, president: b.Actor, boldness: float, drawn: int
) -> list[tuple[int, float]]:
    if drawn in (0, HAND_SIZE):
        return [(max(drawn - 1, 0), 1.0)]
    if drawn == 1:
        discards_liberal = _chance(
            b.DISCARDS_LIBERAL, session, president, boldness, b.power_incentive(session.power)
        )
    else:
        discards_liberal = _chance(b.OFFERS_CHOICE, session, president, boldness)
    return [(drawn - 1, discards_liberal), (drawn, 1 - discards_liberal)]


def _veto(session: Session, president: b.Actor, chancellor: b.Actor, passed: int) -> float:
    asks, agrees = (
        (b.LIBERAL_VETOES if who == "liberal" else b.FASCIST_VETOES)[passed]
        for who in (chancellor, president)
    )
    if session.veto is None:
        return 1 - asks if session.veto_unlocked and session.policy else 1.0
    return asks * {"proposed": 1.0, "agreed": agrees, "refused": 1 - agrees}[session.veto]


def refusal(session: Session, chancellor: b.Actor, boldness: float = 1.0) -> float:
    """The chance that a Chancellor with a choice enacts the Fascist tile."""
    incentive = b.power_incentive(session.power) ** (1 if chancellor == "ally" else -1)
    return _chance(b.CHOOSES_FASCIST, session, chancellor, boldness, incentive)


def _chance(
    table: dict[b.Actor, b.ByStage],
    session: Session,
    who: b.Actor,
    boldness: float,
    incentive: float = 1.0,
) -> float:
    usual = table[who][session.stage]
    odds = incentive * usual / (1 - usual)
    if who != "liberal" and session.stage != b.DECISIVE:
        odds *= boldness
    return odds / (1 + odds)


def _policy(session: Session, chancellor: b.Actor, boldness: float, passed: int) -> float:
    if session.policy is None:
        return 1.0
    fascist = (1.0, refusal(session, chancellor, boldness), 0.0)[passed]
    return fascist if session.policy == "fascist" else 1 - fascist
