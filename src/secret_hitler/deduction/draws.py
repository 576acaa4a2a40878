"""What each clue says about a President's three tiles.

A set of hands is a set of bits, where bit n stands for the hand with n Liberal tiles.
"""

from ..engine.offers import STORIES
from ..engine.terms import Party, Tiles

ANY_HAND = 0b1111
# The hands from which a policy can be enacted.
HOLDING: dict[Party, int] = {"liberal": 0b1110, "fascist": 0b0111}
# The hands from which two tiles can be passed.
PASSING = {two: 0b11 << two.count("liberal") for two in STORIES["chancellor_hand"]}
# The one hand that three tiles make.
SHOWING = {three: 1 << three.count("liberal") for three in STORIES["president_hand"]}


def starting_with(top: Tiles) -> int:
    """The hands that a pile with up to three known tiles on top can give."""
    return ANY_HAND >> len(top) << top.count("liberal")
