"""Urging a pick or a vote."""

from ...kinds import PhraseKind
from .rules import Rule, rule


def _urging(verb: str, kind: PhraseKind, negated: PhraseKind | None) -> list[Rule]:
    return [
        rule(f"P? <advise> {verb} <not>? PREP? <object> <after> (?: PREP? CHANC )?", kind, negated),
        rule(f"<not> (?<who> ME ) {verb}", kind, negated),
        rule(f"[WE YOU]? <not>? SHOULD <not>? {verb} PREP? <object>", kind, negated, anywhere=True),
        rule(f"<advise> PREP? <subject> <advise> {verb} PREP? $", kind, negated, only="de"),
        rule(f"<subject> (?: <is> | WOULD BE? ) GOOD? {verb} (?: PREP CHANC )? $", kind, negated),
        rule(f"(?<who> P ) {verb} (?: WOULD BE? | BE ) GOOD $", kind),
        rule(f"ING {verb} PREP? <object> (?: WOULD BE? | BE ) (?: BAD | DISAGREE )", negated),
        rule(f"ING {verb} PREP? <object> (?: WOULD BE? | BE ) GOOD", kind),
        rule(f"NOT ING {verb} PREP? <object>", kind, negated),
        rule(f"<subject> BE NOT {verb} $ | PREP? (?<who> P ) <not> {verb} $", kind, negated),
        rule(f"(?: <advise> | I? WOULD I? NOT? ) {verb} NOT? TILE? $", kind, negated),
        rule(f"THIS BE (?<who> P ) WE SHOULD {verb} $", kind),
        rule(f"<advise> (?<who> ME ) {verb} <not>? $", kind, negated),
    ]


def _voting(word: str, bare: str, urge: PhraseKind, will: PhraseKind, other: str) -> list[Rule]:
    against: PhraseKind = "urge_ja" if other == "ja" else "urge_nein"
    wont: PhraseKind = "will_ja" if other == "ja" else "will_nein"
    vote = f"(?: VOTE [NOT PREP THIS]* {word} | PREP? {word} VOTE | {bare} )"
    return [
        rule(f"<will> {vote} <ends> <gov>", will, wont, anywhere=True),
        rule(f"(?: <not>? ING | WILL <not>? ) {vote} <ends> <gov>", will, wont),
        rule(f"MY VOTE BE {word} | (?: THIS BE )? {word} PREP ME | ME THIS BE {word}", will),
        rule(f"<advise> {vote} <ends> <gov> NOT?", urge, against),
        rule(
            f"<not>? (?: SHOULD <not>? {vote} | VOTE {word} ) <ends>", urge, against, anywhere=True
        ),
        rule(f"THIS+ BE? <not>? {bare} $ | THIS+ BE {word} $", urge, against),
        rule(
            f"P (?: SLASH? P )* (?: BE? | NOT ) {bare} (?! [X TILE] ) | PLAY {bare}", urge, against
        ),
        rule(f"{word} PREP THIS+ $", urge),
    ]


