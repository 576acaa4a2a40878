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
