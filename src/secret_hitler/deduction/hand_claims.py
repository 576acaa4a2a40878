"""How likely a claim about a hand is. A hand is given by its number of Liberal tiles."""

from ..engine.terms import HAND_SIZE
from . import behaviour as b
from .session import Session


def president_story(session: Session, president: b.Actor, drawn: int, passed: int) -> float:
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
        return _told(session.president_claim, drawn, {0: b.LIBERAL_DENIES_DISCARD})
    return _told(session.president_claim, 0, {1: lies.frames})


def chancellor_story(session: Session, chancellor: b.Actor, passed: int) -> float:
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
    return 1 - sum(lies.values()) if claim == usual else lies.get(claim, b.MISTAKE)