POWERS: list[tuple[str, PhraseKind, PhraseKind | None]] = [
    ("PICK", "urge_nominate", "urge_avoid"),
    ("INV", "urge_investigate", None),
    ("SE", "urge_special_election", "urge_avoid"),
    ("SHOOT", "urge_execute", "urge_spare"),
]
RULES = [
    # Giving an office: "make 3 president", "give 3 a turn", "3 for chancellor".
    rule(
        "<advise> [MAKE PICK] <object> <after> PREP? (?: NEXT? PRES | SE )", "urge_special_election"
    ),
    rule("^ CHANC (?<who> [P ME] ) $", "urge_nominate"),
    rule("(?<who> P ) PREP CHANC NOT $ | (?<who> P ) NOT PREP THIS $", "urge_avoid", "urge_avoid"),
    rule("<advise> MAKE SE PREP? <object>", "urge_special_election"),
    rule("<advise> MAKE <object> (?: TURN | PREP $ )", "urge_nominate", "urge_avoid"),
    rule("(?<who> P ) SHOULD (?: [GOT DID]? TURN | CHANC )", "urge_nominate"),
    rule(
        "<advise> MAKE <not>? <object> <after> [PREP BE]? YOUR? CHANC",
        "urge_nominate",
        "urge_avoid",
    ),
    rule("<advise> MAKE CHANC PREP? <object>", "urge_nominate", "urge_avoid"),
    rule(
        """<advise> (?<who> [P ME] ) (?: [SHOULD WOULD] <not>? [BE MAKE]? GOOD? | <not>? PREP )
        YOUR? CHANC [WILL BE MAKE PICK]?""",
        "urge_nominate",
        "urge_avoid",
    ),
    rule("(?<who> [P ME] ) (?: SHOULD BE? | PREP ) NEXT? PRES", "urge_special_election"),
    rule(
        """I? (?: WANT | WOULD BE TRUST | WOULD PICK ) (?<who> P ) PREP? CHANC | (?<who> I ) (?:
        WANT | WOULD ) [BE MAKE] GOOD? CHANC""",
        "urge_nominate",
    ),
    # Using a power: "shoot 3", "3 is a good inv".
    *(rule for power in POWERS for rule in _urging(*power)),
    rule(
        "P? <advise> PLAY PREP? (?<who> [P ME] (?: OR P )* ) (?! P )", "urge_nominate", "urge_avoid"
    ),
    # Sparing and shunning: "spare 3", "keep 3 out", "skip 3".
    rule("<advise> SPARE (?<who> [P ME HE] ) (?= $ | X )", "urge_spare"),
    rule("(?: <advise> SPARE )? (?<who> P (?: AND? P )* ) OUT $", "urge_avoid"),
    rule("(?<who> P (?: OR P )* ) PREP SE", "urge_special_election"),
    rule("<advise> MAKE THIS PREP (?<who> P )", "urge_nominate", "urge_avoid"),
    rule("^ (?: THIS BE )? (?<who> P ) PREP? CHANC $", "urge_nominate"),
    rule("(?<who> P ) (?: WOULD BE? | BE ) PICK PREP CHANC", "urge_nominate"),
    rule("(?<who> P ) SHOULD NOT BE SKIP .*", "urge_avoid", "urge_avoid"),
    rule("<advise> SPARE (?<who> [P HE] ) OUT", "urge_avoid"),
    rule("MAKE? <subject> DIE", "urge_execute"),
    rule("P? <advise> SKIP <object>", "urge_avoid"),
    rule("I BE? NOT (?: ING? VOTE PREP | ING JA ) P", "will_nein", "will_nein"),
    # Voting: "ja this", "I'm voting no".
    *_voting("<ja>", "JA", "urge_ja", "will_ja", "nein"),
    *_voting("<nein>", "NEIN", "urge_nein", "will_nein", "ja"),
    # A government as a whole: "play this", "skip it", "topdeck".
    rule("<advise> [PLAY PICK] THIS+ $", "urge_ja", "urge_nein"),
    rule("I BE <ja> $ | ING PICK <ja> $ | MY <ja> $", "will_ja"),
    rule("I BE <nein> $ | ING PICK <nein> $ | MY <nein> $", "will_nein"),
    rule("^ (?: BE | LIB ) JA $", "urge_ja"),
    rule("^ (?: BE | LIB ) NEIN $", "urge_nein"),
    rule("SHOULD BE <ja> $ | ING (?: JA | VOTE <ja> ) BE GOOD $", "urge_ja"),
    rule("SHOULD BE <nein> $ | ING (?: NEIN | VOTE <nein> ) BE GOOD $", "urge_nein"),
    rule("<advise> SKIP THIS* $", "urge_nein"),
    rule(
        "<advise> (?: [PLAY MAKE PICK] PREP? )? TD (?= $ | [THIS AND PREP THEN UNIT] )",
        "urge_chaos",
    ),
]
