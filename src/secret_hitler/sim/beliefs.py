"""What the public record implies: `deduction`'s model of tiles and claims, made quick.

A game's beliefs are an array with a column per world. The first rows hold the chance of each
number of Liberal tiles in the pile. The last two hold a weight per deal: their sum over those rows,
and what ballots, picks and reports add. Like `record` and `observation`, this runs both as NumPy
and compiled, so it works on whole rows.
"""

import numpy as np

from .layout import HITLER_ZONE, LIBERAL_TILES, Floats, Ints, Row
from .tables import DRAWS, LEVELS, PILES, REPORTS, Deals

BY_TILES, BY_CONDUCT, ROWS = range(PILES, PILES + 3)
_ONE = np.float32(1)


def begin(game: Row, beliefs: Floats, deals: Deals) -> None:
    beliefs[:] = 0
    beliefs[0], beliefs[BY_CONDUCT] = deals.prior, 1
    game["weighed_pile"] = 0
    _settle(game, beliefs, deals)


def weigh_election(game: Row, beliefs: Floats, deals: Deals, elected: bool) -> None:
    president, chancellor, players = game["president"], game["chancellor"], game["players"]
    late = game["fascist_policies"] >= HITLER_ZONE or game["liberal_policies"] >= 3
    voters = game["alive"][:players].astype(np.float32)
    voters[president] = voters[chancellor] = 0
    ballots = game["ballots"][:players].astype(np.float32)
    # Only a ballot that differs from the table's says anything.
    leaning = voters * (ballots - np.float32((ballots * voters).sum() / voters.sum()))
    theirs = np.maximum(deals.fascist[president], deals.fascist[chancellor])
    motive = (theirs - np.float32(0.4)) * np.float32(0.6 if late else 0.25)
    favoured = deals.knows_team[president] * deals.fascist[chancellor]
    conduct = beliefs[BY_CONDUCT, : len(motive)]
    conduct *= np.maximum(_ONE + motive * (leaning @ deals.knows_team), np.float32(0.3))
    conduct *= _ONE + favoured * np.float32(0.3 if late else 0.1)
    if elected and game["fascist_policies"] >= HITLER_ZONE:
        conduct *= _ONE - deals.hitler[chancellor]
    look(game, beliefs, deals)


def weigh_session(game: Row, beliefs: Floats, deals: Deals, table: Floats) -> None:
    pair = deals.roles[game["president"]] * 3 + deals.roles[game["chancellor"]]
    pile, count = game["weighed_pile"], len(pair)
    likelihood = np.empty((4, LEVELS * count), np.float32)
    for drawn in range(4):
        for level in range(LEVELS):
            gather(
                likelihood[drawn, level * count : (level + 1) * count], table[drawn, level], pair
            )
    for left in range(PILES):  # upwards, so that a row is read before it is written
        row = beliefs[left]
        row *= likelihood[0]
        row *= DRAWS[pile, left, 0]
        for drawn in range(1, min(4, PILES - left)):
            add_product(
                row, beliefs[left + drawn], likelihood[drawn], DRAWS[pile, left + drawn, drawn]
            )
    game["weighed_pile"] -= 3
    _settle(game, beliefs, deals)


def weigh_chaos(game: Row, beliefs: Floats, deals: Deals, liberal: int) -> None:
    pile = game["weighed_pile"]
    for left in range(PILES):
        if liberal:
            share = (left + 1) / pile if left + 1 < PILES else 0
            beliefs[left] = beliefs[min(left + 1, PILES - 1)] * np.float32(share)
        else:
            beliefs[left] *= np.float32(max(pile - left, 0) / pile)
    game["weighed_pile"] -= 1
    _settle(game, beliefs, deals)


def weigh_report(game: Row, beliefs: Floats, deals: Deals, party: int) -> None:
    pair = deals.roles[game["president"]] * 3 + deals.roles[game["target"]]
    beliefs[BY_CONDUCT, : len(pair)] *= REPORTS[party][pair]
    look(game, beliefs, deals)


def weigh_pick(game: Row, beliefs: Floats, deals: Deals, fatal: bool) -> None:
    """A special election, or an execution that did not end the game."""
    target = game["target"]
    teammate = deals.knows_team[game["president"]] * deals.fascist[target]
    conduct = beliefs[BY_CONDUCT, : len(teammate)]
    conduct *= _ONE + teammate * np.float32(-0.7 if fatal else 0.5)
    if fatal:
        conduct *= _ONE - deals.hitler[target]
    look(game, beliefs, deals)


def look(game: Row, beliefs: Floats, deals: Deals) -> None:
    players, count = deals.roles.shape
    weights = beliefs[BY_TILES, :count] * beliefs[BY_CONDUCT, :count]
    sums = (deals.viewers * weights) @ deals.marginals
    for viewer in range(players + 1):
        shares = sums[viewer]
        shares /= shares[-1] + np.float32(1e-30)
        game["looks_fascist"][viewer, :players] = shares[:players]
        game["looks_hitler"][viewer, :players] = shares[players:-1]


def _settle(game: Row, beliefs: Floats, deals: Deals) -> None:
    count = deals.roles.shape[1]
    worlds = beliefs[0].copy()
    for held in range(1, PILES):
        worlds += beliefs[held]
    if game["weighed_pile"] < 3:  # a shuffle
        liberal = LIBERAL_TILES - game["liberal_policies"]
        game["weighed_pile"] = liberal + game["fascist_tiles"] - game["fascist_policies"]
        beliefs[:PILES] = 0
        beliefs[liberal] = worlds
    scale = _ONE / worlds.sum()
    game["draw_odds"][:] = 0
    for held in range(PILES):
        row = beliefs[held]
        row *= scale
        share = row.sum()
        for drawn in range(4):
            game["draw_odds"][drawn] += share * DRAWS[game["weighed_pile"], held, drawn]
    by_deal = beliefs[BY_TILES, :count]
    by_deal[:] = 0
    for level in range(LEVELS):
        by_deal += worlds[level * count : (level + 1) * count] * scale
    look(game, beliefs, deals)


# `compiled` swaps these two for loops, which need no temporary array.


def gather(into: Floats, values: Floats, indices: Ints) -> None:
    into[:] = values[indices]


def add_product(into: Floats, first: Floats, second: Floats, factor: float) -> None:
    into += first * second * factor
