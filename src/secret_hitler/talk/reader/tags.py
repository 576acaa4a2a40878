"""The parts of speech of the reader's one grammar, and patterns over them."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from ...engine.terms import Tiles

_TAGS = """
    P I ME YOU HE PRES CHANC WE MY YOUR THIS SEAT NUM UNIT
    BE ARE WAS NOT DOUBT THINK BELIEVE TRUST LIKE SUSPECT
    FAS LYING BAD HITLER HIT LIB GOOD RED BLUE CONFLICT RIGHT WRONG
    TILE TILES DECK LEFT CLAIM GOT
    PICK PLAY MAKE SKIP INV SE SHOOT DIE SPARE VOTE JA NEIN YES NO TD NEXT TURN ING OUT DROPPED ALSO
    SHOULD REQUEST WOULD WANT WILL CAN MIGHT DO DID PAST SAID IF THEN
    WHY EXPLAIN WHO WHAT HOWMANY THOUGHTS ADVICE
    GREET THANK SORRY GG AGREE DISAGREE DENY
    AND OR NEITHER SLASH PREP COMMA BREAK BECAUSE SO THAT THAN TOO LOSE APP STOP ASK X
"""
# One character each, so that a position in a match is a position among the tokens.
CODES = {tag: chr(0x100 + number) for number, tag in enumerate(_TAGS.split())}
CLAUSE_ENDS = ("STOP", "ASK", "COMMA", "BREAK", "BECAUSE")

_GROUPS = {
    "person": "[P I ME YOU HE PRES CHANC]",
    "other": "[P YOU HE PRES CHANC]",
    "be": "[BE ARE]",
    "not": "[NOT NO]",
    "fascist": "[FAS LYING SUSPECT]",
    "hitler": "[HITLER HIT]",
    "role": "[FAS LYING SUSPECT HITLER HIT LIB]",
    "colour": "[RED BLUE FAS LIB]",
    "power": "[PICK INV SE SHOOT]",
    "ja": "[JA YES]",
    "nein": "[NEIN NO]",
    "wh": "[WHY WHO WHAT HOWMANY]",
}


class Token(NamedTuple):
    tag: str
    word: str
    seat: int | None = None
    number: int | None = None
    tiles: Tiles | None = None
    opens: bool = False  # no word came before it in its clause, not even a skipped one
    span: range = range(0)  # of the line's words


def pattern(source: str, **groups: str) -> regex.Pattern[str]:
    """A regular expression in which TAG matches one token, and <name> one of `groups`."""
    known = _GROUPS | groups
    while (
        expanded := regex.sub(r"(?<!\?)<(\w+)>", lambda m: f"(?:{known[m[1]]})", source)
    ) != source:
        source = expanded
    return regex.compile("".join(regex.sub("[A-Z]+", lambda m: CODES[m[0]], source).split()))


def spelled(tokens: Sequence[Token]) -> str:
    return "".join([CODES[token.tag] for token in tokens])
