"""Puts other ways to build a sentence into the plain order that the rules expect."""

from typing import NamedTuple

import regex

from ...kinds import Language
from ..tags import CLAUSE_ENDS, Token, pattern, spelled

_MARK = f"[{' '.join(CLAUSE_ENDS)}]"
_GROUPS = {
    "start": f"(?<= ^ | {_MARK} )",
    "end": f"(?= $ | {_MARK} )",
    "word": f"[^{' '.join(CLAUSE_ENDS)}]",
    "lead": "(?<= (?: ^ | [THINK BELIEVE AND] | " + _MARK + " ) )",
    "names": "(?: P (?: AND? P )* )",
    "verb": "[PICK INV SE SHOOT TRUST BELIEVE SUSPECT SKIP SPARE]",
    "modal": "(?: [I WE YOU]* NOT? [SHOULD WOULD CAN REQUEST WANT]? [I WE YOU]? <not>? )",
    "folly": "(?: [WOULD BE]+ (?: BAD X? | DISAGREE ) )",
}


class Order(NamedTuple):
    pattern: regex.Pattern[str]
    plain: list[str]  # the pattern's groups, and TAGS to put in
    only: Language | None


def _order(source: str, plain: str, only: Language | None = None) -> Order:
    return Order(pattern(source, **_GROUPS), plain.split(), only)


