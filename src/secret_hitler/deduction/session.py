"""What a viewer knows of one legislative session. A hand is its number of Liberal tiles."""

from typing import NamedTuple

from ..engine.position import Position
from ..engine.terms import Party, Power, Tiles
from .behaviour import stage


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
    return Session(stage(at), at.rules.hitler_knows_fascists, at.veto_unlocked, at.next_power)


def liberals_in(hand: Tiles | None) -> int | None:
    return None if hand is None else hand.count("liberal")
