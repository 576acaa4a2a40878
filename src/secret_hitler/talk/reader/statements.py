"""The grammar of opinions, advice and courtesies. Earlier rules are tried first."""

from typing import NamedTuple

import regex

from ..kinds import Language, PhraseKind, Topic
from .tags import pattern

_GROUPS = {
    # Without "and", only numbers make a list: "Hugo Greta is lying" speaks to Hugo.
    "subject": "(?<who> <person> (?: [AND SLASH]? <person> )* )",
    "object": """(?<who> <person> (?: [AND OR SLASH]? [P ME]
        (?! <not>? (?: <be> | <role> | [MIGHT PAST SAID DID WAS] ) ) )* ) (?! BE [X CLAIM] | <role> $ )""",
    "is": "[MIGHT CAN SHOULD]? <not>? <be>+ <not>? (?: [MY X] (?= SUSPECT ) | MY )?",
    "done": "(?! [TILE PRES CHANC THIS PLAY OR LEFT] | <role> TILE )",
    "bare": "(?! [X TILE PRES CHANC PLAY OR LEFT PAST DID WOULD WILL GOT NUM BE ARE SAID WAS CONFLICT] )",
    "advise": """(?: (?: [WE YOU PRES]? <not>? [SHOULD CAN] | REQUEST | I? <not>? WOULD | WE WILL? | YOU
        | I <not>? WANT [YOU WE]? PREP? | I VOTE PREP? WE? | P SHOULD ) [WE I]? )? <not>?""",
    "will": "(?: I+ (?: <not>? (?: BE | WILL ) )? <not>? )",
    "gov": "(?: PREP? (?: THIS | P ) )*",
    "ends": "(?! [TILE PAST WAS OR BE ARE SAID] )",
}


class Rule(NamedTuple):
    pattern: regex.Pattern[str]
    kind: PhraseKind | None  # None: these words are known to make no point
    negated: PhraseKind | None = None
    topic: Topic | None = None
    anywhere: bool = False  # it may follow words that were not understood
    only: Language | None = None


def _rule(
    source: str,
    kind: PhraseKind | None,
    negated: PhraseKind | None = None,
    topic: Topic | None = None,
    anywhere: bool = False,
    only: Language | None = None,
) -> Rule:
    return Rule(pattern(source, **_GROUPS), kind, negated, topic, anywhere, only)


def _calling(
    word: str,
    loosely: str,
    kind: PhraseKind,
    negated: PhraseKind | None,
    topic: Topic | None = None,
) -> list[Rule]:
    """Calling somebody `word`. `loosely` is what means the same only after "is"."""
    return [
        _rule(
            f"<subject> <is> PREP? (?: {word} | {loosely} ) BE? <done>", kind, negated, topic, True
        ),
        _rule(f"<subject> [MIGHT CAN]? <not>? PREP? {word} <be> $", kind, negated, topic),
        _rule(f"<subject> <not>? {word} <bare>", kind, negated, topic),
        _rule(f"THIS BE <subject> <not>? {word} $", kind, negated, topic),
        _rule(f"MY? {word} THIS? <is> <object> <bare>", kind, negated, topic),
        _rule(f"<be> <subject> <not>? {word} <done>", kind, negated, topic, only="de"),
        _rule(f"{word} (?<who> P+ ) $", kind, None, topic),
    ]


def _urging(verb: str, kind: PhraseKind, negated: PhraseKind | None) -> list[Rule]:
    return [
        _rule(f"<advise> {verb} <not>? PREP? <object> <not>? (?: PREP? CHANC )?", kind, negated),
        _rule(f"<not> ME {verb}".replace("ME", "(?<who> ME )"), kind, negated),
        _rule(
            f"[WE YOU]? <not>? SHOULD <not>? {verb} PREP? <object>", kind, negated, anywhere=True
        ),
        _rule(f"<advise> PREP? <subject> <advise> {verb} PREP? $", kind, negated, only="de"),
        _rule(f"<subject> <is> GOOD? {verb} $", kind, negated),
    ]


def _voting(word: str, bare: str, urge: PhraseKind, will: PhraseKind, other: str) -> list[Rule]:
    against: PhraseKind = "urge_ja" if other == "ja" else "urge_nein"
    wont: PhraseKind = "will_ja" if other == "ja" else "will_nein"
    vote = f"(?: VOTE [NOT PREP THIS]* {word} | PREP? {word} VOTE | {bare} )"
    return [
        _rule(f"<will> {vote} <ends> <gov>", will, wont, anywhere=True),
        _rule(f"MY VOTE BE {word} | (?: THIS BE )? {word} PREP ME | ME THIS BE {word}", will),
        _rule(f"<advise> {vote} <ends> <gov> NOT?", urge, against),
        _rule(
            f"<not>? (?: SHOULD <not>? {vote} | VOTE {word} ) <ends>", urge, against, anywhere=True
        ),
        _rule(f"THIS+ BE? <not>? {bare} $ | THIS+ BE {word} $ | P+ {bare} $", urge, against),
        _rule(f"{word} PREP THIS+ $", urge),
    ]


