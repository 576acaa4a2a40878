"""What a line can take for granted."""

from typing import NamedTuple

from ..kinds import PhraseKind


class Setting(NamedTuple):
    president: int | None = None
    chancellor: int | None = None
    addressee: int | None = None  # who a bare "you" is
    bare_name: PhraseKind | None = None  # what a name alone would say just now
    voting: bool = False
    answering: bool = False  # the addressee has asked something
