"""What deduction concludes, as data that a client can word in any language."""

from typing import Literal

from msgspec import Struct


class PileOdds(Struct, frozen=True):
    """The draw pile under one set of assumptions."""

    fewest_liberals: int
    most_liberals: int
    next_draw: tuple[float, ...]  # the chance of 0, 1, 2 and 3 Liberal tiles in the top three


class DeckOdds(Struct, frozen=True):
    liberals_unplayed: int  # in the draw pile, the discards or a hand
    fascists_unplayed: int
    certain: PileOdds  # from what the viewer knows
    if_claims_true: PileOdds | None  # None: the claims since the last shuffle cannot all be true


class Conflict(Struct, frozen=True):
    """Public stories that are at odds.

    - hands: the President's and the Chancellor's claims cannot both be true.
    - missing_liberal: the President claims one Liberal tile and the Chancellor none. Both are
      true only if the President discarded it, so tables treat it as an accusation.
    - policy: a claimed hand lacks the policy that was enacted from it.
    - peek: a claimed peek differs from what was claimed or enacted in `other_round`.
    - accusation: an investigator (the first seat) called the second a Fascist.
    """

    kind: Literal["hands", "missing_liberal", "policy", "peek", "accusation"]
    round: int
    seats: tuple[int, ...]
    other_round: int | None = None


EvidenceKind = Literal[
    "conflict",  # their story conflicts with that of `other`, in `round`
    "lied_about_me",  # the speaker knows their claim in `round` to be false
    "disproved",  # the hand that they claimed in `round` lacks the policy enacted from it
    "fascist_policies",  # their governments enacted `count` Fascist policies
    "liberal_policies",  # their governments enacted `count` Liberal policies
    "chose_fascist",  # the speaker passed them a Liberal tile in `round`, and they did not enact it
    "accused",  # `other` investigated them and said Fascist
    "cleared",  # `other` investigated them and said Liberal
    "saw_fascist",  # the speaker investigated them
    "saw_liberal",
    "deck",  # their claim in `round` is hard to square with the deck
    "ballots",  # they vote the way the suspects do
    "backed",  # they nominated, cleared or promoted `other`, who is suspect
    "executed",  # they executed `other`, who looked Liberal
    "could_be_hitler",  # electing them could end the game
    "not_hitler",
    "untested",  # they have no record yet
    "elimination",  # the others look more Liberal
]


class Evidence(Struct, frozen=True):
    """One reason to trust or suspect `seat`."""

    kind: EvidenceKind
    seat: int
    other: int | None = None
    round: int | None = None
    count: int | None = None
