"""What the draw pile can hold, from one view.

It makes no guess about anybody's conduct: an order of the pile either fits the clues or does not.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..engine.ledger import Round
from ..engine.offers import STORIES
from ..engine.position import opening_position
from ..engine.powers import POWERS
from ..engine.rules import Rules
from ..engine.terms import HAND_SIZE, PARTIES, Party, Subject, Tiles
from ..engine.view import View
from .draws import ANY_HAND, HOLDING, PASSING, SHOWING
from .findings import DeckOdds, PileOdds
from .pile import DRAW, FLIP, LOOK, PEEK, Move, Pile

# A move of the pile, and a bit for each way that fits: by the facts, and by the claims as well.
_Clue = tuple[Move, int, int]
_Seen = dict[tuple[int, Subject], Tiles]


def deck_odds(view: View) -> DeckOdds:
    rules = view.rules
    liberals = rules.liberal_tiles - view.liberal_policies
    fascists = rules.fascist_tiles - view.fascist_policies
    rounds = since_shuffle(view.rounds)
    seen = {(s.round, s.about): s.saw for s in view.sightings if s.round >= rounds[0].number}
    # Electing Hitler ends the game before a tile is drawn.
    if view.outcome and view.outcome.reason == "hitler_elected":
        rounds = rounds[:-1]
    clues = tuple([clue for row in rounds for clue in _clues(row, seen)])
    # Only the round of the shuffle has one, and its hand came from the old pile.
    enacted = [row.policy for row in rounds if not row.shuffle]
    enacted += [row.chaos for row in rounds if row.shuffle != "after"]
    shuffled = liberals + enacted.count("liberal"), fascists + enacted.count("fascist")
    certain, if_claims_true = _both_odds(*shuffled, clues)
    assert certain is not None, "the true order fits the facts"
    return DeckOdds(liberals, fascists, certain, if_claims_true)


class ShuffledPile(NamedTuple):
    """One pile, from a shuffle to the next."""

    held: Counter[Party]
    rounds: list[Round]  # whose hands came from it
    flipped: list[Party]


def piles(rules: Rules, rounds: Sequence[Round]) -> Iterator[ShuffledPile]:
    unplayed = Counter({party: opening_position(rules).unplayed(party) for party in PARTIES})
    pile = ShuffledPile(unplayed.copy(), [], [])
    for row in rounds:
        flipped = [row.chaos] if row.chaos else []
        early, late = ([], flipped) if row.shuffle == "before_chaos" else (flipped, [])
        pile.rounds.append(row)
        pile.flipped.extend(early)
        unplayed.subtract([*early, row.policy] if row.policy else early)
        if row.shuffle:
            yield pile
            pile = ShuffledPile(unplayed.copy(), [], late)
        unplayed.subtract(late)
    yield pile


def since_shuffle(rounds: Sequence[Round]) -> Sequence[Round]:
    for index in range(len(rounds) - 1, 0, -1):
        if rounds[index].shuffle:
            return rounds[index:]
    return rounds


@lru_cache(maxsize=1024)
def draw_odds(liberals: int, fascists: int, hands: int = 1) -> tuple[float, ...]:
    """The chance of each number of Liberal tiles in the first hands of a shuffled pile."""
    pile = Pile.alone(liberals, fascists)
    for _ in range(hands):
        pile = pile.after(DRAW, np.ones((1, HAND_SIZE + 1, 1)))
    drawn = pile.states[0, 0, ::-1, 0]
    return tuple((drawn / drawn.sum()).tolist())


def _clues(row: Round, seen: _Seen) -> Iterator[_Clue]:
    if row.elected and not row.shuffle:
        yield DRAW, *_hands(row, seen)
    if row.chaos and row.shuffle != "after":
        yield FLIP, 1 << PARTIES.index(row.chaos), 1 << PARTIES.index(row.chaos)
    about = POWERS[row.power].shows if row.power and row.shuffle != "after_drop" else None
    if about in ("peek", "top_tile"):
        stories, saw = STORIES[about], seen.get((row.number, about))
        possible = 1 << stories.index(saw) if saw else 2 ** len(stories) - 1
        claimed = possible & 1 << stories.index(row.power_claim) if row.power_claim else possible
        yield PEEK if about == "peek" else FLIP if row.dropped else LOOK, possible, claimed


def _hands(row: Round, seen: _Seen) -> tuple[int, int]:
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


@lru_cache(maxsize=8192)  # every move of every table asks
def _both_odds(
    liberals: int, fascists: int, clues: tuple[_Clue, ...]
) -> tuple[PileOdds | None, PileOdds | None]:
    by_facts = tuple((move, possible) for move, possible, _ in clues)
    by_claims = tuple((move, claimed) for move, _, claimed in clues)
    return _odds(liberals, fascists, by_facts), _odds(liberals, fascists, by_claims)


@lru_cache(maxsize=8192)
def _odds(liberals: int, fascists: int, clues: tuple[tuple[Move, int], ...]) -> PileOdds | None:
    pile = Pile.alone(liberals, fascists, peeks=any(not move.taken for move, _ in clues))
    for move, fitting in clues:
        fits = np.array([fitting >> way & 1 for way in range(move.ways)], float)
        pile = pile.after(move, fits[None, :, None])
    tops, beneath = pile.states[0, :, :, 0].nonzero()
    if not len(tops):
        return None
    counts = np.bitwise_count(tops) + beneath
    # A game can end on a pile too short for a hand.
    top = DRAW._replace(tiles=min(HAND_SIZE, int(pile.size[0])))
    next_draw = [*pile.odds(top)[0, :, 0].tolist(), *[0.0] * (HAND_SIZE - top.tiles)]
    return PileOdds(int(counts.min()), int(counts.max()), tuple(next_draw))
