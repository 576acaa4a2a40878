"""For a clause in which no other rule was found: one player, one telling word, and no hedge."""

from .advice import POWERS
from .rules import rule

RULES = [
    rule("I? <idle> (?<who> [P HE] ) <idle> HITLER <idle>", "suspect", topic="hitler"),
    rule("I? <idle> (?<who> [P HE YOU] ) <idle> <be> <idle> [FAS LYING] <idle>", "suspect"),
    rule("<idle> (?<who> P ) <idle> DID <idle> [LYING FAS] <idle>", "suspect"),
    rule(
        "<idle> (?<who> P ) <idle> (?: DID I? | I DID? | I WOULD | I BE ) <idle> SUSPECT <idle>",
        "suspect",
    ),
    rule("<idle> I [DID GOT BE]* <idle> SUSPECT <idle> (?<who> P ) <idle>", "suspect"),
    rule(
        "<idle> (?<who> P ) <idle> (?: DID I? | I DID? | I WOULD | I BE ) <idle> TRUST <idle>",
        "trust",
    ),
    rule("X* (?<who> P ) X{1,2} (?: <fascist> | HIT ) X?", "suspect"),
    rule("X* [FAS LYING] (?<who> P )", "suspect"),
    rule("(?<who> [P HE] ) [WE ME]? DID? LIB <idle>", "trust"),
    rule("I? <idle> (?<who> [P HE] ) [WE ME]? <idle> [LYING SUSPECT] <idle>", "suspect"),
    rule("I? <idle> [SUSPECT BAD] PREP? (?<who> P ) <idle>", "suspect"),
    rule("I? <idle> (?<who> [P HE] ) <idle> <be> <idle> LIB <idle>", "trust"),
    rule("<idle> I <idle> <not>? <idle> TRUST <idle> (?<who> [P HE] ) <idle>", "trust", "suspect"),
    rule("<idle> (?<who> P ) <idle> I <idle> <not>? TRUST <idle>", "trust", "suspect"),
    *(
        rule(
            f"""<asked> (?: <not>? <asked> {verb} <not>? <asked> (?<who> [P ME] ) BE?
            | (?<who> P ) <asked> (?: [SHOULD WOULD] I? | I WOULD | NOT ) <asked> {verb} )
            <asked>""",
            kind,
            negated,
        )
        for verb, kind, negated in POWERS
    ),
    rule("<asked> (?: VOTE [X PREP THIS]* <ja> | SHOULD <asked> JA ) <asked>", "urge_ja"),
    rule("<asked> (?: VOTE [X PREP THIS]* <nein> | NEIN ) <asked>", "urge_nein"),
]
