"""Recovers the shuffles of a summary, which records none."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...engine.terms import HAND_SIZE, PARTIES, Tiles
from .schema import Hand, Log, held


class _Run(NamedTuple):
    """The tiles just before position `end` of the pile, in any order."""

    end: int
    tiles: Tiles


def shuffled(pile: Tiles, later: Sequence[Log], top: Tiles = (), peek: Hand = None) -> Tiles:
    """The pile in the order that the `later` rounds show.

    The round of the shuffle may itself still take a `top` tile, by chaos or a drop, or a `peek`.
    """
    if len(pile) - len(top) < HAND_SIZE:  # they show the shuffle after this one
        later = ()
    if later and later[0].deck_state:
        return top + later[0].deck_state
    runs = list(_runs(len(pile), later, top, peek))
    # If nothing fits, fit the most rounds, so that replay finds the first that is impossible.
    while (order := _fit(pile, runs)) is None:
        runs.pop()
    return order


def _runs(size: int, later: Sequence[Log], top: Tiles, peek: Hand) -> Iterator[_Run]:
    drawn = len(top)
    if top:
        yield _Run(drawn, top)
    yield from _peeked(drawn, peek)
    for log in later:
        for taken in (held(log.president_hand), (log.chaos,) if log.chaos else ()):
            if taken:
                drawn += len(taken)
                yield _Run(drawn, taken)
            if size - drawn < HAND_SIZE:
                return
        yield from _peeked(drawn, log.policy_peek)
        drawn += len(log.dropped)
        if size - drawn < HAND_SIZE:
            return


def _peeked(drawn: int, peek: Hand) -> list[_Run]:
    if isinstance(peek, tuple):
        return [_Run(drawn + n, (tile,)) for n, tile in enumerate(peek[:HAND_SIZE], 1)]
    return [_Run(drawn + len(held(peek)), held(peek))] if held(peek) else []


def _fit(pile: Tiles, runs: Sequence[_Run]) -> Tiles | None:
    @cache
    def rest(placed: int, liberals: int, recent: Tiles) -> Tiles | None:
        if placed == len(pile):
            return () if liberals == 0 else None
        for tile in PARTIES:
            last = (*recent, tile)
            if all(held(last[-len(r.tiles) :]) == r.tiles for r in runs if r.end == placed + 1):
                after = rest(placed + 1, liberals - (tile == "liberal"), last[1 - HAND_SIZE :])
                if after is not None:
                    return (tile, *after)
        return None

    return rest(0, pile.count("liberal"), ())
