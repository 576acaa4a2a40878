"""Checks the text that people type, and supplies names for those who type none."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from .. import limits
from ..errors import Refused

# In the order of the client's portraits, so that a bot's name suits its face.
BOT_NAMES = (
    "Bruno", "Agathe", "Dietmar", "Elsa", "Ferdi", "Greta",
    "Hugo", "Irma", "Jakob", "Käthe", "Lorenz", "Mina",
)  # fmt: skip
ALIASES = (
    "Aster", "Birch", "Cedar", "Dahlia", "Elm", "Fern",
    "Gorse", "Hazel", "Iris", "Juniper", "Laurel", "Myrtle",
)  # fmt: skip

# Controls, and the marks that turn the text around them backwards. Joiners stay: scripts need them.
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[[\p{L}\p{N}\p{P}\p{S}]--[\p{DI}\u2800]]", regex.VERSION1)
_CODE_POINTS_PER_CHARACTER = 10


def clean_name(typed: str) -> str:
    too_long = Refused("bad_name", f"A name has at most {limits.NAME_LENGTH} characters.")
    if len(typed) > limits.NAME_LENGTH * _CODE_POINTS_PER_CHARACTER:
        raise too_long
    name = _tidy(typed)
    if _FORBIDDEN.search(name):
        raise Refused("bad_name", "A name cannot hold control characters.")
    if not _VISIBLE.search(name):
        raise Refused("bad_name", "A name needs at least one visible character.")
    if len(regex.findall(r"\X", name)) > limits.NAME_LENGTH:
        raise too_long
    return name


def clean_text(typed: str) -> str:
    if len(typed) > limits.CHAT_LENGTH:
        raise Refused("bad_text", f"A message has at most {limits.CHAT_LENGTH} characters.")
    text = _tidy(typed)
    if _FORBIDDEN.search(text):
        raise Refused("bad_text", "A message cannot hold control characters.")
    if not text:
        raise Refused("bad_text", "A message cannot be empty.")
    return text


def distinct(name: str, taken: Iterable[str]) -> str:
    """A name is no identity, so a second Ana is welcome, as "Ana (2)"."""
    folded = {other.casefold() for other in taken}
    variants = (name if n == 1 else f"{name} ({n})" for n in count(1))
    return next(variant for variant in variants if variant.casefold() not in folded)


def _tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())
