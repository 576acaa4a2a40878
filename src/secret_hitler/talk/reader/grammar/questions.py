"""The grammar of questions. The first rule found in a clause decides."""

from typing import NamedTuple

import regex

from ...kinds import PhraseKind, Topic
from ..tags import pattern


class Rule(NamedTuple):
    pattern: regex.Pattern[str]
    kind: PhraseKind | None
    topic: Topic | None


def _rule(source: str, kind: PhraseKind | None, topic: Topic | None = None) -> Rule:
    return Rule(pattern(source), kind, topic)


_WHY = """(?<! WHO .* ) (?: WHY [X DID DO WOULD BE ARE WAS NOT]* (?:
    (?<=[DID DO WOULD BE ARE WAS]) (?<to> P ) (?! <role> ) | (?<to> P ) (?= . ) (?! <role> ) )? |
    EXPLAIN )"""
_WHOM: list[tuple[str, Topic | None]] = [
    ("SHOOT | DIE", "execution"),
    ("INV", "investigation"),
    ("SE | NEXT PRES", "special_election"),
    ("PICK | PLAY | (?: SHOULD | PREP | WANT | MAKE ) .* CHANC", "nomination"),
    ("<hitler>", "hitler"),
    ("TRUST | LIB | GOOD | BELIEVE $", "trust"),
    ("<fascist> | THINK | BELIEVE | BAD", None),
]
_DEEDS: list[tuple[str, Topic]] = [
    ("(?: [JA NEIN VOTE YES] | NO PAST )", "vote"),
    ("SHOOT", "execution"),
    ("INV", "investigation"),
    ("SE", "special_election"),
    ("[PICK CHANC]", "nomination"),
]

RULES = [
    _rule("WHY .* APP", None),  # about the program, not the game
    _rule("WHY WOULD (?: <role> | I .* IF ) | EXPLAIN WHAT $", None),  # rhetorical
    *(_rule(f"{_WHY} .* {deed}", "why", topic) for deed, topic in _DEEDS),
    _rule(_WHY, "why"),
    _rule("^ WHAT BE P <role> $", "why"),  # "how is 3 lib"
    _rule(
        "^ WHAT DID [WE YOU]? VOTE $ | WHO PAST [JA NEIN YES NO] | [YOU WE] DID? VOTE WHAT",
        "ask_vote",
    ),
    _rule("WHO .* [PAST SAID WAS] | WHO DID (?! YOU )", None),
    _rule("WHO BE? ING? VOTE? [JA NEIN]", "ask_vote"),
    *(_rule(f"WHO .* (?: {word} ) | (?: {word} ) .* WHO", "whom", topic) for word, topic in _WHOM),
    _rule("^ WHO [THEN NEXT DO WE I YOU WANT SHOULD BE THIS]* $ | ^ YOUR? SUSPECT $", "whom"),
    _rule("HOWMANY .* (?: YOU .* GOT | YOUR TILE ) | YOU .* GOT HOWMANY", "ask_hand"),
    _rule(
        "[HOWMANY WHAT] .* [DECK LEFT] | [DECK LEFT] .* [WHAT HOWMANY] | HOWMANY <colour>",
        "ask_deck",
    ),
    _rule(
        "(?<! SHOULD .* ) DECK (?! .* <person> ) | <colour> .* [LEFT DECK] | LEFT .* <colour>",
        "ask_deck",
    ),
    _rule(
        """WHAT [DID TILE]* (?<to> P ) .* GOT | ^ (?<to> [P PRES CHANC] ) [CLAIM TILE] $
        | ^ CLAIM (?<to> P ) $""",
        "ask_hand",
    ),
    _rule(
        """WHAT [WAS BE ARE] .* TILE | WHAT .* (?<! I ) GOT | YOU .* GOT | GOT .* WHAT
        | YOUR [TILE CLAIM] | ^ WHAT? [CLAIM TILE] $""",
        "ask_hand",
    ),
    _rule("WHAT DID YOU (?: DID | PAST ) | WHAT TILE", "ask_hand"),
    _rule(
        """(?: SHOULD [I WE] | I SHOULD | DO I | WHAT SHOULD )
        (?: VOTE | <ja> | <nein> | [^P]* OR [^P]* $ )""",
        "ask_advice",
    ),
    _rule("^ SHOULD I [^P]* $", "ask_advice"),
    _rule("[DID WAS] YOU LYING", "ask_role"),
    _rule("[PAST DID]", None),
    _rule(
        "<ja> [OR SLASH] <nein> | <nein> [OR SLASH] <ja> | WHAT .* VOTE | VOTE .* WHAT", "ask_vote"
    ),
    _rule(
        """^ (?<to> P )? [BE ARE DO WILL YOU WE ING]* (?: VOTE | VOTE? [JA NEIN]
        | VOTE [YES NO] ) [THIS PREP YOU]* $""",
        "ask_vote",
    ),
    _rule("YOU <be>? <not>? <hitler> | <be> YOU <hitler>", "ask_role", "hitler"),
    _rule("YOU <be>? <not>? [FAS LIB LYING] | YOUR X $ (?<! . . . )", "ask_role"),
    _rule("THOUGHTS .*? (?<who> [P ME PRES CHANC] ) | ^ (?<who> P ) THOUGHTS", "ask_opinion"),
    _rule("WHAT .* [THINK BELIEVE] .*? (?<who> [P ME] )", "ask_opinion"),
    _rule(
        "[TRUST BELIEVE SUSPECT LIKE] [WE YOU I]? PREP? (?<who> [P ME PRES CHANC] )", "ask_opinion"
    ),
    _rule("(?<who> P ) [TRUST BELIEVE]", "ask_opinion"),
    _rule(
        """(?<who> [P HE PRES CHANC] ) [MIGHT CAN]? <not>? <be>? <not>? HE? (?: <role>
        | [GOOD BAD] $ )""",
        "ask_opinion",
    ),
    _rule("P OR P (?: PREP? CHANC )? $", "whom"),
    _rule("<be> <role> (?<who> P )", "ask_opinion"),
    _rule("ADVICE | WHAT (?: [SHOULD DO] [I WE] | [I WE] SHOULD ) [DO MAKE]* $", "ask_advice"),
    _rule(
        "(?: [SHOULD CAN] I | SHOULD WE | DO [I WE] | ^ I? ) <power> PREP? P | SHOULD I P <power>",
        "ask_advice",
    ),
    _rule("^ YOUR? THOUGHTS $ | WHAT DO? [YOU WE]? THINK [YOU WE]? $", "whom"),
]
# Asks without a question mark.
OPENING = pattern(
    """PREP? <wh> (?! I [GOT BE] ) | [I WE YOU]? [WANT SHOULD DID REQUEST]? YOUR? EXPLAIN
    | YOUR? THOUGHTS | I? SHOULD? ADVICE
    | VOTE? <ja> OR <nein> | ^ [P PRES CHANC]? CLAIM P? $ | YOU DID? [GOT VOTE] WHAT
    | LEFT HOWMANY | VOTE YOU | [I WE YOU]* WILL? (?: <power> | [TRUST SUSPECT] ) PREP? WHO
    | ^ <power> WHO $ | ^ YOUR TILE $ | [WE YOU] THOUGHTS | THIS BE WHO"""
)
# Asks, whatever came before it.
UNMISTAKABLE = pattern(
    """WHY [DID DO WOULD ARE BE YOU] | WHO (?: BE? <role> | <power> ) $
    | WHO [SHOULD DO] [I WE YOU] | WHAT [DID DO SHOULD] [YOU I WE] | EXPLAIN"""
)
