"""A seat's view, as a puzzle or a lesson shows it."""

from collections.abc import Sequence

from ..deduction.contradictions import conflicts
from ..engine.view import Board, View
from ..talk.characters import CHARACTERS
from .model import Sitter, Situation


def situation(view: View, portraits: Sequence[int]) -> Situation:
    assert view.seat is not None
    return Situation(
        rules=view.rules,
        board=Board(**{name: getattr(view, name) for name in Board.__struct_fields__}),
        rounds=view.rounds,
        conflicts=conflicts(view.rounds),
        players=tuple(Sitter(CHARACTERS[portrait].name, portrait) for portrait in portraits),
        seat=view.seat,
        known_roles=view.outcome.roles if view.outcome else view.known_roles,
        sightings=view.sightings,
    )
