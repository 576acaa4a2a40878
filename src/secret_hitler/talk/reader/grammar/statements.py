"""Every rule for a statement, in the order in which they are tried."""

import re

from ..tags import pattern
from . import advice, opinions
from .rules import Rule, rule

# Alternatives, reports and plans, which the rules after these would take for opinions.
_NO_POINT = [
    rule("<person> (?: OR <person> )+ (?! PREP SE ) .*", None),
    rule("P <fascist> PREP P P .*", None),
    rule("P (?: SLASH P )+ BE .*", None),
    rule("<subject> [CAN MIGHT] BE LIB", None),
    rule("[TRUST BELIEVE] PREP? ME (?= [^PREP] ) | (?<= . ) [TRUST BELIEVE] ME $", None),
    rule("(?: I [WILL BE]? ING? | ING ) <power> PREP? <person>", None),
    rule("P [SUSPECT TRUST BELIEVE] PREP? (?! I ) <person> .*", None),
    rule("P [THINK BELIEVE WANT] (?! I | $ ) .*", None),
    rule("P I (?: VOTE | <power> ) .*", None, only="es"),  # "votó" without its accent is "voto"
    rule("P P (?: <is> | ) GOOD", None),
    rule("<power> PREP? <person> <be> .*", None),
    rule("(?: P? [PICK INV] P | INV ) AND [GOT SAID PAST] .*", None),  # "4 inv 6 and got lib"
    rule("P <role> [PICK INV PLAY] $ | P <role> PREP (?: P | NUM ) TILE", None),  # "6 fas pick"
    rule("P VOTE (?: <ja> | <nein> ) .*", None, only="fr"),  # "3 vote non" tells what 3 does
    rule("P <role> .* OR P <role> .*", None),
    rule("(?: ING VOTE? | VOTE ) [JA NEIN YES NO THIS]+ WOULD .* | [JA NEIN] OR TD", None),
    rule("P <role> PREP TILE", None),
    rule("P <ja> P <nein> | P <nein> P <ja>", None),  # a tally
    rule("YOU [TRUST SUSPECT] <person>", None),
]
_SMALL_TALK = [
    rule(
        "I+ DID? (?: GOT | (?= .* GOT ) ) (?<tiles> [TILES NUM RED BLUE FAS LIB AND TILE]+ ) GOT?",
        "drew",
    ),
    rule("(?: GOT | P I GOT ) (?<tiles> [TILES NUM RED BLUE FAS LIB AND TILE]+ )", "drew"),
    rule("^ (?<tiles> TILES+ | NUM [RED BLUE] (?: AND? NUM [RED BLUE] )? ) $", "drew"),
    rule("(?: THIS BE? )? DENY | ^ NO? I DID NOT $", "deny"),
    rule("I? <not>? AGREE (?: PREP (?<to> <other> ) | (?<to> P ) )? (?! X )", "agree", "disagree"),
    rule("I? DISAGREE (?: PREP (?<to> <other> ) )?", "disagree"),
    rule("(?<to> <other> ) BE <not>? RIGHT", "agree", "disagree"),
    rule("(?<to> <other> ) BE WRONG", "disagree"),
    rule("GREET+ (?<to> P )? $ | GREET+ (?= I BE | X $ )", "greet"),
    rule("THANK (?<to> P (?! <be> ) )?", "thank"),
    rule("(?: I BE )? SORRY (?<to> P (?! <be> ) )?", "sorry"),
    rule("GG+ (?<to> P $ )?", "good_game"),
]
RULES = [*_NO_POINT, *opinions.RULES, *advice.RULES, *_SMALL_TALK]
ANYWHERE = [each for each in RULES if each.anywhere]
# One search over all the rules is quicker than one for each. The n-th rule ends in the n-th group.
_GROUP = re.compile(r"\((?:\?<\w+>|(?!\?))")
_ALL = re.compile("|".join(f"(?:{_GROUP.sub('(?:', each.pattern.pattern)})()" for each in RULES))

# These say something only in the light of what came before.
NOT_THAT_ONE = pattern(
    "AND? (?: NOT (?<who> [P ME] ) (?! <be> | <role> ) | (?<who> P ) BE? <not> $ )"
)
REFUSED = pattern("(?: NOT P )+ | P NO")
LIKEWISE = pattern("P TOO")
BARE_NAMES = pattern(
    "(?: I? THINK | I WOULD | THIS? BE | (?<not> NOT ) )? [P ME] (?: [AND OR THEN]? P )*"
)
BARE_VOTE = pattern("(?: (?<ja> YES ) | NO )+")


def worth_trying(tags: str, at: int) -> list[Rule]:
    """The rules from the first that matches there."""
    found = _ALL.match(tags, at)
    return RULES[found.lastindex - 1 :] if found and found.lastindex else []