RULES = [
    _rule("<person> (?: OR <person> )+ .*", None),
    _rule("P (?: SLASH P )+ BE .*", None),
    _rule("<subject> [CAN MIGHT] BE LIB", None),
    _rule("[TRUST BELIEVE] PREP? ME (?= . )", None),
    _rule("I [WILL BE]? <power> PREP? <person>", None),
    _rule("<power> PREP? <person> <be> .*", None),
    *_calling("<hitler>", "HITLER", "suspect", "not_hitler", "hitler"),
    *_calling("<fascist>", "[RED BAD]", "suspect", "trust"),
    *_calling("LIB", "[BLUE GOOD] (?! [X PICK PREP] )", "trust", "suspect"),
    _rule("<subject> <not>? [DID WAS]? <not>? LYING NOT?", "suspect", "trust", anywhere=True),
    _rule("(?<who> P ) BE? [CLAIM X VOTE PICK INV] BE [FAS LYING DENY] <done>", "suspect"),
    _rule("I? THINK THIS BE <subject> $", "suspect"),
    _rule("I? THINK <subject> <not>? PREP <fascist> $", "suspect", "trust", only="de"),
    _rule("I? THINK <subject> <not>? PREP LIB $", "trust", "suspect", only="de"),
    _rule(
        """(?: I+ [BE DO WOULD]? | <advise> ) <not>? I? [TRUST BELIEVE] <not>? PREP? <object> NOT?
        (?! <not>? (?: <be> | <role> | [MIGHT PAST DID SHOULD] ) )""",
        "trust",
        "suspect",
    ),
    _rule("I <not>? TRUST PREP? <object> NOT?", "trust", "suspect", anywhere=True),
    _rule(
        "PREP? <subject> <not>? (?: I <not>? [TRUST BELIEVE] | [TRUST BELIEVE] I ) NOT? $",
        "trust",
        "suspect",
    ),
    _rule("<not>? I? (?<who> [YOU HE] ) I? <not>? [TRUST BELIEVE] NOT?", "trust", "suspect"),
    _rule("(?<who> P ) CAN WE <not>? TRUST | (?<who> P ) BE <not>? PREP TRUST", "trust", "suspect"),
    _rule("I <not>? LIKE <object> $", "trust", "suspect"),
    _rule(
        "(?: I+ [BE DID GOT]? )? <not>? I? MY? [SUSPECT DOUBT] <not>? PREP? <object> <bare>",
        "suspect",
    ),
    _rule(
        "<advise> [MAKE PICK] <object> <not>? PREP? (?: NEXT? PRES | SE )", "urge_special_election"
    ),
    _rule("<advise> MAKE SE PREP? <object>", "urge_special_election"),
    _rule("<advise> MAKE <not>? <object> <not>? PREP? YOUR? CHANC", "urge_nominate", "urge_avoid"),
    _rule("<advise> MAKE CHANC PREP? <object>", "urge_nominate", "urge_avoid"),
    _rule(
        """<advise> (?<who> [P ME] ) (?: [SHOULD WOULD] <not>? [BE MAKE]? GOOD? | <not>? PREP )
        CHANC [WILL BE MAKE PICK]?""",
        "urge_nominate",
        "urge_avoid",
    ),
    _rule("(?<who> [P ME] ) (?: SHOULD BE? | PREP ) NEXT? PRES", "urge_special_election"),
    _rule(
        "I WANT (?<who> P ) PREP? CHANC | (?<who> I ) (?: WANT | WOULD ) [BE MAKE] GOOD? CHANC",
        "urge_nominate",
    ),
    *_urging("PICK", "urge_nominate", "urge_avoid"),
    _rule("<advise> PLAY PREP? (?<who> [P ME] ) (?! P )", "urge_nominate", "urge_avoid"),
    *_urging("INV", "urge_investigate", None),
    *_urging("SE", "urge_special_election", "urge_avoid"),
    *_urging("SHOOT", "urge_execute", "urge_spare"),
    *_urging("SPARE", "urge_spare", None),
    _rule("<subject> DIE", "urge_execute"),
    _rule("<advise> SKIP <object>", "urge_avoid"),
    *_voting("<ja>", "JA", "urge_ja", "will_ja", "nein"),
    *_voting("<nein>", "NEIN", "urge_nein", "will_nein", "ja"),
    _rule("<advise> [PLAY PICK] THIS+ $", "urge_ja", "urge_nein"),
    _rule("<advise> SKIP THIS* $", "urge_nein"),
    _rule("<advise> (?: [PLAY MAKE] PREP? )? TD <ends>", "urge_chaos"),
    _rule(
        "I+ DID? (?: [GOT] | (?= .* GOT ) ) (?<tiles> [TILES NUM RED BLUE FAS LIB AND TILE]+ ) GOT?",
        "drew",
    ),
    _rule("(?: GOT | P I GOT ) (?<tiles> [TILES NUM RED BLUE FAS LIB AND TILE]+ )", "drew"),
    _rule("^ (?<tiles> TILES+ ) $", "drew"),
    _rule("(?: THIS BE? )? DENY | ^ NO? I DID NOT $", "deny"),
    _rule("I? <not>? AGREE (?: PREP (?<to> <other> ) | (?<to> P ) )? (?! X )", "agree", "disagree"),
    _rule("I? DISAGREE (?: PREP (?<to> <other> ) )?", "disagree"),
    _rule("(?<to> <other> ) BE <not>? RIGHT", "agree", "disagree"),
    _rule("(?<to> <other> ) BE WRONG", "disagree"),
    _rule("GREET+ (?<to> P (?! . ) )? (?! . ) | GREET+ (?= I | X )", "greet"),
    _rule("THANK (?<to> P (?! <be> ) )?", "thank"),
    _rule("(?: I BE )? SORRY (?<to> P (?! <be> ) )?", "sorry"),
    _rule("GG+ (?<to> P $ )?", "good_game", anywhere=True),
]
# Leads into an opinion of one's own, or into its opposite.
LEAD = pattern(
    """(?: I+ [BE DO WOULD]? )? <not>? I? [THINK BELIEVE] I? NOT? (?= . ) | I? DOUBT (?= . )
    | I? SUSPECT (?= <person> <be> ) | [AND THEN GREET YES] | NO (?= [P I YOU HE WE THIS] | NO )"""
)
