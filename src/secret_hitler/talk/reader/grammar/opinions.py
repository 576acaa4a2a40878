"""Accusing and vouching."""

from ...kinds import PhraseKind, Topic
from .rules import Rule, rule


def _calling(
    word: str,
    loosely: str,
    kind: PhraseKind,
    negated: PhraseKind | None,
    topic: Topic | None = None,
) -> list[Rule]:
    """Calling somebody `word`. `loosely` is what means the same only after "is"."""
    return [
        rule(
            f"<subject> <is> PREP? (?: {word} | {loosely} ) BE? <done>", kind, negated, topic, True
        ),
        rule(f"<subject> [MIGHT CAN]? <not>? PREP? {word} <be> $", kind, negated, topic),
        rule(
            f"(?! I <not>? SUSPECT ) <subject> <not>? {word} <bare> (?! <not> [MIGHT CAN] )",
            kind,
            negated,
            topic,
        ),
        rule(f"THIS BE <subject> <not>? {word} $", kind, negated, topic),
        rule(f"<subject> {word} <not> [MIGHT CAN] BE $", negated, None),
        rule(f"MY? {word} THIS? <is> <object> <bare>", kind, negated, topic),
        rule(f"<be> <subject> <not>? {word} <done>", kind, negated, topic),
        rule(f"{word} (?<who> P+ ) $", kind, None, topic),
        # With nobody named, it is whoever was named last.
        rule(
            f"(?: THIS? <is> | THIS )? <not>? {word} (?= $ | AND | NOT <role> )",
            kind,
            negated,
            topic,
        ),
        rule(f"THIS? <is> {word} <done>", kind, negated, topic),
    ]


RULES = [
    rule("(?<who> P ) BE DOUBT <hitler>", "not_hitler"),
    rule("<hitler> BE <subject> NOT $", "suspect", "not_hitler"),
    rule(
        "(?: THIS BE NOT (?<who> P ) HITLER | HITLER [CAN BE] (?<who> P ) NOT BE? ) $",
        "suspect",
        "not_hitler",
    ),
    rule("(?<who> P ) BE? LIB PREP <hitler>", "not_hitler"),  # "3 is cleared of Hitler"
    rule("(?<who> P BE? FAS PREP P ) $", "suspect", only="en"),  # "3 is fas with 4"
    rule("YOU CAN? TRUST (?<who> ME ) $", "trust"),
    # Calling somebody something: "3 is Hitler", "3 fas", "the liberal is 3".
    *_calling("<hitler>", "HITLER", "suspect", "not_hitler", "hitler"),
    *_calling("<fascist>", "[RED BAD]", "suspect", "trust"),
    *_calling("LIB", "[BLUE GOOD] (?! [X PREP] | <power> )", "trust", "suspect"),
    rule("(?<who> [P HE YOU] ) DROPPED (?: [BLUE LIB] TILE? )? (?= $ | PREP | AND )", "suspect"),
    rule("NOT <subject> BE <hitler>", "trust", "not_hitler"),
    rule("<subject> <not>? [DID WAS]? <not>? LYING <after>", "suspect", "trust", anywhere=True),
    rule("(?<who> P ) BE? [CLAIM X VOTE PICK INV] <be> [FAS LYING DENY BAD] <done>", "suspect"),
    rule("(?<who> P+ ) [FAS HITLER HIT] <runs_on>", "suspect", only="en"),
    rule("(?<who> P ) LIB <runs_on>", "trust", only="en"),
    rule(
        "(?: (?<= ^ THINK ) | (?<= ^ I THINK ) ) (?<who> P ) WAS <fascist> $", "suspect"
    ),  # "told you 3 was fas"
    rule("INV (?<who> P ) LIB $", "trust"),
    rule("INV (?<who> P ) FAS $", "suspect"),
    rule("I? THINK THIS BE <subject> $ | I? THINK (?<who> P P P ) $", "suspect"),
    rule("I? THINK <subject> <not>? PREP <fascist> $", "suspect", "trust", only="de"),
    rule("I? THINK <subject> <not>? PREP LIB $", "trust", "suspect", only="de"),
    # Trusting and suspecting: "I believe 3", "3 trau ich nicht", "I suspect 3".
    rule(
        """(?: I+ [BE DO WOULD]? | <advise> ) <not>? I? [TRUST BELIEVE] <not>? PREP? <object>
        <after> (?! <not>? (?: <be> | <role> | [MIGHT PAST DID SHOULD] ) )""",
        "trust",
        "suspect",
    ),
    rule("I <not>? TRUST PREP? <object> <after>", "trust", "suspect", anywhere=True),
    rule(
        """PREP? <subject> <not>? (?: I <not>? [TRUST BELIEVE] | [TRUST BELIEVE] I ) NOT? (?: $ |
        (?= PREP X ) )""",
        "trust",
        "suspect",
    ),
    rule("[TRUST BELIEVE] I <object> NOT? $", "trust", "suspect", only="de"),
    rule("<not>? I? (?<who> [YOU HE] ) I? <not>? [TRUST BELIEVE] NOT?", "trust", "suspect"),
    rule("(?: TRUST I NOT? | I NOT? TRUST NOT? ) $", "trust", "suspect"),
    rule("(?<who> P ) CAN WE <not>? TRUST | (?<who> P ) BE <not>? PREP TRUST", "trust", "suspect"),
    rule(
        "(?: I <not>? | NOT ) LIKE <not>? <object> (?: BE [VOTE CLAIM X] )? NOT? (?= $ | HE )",
        "trust",
        "suspect",
    ),
    rule(
        "I? <not>? [TRUST BELIEVE] (?: CLAIM PREP )? (?<who> P ) (?: SAID | BE? CLAIM | TILES )? $",
        "trust",
        "suspect",
    ),
    rule("(?<who> P ) (?: AND P )* <be> X? I <not>? TRUST $", "trust", "suspect"),
    rule(
        "(?: I+ [BE DID GOT]? )? <not>? I? MY? [SUSPECT DOUBT] <not>? PREP? <object> <bare>",
        "suspect",
    ),
]
