"""Table talk as data, so that bots can weigh it and each player reads it in their language."""

from typing import Literal, get_args

from msgspec import Struct

from ..engine.terms import FASCIST_POLICIES_TO_WIN
from .evidence import Evidence, EvidenceKind

PhraseKind = Literal[
    "trust",  # I trust `target` (because of `evidence`)
    "suspect",  # I suspect `target` (because of `evidence`)
    "pick_me",
    "why",  # asks `target`, or the last speaker, for a reason
    "whom",  # asks `target`, or anyone, whom they suspect
    "nein",  # I voted Nein on account of `target` (because of `evidence`)
    "shot",  # I executed `target` (because of `evidence`)
    "dispute",  # what `target` said about me in `round` is false
    "unsure",  # I have nothing to go on yet
]

_NEEDS_TARGET = {"trust", "suspect", "nein", "shot", "dispute"}
_DETAILS: dict[EvidenceKind, tuple[str, ...]] = {
    "conflict": ("other", "round"),
    "lied_about_me": ("round",),
    "disproved": ("round",),
    "fascist_policies": ("count",),
    "liberal_policies": ("count",),
    "chose_fascist": ("round",),
    "accused": ("other",),
    "cleared": ("other",),
    "deck": ("round",),
    "backed": ("other",),
    "executed": ("other",),
}


class Phrase(Struct, frozen=True):
    kind: PhraseKind
    target: int | None = None
    round: int | None = None
    evidence: Evidence | None = None


class Remark(Struct, frozen=True):
    """A phrase as the table heard it."""

    seat: int
    round: int  # when it was said
    phrase: Phrase


def phrase_fault(phrase: object, players: int, round: int) -> str | None:
    """Why this cannot be said by that round of a game, if it cannot."""
    if not isinstance(phrase, Phrase):
        return "That is not a Phrase."
    evidence = Evidence("untested", 0) if phrase.evidence is None else phrase.evidence
    if not isinstance(evidence, Evidence):
        return "The phrase's evidence is not an Evidence."
    for what, kind, kinds in (
        ("phrase", phrase.kind, PhraseKind),
        ("evidence", evidence.kind, EvidenceKind),
    ):
        if type(kind) is not str or kind not in get_args(kinds):
            return f"There is no {what} of the kind {kind!r}."
    if phrase.kind in _NEEDS_TARGET and phrase.target is None:
        return f"The phrase {phrase.kind} needs a target."
    if phrase.kind == "dispute" and phrase.round is None:
        return "The phrase dispute needs a round."
    for detail in ("seat", *_DETAILS.get(evidence.kind, ())):
        if getattr(evidence, detail) is None:
            return f"The evidence {evidence.kind} needs its {detail}."
    for what, values, allowed in (
        ("seat", (phrase.target, evidence.seat, evidence.other), range(players)),
        ("round", (phrase.round, evidence.round), range(1, round + 1)),
        ("count", (evidence.count,), range(FASCIST_POLICIES_TO_WIN)),
    ):
        for value in values:
            if value is None:
                continue
            # Exactly, since a bool or one of NumPy's integers does not cross the wire as a number.
            if type(value) is not int:
                return f"A {what} must be a plain int, not {value!r}."
            if value not in allowed:
                return f"The phrase names a {what} that this game does not have."
    return None
