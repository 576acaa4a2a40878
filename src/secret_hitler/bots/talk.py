"""Table talk as data, so that bots can weigh it and each player reads it in their language."""

from typing import Literal

from msgspec import Struct

from ..deduction.findings import Evidence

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
