"""Cuts a line's tokens into clauses, and finds who is spoken to."""

from collections.abc import Iterator
from typing import NamedTuple

from .tags import CLAUSE_ENDS, Token, pattern, spelled

_LIST = pattern("P (?: COMMA P )+ (?= AND P | ARE ) | P (?: COMMA P ){2,}")
_CALLED = pattern(
    """^ [GREET AND]? (?<who> P ) (?= $ | [YOU YOUR EXPLAIN REQUEST] | I [WOULD SUSPECT] | <wh>
        | [BE ARE DID DO WILL WAS] YOU | NOT? [PICK INV SE SHOOT MAKE] <person> | THOUGHTS .
        | VOTE? [JA NEIN] OR | <power> WHO $ )
    | (?<= [YOU YOUR EXPLAIN] .* ) (?<! <takes_a_name> ) (?<who> P ) $
    | (?<= ^ WHO [BE ARE DO WOULD WILL] YOU .* <power> | [P ME HE THIS] PAST ) (?<= YOU .* ) (?<who>
    P ) $
    | (?<= WHY [DID DO]? YOU .* [PAST PICK INV SHOOT VOTE] (?: <person> | THIS | <ja> | <nein> ) )
        (?<who> P ) $
    | (?<= ^ WHY THIS* [X SAID VOTE] THIS+ | ^ WHY THIS+ | ^ WHAT .* [GOT TILE] ) (?<who> P ) $""",
    takes_a_name="""[PREP AND OR P PAST PICK INV SE SHOOT TRUST SUSPECT BELIEVE THINK THOUGHTS LIKE
    BE MAKE NOT PLAY SAID JA NEIN WANT X SKIP SPARE]""",
)
_INVERTED = pattern("(?: <be> | [DO DID WAS SHOULD WILL WOULD CAN] ) (?: <person> | WE | THIS )")


class Clause(NamedTuple):
    tokens: list[Token]
    asks: bool  # it ends in a question mark, or begins as a question does
    marked: bool  # with a question mark
    called: int | None  # the player whose name it calls
    sentence: int
    joint: str  # the tag that joins it to the clause before


def clauses(tokens: list[Token]) -> Iterator[Clause]:
    listed = {at for found in _LIST.finditer(spelled(tokens)) for at in range(*found.span())}
    held: list[Token] = []
    sentence, joint = 0, "STOP"
    for at, token in enumerate([*tokens, Token("STOP", "")]):
        if token.tag not in CLAUSE_ENDS:
            held.append(token)
        elif at not in listed:
            if held:
                yield _clause(held, _ends_in_a_question(tokens[at:]), sentence, joint)
            held, joint = [], token.tag
            sentence += token.tag in ("STOP", "ASK")


def _ends_in_a_question(rest: list[Token]) -> bool:
    """A name, or a skipped word such as "really", may come between a question and its mark."""
    tags = [token.tag for token in rest[:3]]
    return (
        tags[:1] == ["ASK"]
        or tags[:2] in (["STOP", "ASK"], ["COMMA", "ASK"])
        or tags == ["COMMA", "P", "ASK"]
    )


def _clause(tokens: list[Token], asks: bool, sentence: int, joint: str) -> Clause:
    called = None
    if (found := _CALLED.search(spelled(tokens))) and tokens[found.start("who")].tag == "P":
        at = found.start("who")
        called = tokens[at].seat
        after = [token._replace(opens=True) for token in tokens[at + 1 : at + 2]]
        tokens = [*tokens[:at], *after, *tokens[at + 2 :]]
    inverted = bool(tokens and tokens[0].opens and _INVERTED.match(spelled(tokens)))
    return Clause(tokens, asks or (inverted and joint != "BECAUSE"), asks, called, sentence, joint)
