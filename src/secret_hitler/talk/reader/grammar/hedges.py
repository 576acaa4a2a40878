"""The words around a point that turn it round, or make it none."""

from ..tags import pattern

# Leads into an opinion of one's own, or into its opposite.
LEAD = pattern(
    """(?: I+ [BE DO WOULD]? )? <not>? I? [THINK BELIEVE] I? NOT? (?= . ) | I? DOUBT (?= . )
    | I? SUSPECT (?= <person> <be> ) | [AND THEN GREET YES GOOD] | THIS BE GOOD
    | NO (?= [P I YOU HE WE THIS NO NOT] )"""
)
DISBELIEF = pattern("DOUBT | <not> .* [THINK BELIEVE] | [THINK BELIEVE] .* NOT")
NEGATION = pattern("NOT | NO (?= . ) (?! [PREP THIS VOTE P] )")
# After one of these, the rest of a clause is not the writer's plain opinion.
CLOUD = pattern("[SAID NOT DOUBT WOULD MIGHT WAS WANT OR] | <wh> (?! I GOT )")
# After one of these, a name is its object, and not the subject of what follows.
TAKES_AN_OBJECT = pattern("[PREP PAST PICK INV SE SHOOT PLAY TRUST SUSPECT VOTE JA NEIN MAKE DID]")
PAST = pattern("[PAST DID] .* AND")
# "Why not shoot 3?" is advice.
SUGGESTION = pattern(
    "WHY (?= REQUEST (?: <power> | [PLAY MAKE TD] ) ) | THOUGHTS ING (?= <power> ) | (?= REQUEST )"
)