_ORDERS = [
    # Small words with several jobs: "3 is so fas", "so is 4", "4 too", ", dass".
    _order("(?<= <be> | NOT ) SO | (?<= P ) SO (?= <role> <end> )", ""),
    _order("AND? SO <be> (?<who> P ) <end>", "COMMA who TOO"),
    _order("SO", "BREAK"),
    _order("AND (?<who> P ) BE? TOO", "COMMA who TOO"),
    _order("DENY COMMA THAT", "DENY SAID"),
    _order("(?<! <start> P ) TOO | COMMA? THAT", ""),
    # Said twice, or with a pause: "moi je", "this government", "le menteur, c'est 3", "3,4 fas".
    _order(
        """(?<= THIS ) THIS+ | <start> ME (?= I ) | (?<= [PICK SHOOT INV] ) (?<= ^ . ) COMMA (?=
        THIS BE P )""",
        "",
    ),
    _order("(?<= <start> MY? <role> ) COMMA (?= THIS BE P <end> )", ""),
    _order("(?<= <start> P ) COMMA (?= P <role> <end> )", "", "en"),
    _order("I BE JA COMMA (?= P PREP <power> )", "", "de"),
    # "Neither 3 nor 4" is "3 and 4 not".
    _order(
        "NEITHER (?<one> P ) (?: NEITHER | AND )? (?<two> P ) <be> NOT? (?= <role> )",
        "one AND two ARE NOT",
    ),
    _order(
        "NOT? (?<do> <verb> ) NEITHER PREP? (?<one> P ) (?: NEITHER | AND )? PREP? (?<two> P )",
        "NOT do one AND two",
    ),
    _order("NEITHER", "", "es"),  # "ni" is mostly for emphasis
    _order("NEITHER", "NOT"),
    # "I'm not fas, 5 is".
    _order(
        "(?<first> I BE NOT (?<what> <role> ) ) COMMA? (?<who> P ) BE <end>",
        "first COMMA who BE what",
    ),
    _order("(?<= <start> P ) THIS (?= BE <role> <end> )", "", "fr"),
    # A comparison is about the first of the two: "plus confiance en 3 qu'en 4".
    _order("NOT (?<rest> TRUST PREP P ) (?= THAN )", "rest", "fr"),
    _order("THAN PREP? <person> (?: [AND OR] P )* (?: <be> <end> )?", "COMMA"),
    _order("THAN", "PREP"),
    # Without its accent, the "sí" of "3 sí es liberal" would be "if".
    _order("(?<= <start> PREP? [P I] ) IF (?= BE | I [TRUST BELIEVE] )", "", "es"),
    _order("<start> AND IF (?= <power> P ASK )", "REQUEST", "es"),
    # A condition without "if": "wäre 3 Faschist, hätte sie".
    _order("<start> [WOULD WAS] (?= <person> <word>* COMMA [PAST GOT WOULD THEN] )", "IF"),
    _order("<start> BE (?= P BE P )", "IF", "fr"),  # "soit 3 soit 4"
    # Advice for when one has the power is advice: "if you get the gun, shoot 3".
    _order(
        """<start> IF (?: [YOU WE] [GOT DID CAN WANT X THIS SE SHOOT INV BE PRES]+? | CAN | WANT
        | [THIS BE GOT]* RED BE? ) COMMA? THEN? (?= <not>? (?: <power> | MAKE ) [THIS PREP]* P )""",
        "",
    ),
    _order("IF (?: YOU? [CAN WANT] | YOU [GOT DID] <power> ) <end>", ""),
    _order("IF [YOU WE] (?<do> [PICK SHOOT] [P ME] ) COMMA? LOSE", "NOT do"),
    _order("<start> (?<do> [PICK SHOOT] [P ME] ) AND LOSE", "NOT do"),
    # A line that runs on: "i didnt drop 4 is lying", "3 claimed rrr 5 is fas".
    _order("(?<= SAID TILES | ^ I DID? NOT [X LYING DROPPED] ) (?= P BE <role> )", "COMMA", "en"),
    # Clitics that add nothing: "3 nos está mintiendo", "3 il ment", "je te conseille".
    _order("(?<= [P HE YOU] <not>? | P DID | P BE ) [WE ME]+ (?= [BE DID]? LYING )", ""),
    _order("(?<= P ) HE (?= <not>? [BE LYING] )", "", "fr"),
    _order("(?<= I ) [I YOU WE] (?= [THINK WANT BE] )", ""),
    _order("(?<= <person> AND <person> ) WE (?= ARE )", ""),
    _order("I? THINK PREP (?= <power> | VOTE )", "SHOULD", "fr"),
    _order("(?<= P ) YOU (?= WHO YOU )", ""),
    _order("(?<= MAKE P ) YES (?= NOT )", "", "de"),  # "gib 3 ja nicht das Kanzleramt"
    # Clefts: "c'est 3 qui ment", "3 is who I'd shoot", "the one to shoot is 3".
    _order("THIS BE (?<who> <not>? <names> ) WHO (?! <word>* ASK )", "who"),
    _order("(?<who> <names> <be> NOT? ) WHO (?= <be>? <role> )", "who"),
    _order(
        "(?<who> <names> ) <be> [WHO X]? (?<do> [I WE YOU] <modal> <verb> ) PREP? <end>", "do who"
    ),
    _order("THIS BE PREP? (?<who> P ) WHO? (?<do> [I WE YOU] <modal> <verb> ) <end>", "do who"),
    _order(
        "<start> [WHO X]{0,2} (?<do> [I WE YOU] <modal> <verb> ) BE (?<who> P ) <end>", "do who"
    ),
    _order(
        """<start> (?: X* PREP | MY? GOOD? ) (?<do> <power> ) (?: PREP CHANC )? THIS? [SHOULD
        WOULD]? BE (?<who> P ) <end>""",
        "do who",
    ),
    _order("<start> MY? [VOTE PICK]? PREP? CHANC SHOULD? BE (?<who> P ) <end>", "PICK who"),
    _order("<start> (?: NEXT PRES | SE ) SHOULD? BE (?<who> P ) <end>", "SE who"),
    _order("<start> WHO (?<is> BE? <role> ) THIS? BE (?<who> [P HE] ) (?! ASK )", "who is"),
    # The name comes first, and a pronoun stands in for it: "a 3 hay que matarlo", "3 je le crois".
    _order("<lead> (?<who> P ) (?<do> <modal> <verb> NOT? ) HE", "do who", "es"),
    _order("<lead> I? PREP? (?<who> P ) (?<do> <not>? I <not>? <verb> ) <end>", "do who", "es"),
    _order("<lead> I? (?<who> P ) (?<do> <not>? WOULD <not>? <verb> ) <end>", "do who", "es"),
    _order("<start> (?<who> P ) (?<do> <not>? WE <not>? SHOULD <verb> ) <end>", "do who"),
    _order("<lead> I? (?<who> P ) I (?<no> NOT? ) THINK (?= <role> | BAD )", "who BE no"),
    # "I have 4 as lib", "3 halte ich für liberal", "mit 3 stimmt was nicht".
    _order(
        "I [DID GOT THINK] (?<who> <names> ) (?<no> NOT? ) PREP (?= <role> <end> )", "who BE no"
    ),
    _order("(?<who> <names> ) THINK I (?<no> NOT? ) PREP? (?= <role> | BAD )", "who BE no"),
    _order("THINK (?<is> <role> ) PREP (?<who> P ) <end>", "who is", "en"),
    _order("<start> PREP (?= P <role> <end> )", "", "de"),
    _order("I DID PREP (?<who> P ) (?<do> NOT? [SUSPECT TRUST] )", "I do who"),
    _order("BELIEVE NOT PREP? CLAIM PREP? (?= P )", "BELIEVE NOT"),
    # The name comes last: "il est pas net 3", "miente 3".
    _order("<start> HE (?<is> <not>? BE? <not>? <role> ) COMMA? (?<who> P ) <end>", "who is", "fr"),
    # The verb comes last, or in the passive: "3 muss untersucht werden", "lass 3 leben".
    _order("(?<who> P ) [SHOULD BE] (?<no> NOT? ) (?<do> <power> ) WILL", "SHOULD no do who"),
    _order("(?<who> P ) SHOULD (?<no> NOT? ) BE (?<do> <power> )", "SHOULD no do who"),
    _order(
        "(?<who> P ) WOULD [INV SHOOT] <end>", "who WAS PAST", "de"
    ),  # "wurde" is spelt as "würde"
    _order(
        "(?<how> WE <not>? [CAN SHOULD] ) (?<who> P ) (?<do> NOT? [TRUST BELIEVE] )", "how do who"
    ),
    _order("<start> PREP CHANC (?= WOULD | SHOULD | PICK | SKIP )", ""),
    _order("PICK (?<who> P ) (?<do> INV ) <end>", "do who", "de"),
    _order("PICK (?<who> P ) OUT <end>", "SHOOT who", "en"),
    _order("INV (?<who> P ) X{1,2} PREP <end>", "INV who", "en"),
    _order("[MAKE SPARE] (?<who> [P ME HE] ) PREP? SPARE", "SPARE who"),
    _order("<start> (?<who> <names> <not>? ) PREP (?<do> <power> ) <end>", "who do", "de"),
    _order("<start> (?<who> P ) (?<do> SPARE ) <end>", "do who"),
    _order("(?<who> P ) (?: SHOULD PREP? | WILL ) NEXT PRES WILL", "SE who", "de"),
    _order("THOUGHTS (?<who> P ) PREP CHANC ASK?", "PICK who STOP"),
    _order("[PICK MAKE] (?: NEXT? PRES (?<who> P ) | (?<who> P ) BE NEXT? PRES NEXT? )", "SE who"),
    _order("WE SHOULD (?<who> P ) PREP CHANC ASK", "PICK who STOP"),
    _order("(?<= <power> P ) (?= BE <role> <end> )", "COMMA", "es"),  # "mata a 3 que es facha"
    _order("MAKE NOT (?= CHANC P )", "NOT MAKE", "fr"),
    _order("(?<who> P ) NOT SHOULD (?= BE CHANC )", "who SHOULD NOT"),
    # Judging a move is advice: "shooting 3 would be a mistake", "it's best to check 3".
    _order("<start> ING? (?<do> <power> PREP? [P ME] ) <folly>", "NOT do"),
    _order("<start> (?<who> [P ME] ) PREP? (?<do> <power> ) <folly>", "NOT do who"),
    _order(
        "(?<who> P ) [WOULD BE]* BAD PREP? (?<do> <power> ) (?: PREP CHANC )? <end>", "NOT do who"
    ),
    _order("(?<who> P ) [WOULD BE]+ BAD CHANC <end>", "NOT PICK who"),
    _order("NOT TRUST (?<who> P ) PREP CHANC", "NOT PICK who"),
    _order("<start> THIS? <folly> PREP? (?= <power> | VOTE )", "NOT"),
    _order(
        "<start> THIS? [WOULD BE]+ (?: GOOD X? PREP? | REQUEST ) (?= <power> | VOTE )", "SHOULD"
    ),
    _order("<start> BE (?= <power> PREP? P | VOTE )", "SHOULD", "es"),
]


def in_plain_order(tokens: list[Token], language: Language) -> list[Token]:
    tags = spelled(tokens)
    for order in _ORDERS:
        if order.only not in (None, language) or not order.pattern.search(tags):
            continue
        for found in reversed([*order.pattern.finditer(tags)]):
            plain = [
                token._replace(opens=False)
                for part in order.plain
                for token in (
                    [Token(part, "")] if part.isupper() else tokens[slice(*found.span(part))]
                )
            ]
            tokens = [*tokens[: found.start()], *plain, *tokens[found.end() :]]
            tags = spelled(tokens)
    return tokens
