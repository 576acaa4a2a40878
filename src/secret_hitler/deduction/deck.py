"""What the draw pile can hold, from one view.

Every order of the pile at its last shuffle is equally likely, so the odds are exact ratios of
the number of orders that fit the clues. Positions count from the top of that pile.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import assert_never

from ..engine.ledger import Round
from ..engine.powers import POWERS
from ..engine.terms import HAND_SIZE, Party, Power, Subject, Tiles
from ..engine.view import View
from .draws import ANY_HAND, HOLDING, PASSING, SHOWING
from .findings import DeckOdds, PileOdds

# The position and size of a drawn hand or a dropped tile, and the numbers of Liberal tiles that it
# can have held.
_Hand = tuple[int, int, int]
# The positions known to be Liberal and those known to be Fascist, each as a set of bits.
_Known = tuple[int, int]


def deck_odds(view: View) -> DeckOdds:
    rules = view.rules
    liberals = rules.liberal_tiles - view.liberal_policies
    fascists = rules.fascist_tiles - view.fascist_policies
    rounds = since_shuffle(view.rounds)
    first = rounds[0].number
    seen = {(s.round, s.about): s.saw for s in view.sightings if s.round >= first}
    # Electing Hitler ends the game before a tile is drawn.
    undrawn = view.round if view.outcome and view.outcome.reason == "hitler_elected" else None

    drawn = 0
    enacted: list[Party] = []
    hands: list[_Hand] = []
    claimed_hands: list[_Hand] = []
    known = claimed_known = (0, 0)
    for row in rounds:
        # Only the round of the shuffle has one, and its hand came from the old pile.
        if row.elected and not row.shuffle and row.number != undrawn:
            possible, claimed = _hand_clues(row, seen)
            hands.append((drawn, HAND_SIZE, possible))
            claimed_hands.append((drawn, HAND_SIZE, claimed))
            drawn += HAND_SIZE
            if row.policy:
                enacted.append(row.policy)
        if row.chaos and row.shuffle != "after":
            known = _learn(known, drawn, (row.chaos,))
            drawn += 1
            enacted.append(row.chaos)
        if row.power and (about := _shows_top(row.power)) and row.shuffle != "after_drop":
            known = _learn(known, drawn, seen.get((row.number, about), ()))
            claimed_known = _learn(claimed_known, drawn, row.power_claim or ())
            if row.dropped:
                hands.append((drawn, 1, ANY_HAND))
                claimed_hands.append(hands[-1])
                drawn += 1

    pile = liberals + enacted.count("liberal"), liberals + fascists + len(enacted), drawn
    certain = _pile_odds(*pile, tuple(hands), known)
    assert certain is not None, "the true order fits the facts"
    told = known[0] | claimed_known[0], known[1] | claimed_known[1]
    return DeckOdds(liberals, fascists, certain, _pile_odds(*pile, tuple(claimed_hands), told))


def since_shuffle(rounds: Sequence[Round]) -> Sequence[Round]:
    for index in range(len(rounds) - 1, 0, -1):
        if rounds[index].shuffle:
            return rounds[index:]
    return rounds


def _shows_top(power: Power) -> Subject | None:
    match power:
        case "peek" | "peek_and_drop":
            return POWERS[power].shows
        case "investigation" | "special_election" | "execution" | "show_loyalty":
            return None  # nor do these move a tile
        case _:
            assert_never(power)


def _hand_clues(row: Round, seen: dict[tuple[int, Subject], Tiles]) -> tuple[int, int]:
    """What the hand can have been: by the facts, and by the claims as well."""
    possible = HOLDING[row.policy] if row.policy else ANY_HAND
    if passed := seen.get((row.number, "chancellor_hand")):
        possible &= PASSING[passed]
    if drew := seen.get((row.number, "president_hand")):
        possible &= SHOWING[drew]
    claimed = possible
    if row.president_claim:
        claimed &= SHOWING[row.president_claim]
    if story := row.chancellor_claim:
        if (passed and passed != story) or (row.policy and row.policy not in story):
            return possible, 0
        claimed &= PASSING[story]
    return possible, claimed


def _learn(known: _Known, position: int, tiles: Tiles) -> _Known:
    liberal, fascist = known
    for at, tile in enumerate(tiles, position):
        if tile == "liberal":
            liberal |= 1 << at
        else:
            fascist |= 1 << at
    return liberal, fascist


@lru_cache(maxsize=8192)
def _pile_odds(
    liberals: int, size: int, drawn: int, hands: tuple[_Hand, ...], known: _Known
) -> PileOdds | None:
    liberal, fascist = known
    if liberal & fascist:
        return None
    ways = []
    chaos_liberals = liberal & ((1 << drawn) - 1)
    for at, tiles, possible in hands:
        mask = (1 << tiles) - 1
        ways.append(_ways(tiles, possible, liberal >> at & mask, fascist >> at & mask))
        chaos_liberals &= ~(mask << at)
    # A game can end on a pile too short for a hand.
    top = min(HAND_SIZE, size - drawn)
    return _count(
        liberals - chaos_liberals.bit_count(),
        tuple(sorted(ways)),
        _ways(top, ANY_HAND, liberal >> drawn, fascist >> drawn),
        size - drawn - top,
    )


@cache
def _ways(size: int, possible: int, liberal: int, fascist: int) -> tuple[int, ...]:
    """How many orders of a few tiles fit the clues, by their number of Liberal tiles."""
    ways = [0] * (HAND_SIZE + 1)
    for order in range(1 << size):
        count = order.bit_count()
        if possible >> count & 1 and order & liberal == liberal and not order & fascist:
            ways[count] += 1
    return tuple(ways)


# Cached apart from positions and the hands' order, on which the count does not depend.
@lru_cache(maxsize=8192)
def _count(
    liberals: int, hands: tuple[tuple[int, ...], ...], top: tuple[int, ...], below: int
) -> PileOdds | None:
    left = {liberals: 1}  # orders of the drawn tiles, by the Liberal tiles that they leave
    for ways in hands:
        before, left = left, {}
        for taken, way in enumerate(ways):
            if way:
                for count, orders in before.items():
                    left[count - taken] = left.get(count - taken, 0) + orders * way
    draws = [0] * len(top)
    counts = []
    for count, orders in left.items():
        for on_top, way in enumerate(top):
            if way and 0 <= count - on_top <= below:
                draws[on_top] += orders * way * comb(below, count - on_top)
                counts.append(count)
    total = sum(draws)
    if not total:
        return None
    return PileOdds(min(counts), max(counts), tuple([orders / total for orders in draws]))
