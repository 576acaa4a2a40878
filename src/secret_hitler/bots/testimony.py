"""What a seat really saw, and the simplest lie about it."""

from collections.abc import Sequence

from ..engine.actions import Claim
from ..engine.terms import Subject, Tiles, tiles
from ..engine.view import View


def seen(view: View, round: int, about: Subject) -> Tiles | None:
    return next((s.saw for s in view.sightings if (s.round, s.about) == (round, about)), None)


def truth(view: View, claims: Sequence[Claim]) -> Claim:
    """The true one among the stories about one thing."""
    saw = seen(view, claims[0].round, claims[0].about)
    return next(claim for claim in claims if claim.saw == saw)


def without_liberals(claim: Claim) -> Claim:
    return Claim(claim.round, claim.about, tiles(liberal=0, fascist=len(claim.saw)))
