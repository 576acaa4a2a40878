"""What the rules for statements are made of."""

from typing import NamedTuple

import regex

from ...kinds import Language, PhraseKind, Topic
from ..tags import pattern

_GROUPS = {
    # Without "and", only numbers make a list: "Hugo Greta is lying" speaks to Hugo.
    "subject": "(?<who> <person> (?: [AND SLASH]? <person> )* )",
    "object": """(?<who> [P ME YOU HE PRES CHANC] (?: (?: [AND OR SLASH] PREP? )? [P ME]
        (?! <not>? (?: <be> | <role> | [MIGHT PAST SAID DID WAS] ) ) )* ) (?! BE X | <role> $ )""",
    # Words that change nothing in a clause with one player and one telling word.
    "idle": "[X PREP THIS BE ARE THINK AND MY THEN GOOD NEXT CLAIM VOTE DO]*",
    "asked": "[X PREP THIS WE YOU SHOULD REQUEST WOULD CAN AND THEN NEXT GOOD TILE CHANC]*",
    "is": """(?: <not> (?= [MIGHT CAN] ) )? [MIGHT CAN SHOULD]? <not>? <be>+ <not>? LIKE?
        (?: [MY X] (?= SUSPECT ) | MY )?""",
    "done": "(?! [TILE PRES CHANC PLAY OR LEFT] | THIS (?! BE ) | <role> TILE )",
    "bare": """(?! [X TILE PRES CHANC PLAY OR LEFT PAST DID WOULD WILL GOT NUM BE ARE SAID WAS
        CONFLICT] )""",
    "runs_on": "(?= X (?! .* [WOULD OR] ) )",  # "3 fas look at his votes"
    "advise": """(?: (?: [WE YOU PRES]? <not>? [SHOULD CAN] <not>? | REQUEST
        | I? <not>? WOULD | WE WILL? | YOU
        | I? <not>? WANT [YOU WE]? PREP? | I VOTE PREP? WE? | P SHOULD | PRES | LIB (?= [JA NEIN]
        THIS ) ) [WE I]? )? <not>?""",
    "will": "(?: I+ (?: <not>? [BE WILL DO] <not>? BE? )? <not>? ING? )",
    "after": "(?: <not> (?= $ | [PREP CHANC PRES SE] ) )?",  # German negates at the end
    "gov": "(?: PREP? (?: THIS | P ) )*",
    "ends": "(?! [TILE PAST WAS BE ARE SAID] | OR [JA NEIN YES NO NOT] )",
}


class Rule(NamedTuple):
    pattern: regex.Pattern[str]
    kind: PhraseKind | None  # None: these words are known to make no point
    negated: PhraseKind | None = None
    topic: Topic | None = None
    anywhere: bool = False  # it may follow words that were not understood
    only: Language | None = None


def rule(
    source: str,
    kind: PhraseKind | None,
    negated: PhraseKind | None = None,
    topic: Topic | None = None,
    anywhere: bool = False,
    only: Language | None = None,
) -> Rule:
    return Rule(pattern(source, **_GROUPS), kind, negated, topic, anywhere, only)
