"""Every kind of point that can be made. `voices/en/plain.toml` has a sentence for each."""

from typing import Literal, get_args

Language = Literal["en", "de", "es", "fr"]

# Each needs a `target`.
AboutSomebody = Literal[
    "trust",  # they are a Liberal, or honest
    "suspect",  # they are a Fascist or a liar; with the topic, Hitler
    "not_hitler",
    "ask_opinion",  # what do you make of them?
    "challenge",  # what they said and did disagree; the `topic` is the deed
    "observe",  # a fact about their play, with no opinion
    "urge_nominate",
    "urge_avoid",  # do not give them office
    "urge_investigate",
    "urge_special_election",
    "urge_execute",
    "urge_spare",
    "nein",  # I voted Nein on their account
    "ja",
    "picked",  # I chose them, for the `topic`
    "shot",
    "dispute",  # what they said about me in `round` is false
    "side",  # I believe them in the conflict of `round`
    "hit_back",  # it is my accuser who should be watched
    "refute",  # their argument is not in the ledger
    "distrust",  # I take no advice from them
    "nagged",  # they have said that already
    "persuaded_ja",  # they have changed my vote
    "persuaded_nein",
    "prefer",  # I trust them more than `seats`; with the topic fascist, I suspect them more
    "accept",  # their plan, whose `terms` now bind us
    "refuse",  # their plan
    "renege",  # in `round` I did not keep my deal with them
    "broken_deal",  # in `round` they did not keep theirs
    "confirm",  # their story of `round` fits what I `saw`
    "mourn",  # they were executed, and were not Hitler
    "credit",  # after the game: they played well
    "took_for",  # after the game: I thought that they were what the `topic` says
    "fooled",  # after the game: I trusted them, a Fascist
]

# The `target`, if there is one, is who is asked.
Question = Literal[
    "why",  # for a reason, or a defence; the `topic`, `round`, `seats` and `ja` say for what
    "whom",  # whom they suspect; or with a `topic`, trust or would pick; perhaps among `seats`
    "ask_hand",  # what they drew or saw
    "ask_vote",  # how they will vote; with the topic plan, what would win their Ja
    "ask_role",  # whether they are a Fascist or, with the topic, Hitler
    "ask_deck",  # what is left; with the topic claim, how likely the hand was that `seats` claimed
    "ask_advice",  # what the speaker should do now
    "ask_record",  # what the ledger or the board shows of the `topic`, `round` and `seats`
    "ask_rules",  # what the rulebook says of the `topic`
]

# The `target`, if there is one, is who is spoken to.
Statement = Literal[
    "urge_ja",
    "urge_nein",
    "urge_chaos",  # fail elections until the top tile is enacted
    "will_ja",
    "will_nein",
    "pick_me",
    "deny",  # that is not true of me
    "innocent",  # the answer to `ask_role`
    "agree",
    "disagree",
    "noted",
    "drew",  # I `saw` this; of an investigation, the `target` is who was investigated
    "passed",  # I passed on the tiles in `saw`
    "one_of",  # at least one of the `seats` is a Fascist, or lying
    "plan",  # a proposal, promise or deal: its `terms` hold under its `condition`
    "retract",  # I take back what I said; here the `target` is whom that was about
    "because",  # I have given my reason
    "convinced",  # the answers to that
    "unconvinced",
    "let_go",  # the answer to a retraction or an apology
    "never",  # I did no such thing, of the `topic`
    "consistent",  # I see no contradiction
    "granted",  # that argument of mine was weak; any evidence is a better one
    "admit",  # I lied
    "no_comment",  # on who is Merlin or Percival
    "cite",  # the ledger or the rulebook says what is in `citations`
    "joke",  # each of these three is followed by its answer
    "laugh",
    "taunt",
    "shrug",
    "small_talk",
    "about_me",
    "console",  # the answer to dismay
    "no_hand",  # I have seen nothing to tell of
    "deck",  # `figures`: the fewest and most Liberal tiles, the pile, the % of drawing one
    "deck_off",  # the claims cannot all be true
    "warn_hitler",
    "cheer",  # a Liberal policy
    "groan",  # a Fascist one
    "chaos",
    "unsure",  # I have nothing to go on about `target`; with the topic vote, I will not say
    "nothing_new",  # I have no further reason; here the `target` is whom that is about
    "puzzled",  # I did not follow that; bots say `noted`, but stored talk has it
    "not_yet",  # ask me once the game has begun
    "unread",  # stands for a typed line that was not understood
    "greet",
    "good_luck",  # the answer to a greeting that is returned
    "thank",
    "welcome",  # the answer to thanks
    "sorry",
    "good_game",
    "told_you",  # I was right; here the `target` is whom I suspected
    "gloat",  # after the game, as are the rest; the `topic` is the speaker's party
    "concede",
    "see_review",  # the answer to `ask_advice`, with the `round` of a Ja that did harm
    "own_up",  # the `topic` is the speaker's role
    "confess",  # in `round` I really `saw` this
]

PhraseKind = Literal[AboutSomebody, Question, Statement]

Topic = Literal[
    "trust",
    "hitler",
    "liberal",
    "fascist",
    "vote",
    "nomination",
    "investigation",
    "special_election",
    "execution",
    "president_hand",
    "chancellor_hand",
    "peek",
    "after_all",  # this goes against what the speaker said before
    "admitted",  # it did, now that it is pointed out
    "in_fact",  # this corrects what the question took for granted
    "instead",  # I picked `target`, and not `seats`
    "unread",  # I cannot answer that
    "plan",
    "reason",  # the argument that was just given
    "merlin",
    "percival",
    "morgana",
    "monarchist",
    "policy",  # drawing, discarding and enacting
    "claim",
    "term_limits",
    # Of the record alone.
    "government",
    "score",
    "tracker",
    "next",  # President
    "not_hitler",
    "conflict",
    "turn",
    "summary",
    # Of the rules alone.
    "winning",
    "roles",
    "chaos",
    "deck",
    "powers",
    "veto",
    "controls",  # of the page
]

# What a plan can have somebody do.
Move = Literal[
    "nominate",
    "ja",  # vote for them
    "nein",  # vote against them, and keep them out of office
    "investigate",
    "special_election",
    "execute",
    "spare",
    "liberal",  # pass on or enact a Liberal tile, if there is one
    "skip",  # fail elections until they preside
    "truce",
]
# The next policy is Fascist, or Liberal; or the election fails.
Condition = Literal["fascist", "liberal", "fails"]

# The kinds that speak for a ballot, and whether it is Ja.
FOR_JA: dict[PhraseKind, bool] = {
    "urge_ja": True,
    "will_ja": True,
    "persuaded_ja": True,
    "urge_nein": False,
    "will_nein": False,
    "persuaded_nein": False,
}


def language_of(tag: str) -> Language:
    """From a tag such as "fr-CA". English stands in for a language that we lack."""
    return next((known for known in get_args(Language) if known == tag.lower()[:2]), "en")
