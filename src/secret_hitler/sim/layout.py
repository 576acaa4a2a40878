"""One game as a row of numbers, and the numbers for its phases and choices."""

from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ..engine.rules import Rules, is_standard
from ..engine.terms import MAX_PLAYERS

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]
Flags = NDArray[np.bool_]
Row = Any  # one element of an array of `GAME`, which NumPy's types cannot index by name

# The engine's phases, and one for each claim: here a claim is made at once, or never.
Step = Literal[
    "nomination",
    "investigation",
    "special_election",
    "execution",
    "election",
    "discard",
    "enact",
    "veto",
    "peek",
    "claim_president_hand",
    "claim_chancellor_hand",
    "claim_investigation",
    "claim_peek",
    "ended",
]
PHASES: tuple[Step, ...] = get_args(Step)
NOMINATION, INVESTIGATION, SPECIAL_ELECTION, EXECUTION = range(4)  # the choice is a seat
ELECTION, DISCARD, ENACT, VETO, PEEK = range(4, 9)
CLAIM_DRAWN, CLAIM_PASSED, CLAIM_PARTY, CLAIM_PEEK, ENDED = range(9, 14)

CHOICES = MAX_PLAYERS
NEIN, JA = range(2)  # also to a veto
FASCIST_TILE, LIBERAL_TILE, ASK_VETO = range(3)
SILENCE = 8  # the choices below it are the stories in `engine.offers.STORIES`

LIBERAL, FASCIST, HITLER = range(3)
ENDINGS = ("liberal_policies", "hitler_executed", "fascist_policies", "hitler_elected")
FIVE_LIBERAL, HITLER_EXECUTED, SIX_FASCIST, HITLER_ELECTED = range(4)
NONE = -1
VETOED = 2  # in place of a policy

MOST_TILES, LIBERAL_TILES, HITLER_ZONE, VETO_ZONE = 17, 6, 3, 5

# What the ledger shows of a seat.
LIBERAL_AS_PRESIDENT, FASCIST_AS_PRESIDENT, LIBERAL_AS_CHANCELLOR, FASCIST_AS_CHANCELLOR = range(4)
CONFLICTS, CLEARED, ACCUSED, CHOSE_LIBERAL, CLAIMED_THREE_FASCIST, BROKE_PEEK = range(4, 10)
JAS, BACKED_FASCIST_POLICY, BACKED_LIBERAL_POLICY, TALLIES = range(10, 14)

_SEATS, _PAIRS = (MAX_PLAYERS,), (MAX_PLAYERS, MAX_PLAYERS)
_NUMBERS = """
    players fascist_tiles hitler_knows
    phase round president chancellor rotation last_president last_chancellor tracker
    liberal_policies fascist_policies draw_pile veto_refused target ending
    policy president_claim chancellor_claim claims_left peek_claim peeker weighed_pile
    drawn passed peeked
"""
GAME = np.dtype(
    [
        ("luck", np.uint64),
        *((name, np.int32) for name in _NUMBERS.split()),
        ("powers", np.int32, (6,)),  # the phase that each Fascist policy brings, or NONE
        ("deck", np.int32, (MOST_TILES,)),  # the top tile is at `draw_pile - 1`
        *((name, np.int32, _SEATS) for name in ("roles", "alive", "investigated", "not_hitler")),
        ("ballots", np.int32, _SEATS),
        ("tallies", np.float32, (MAX_PLAYERS, TALLIES)),
        ("quarrels", np.float32, _PAIRS),
        ("vouched", np.float32, _PAIRS),  # the first said after investigating: 1 Liberal, -1 not
        ("voted_alike", np.float32, _PAIRS),
        ("found_out", np.float32, _PAIRS),  # the first privately knows: 1 Fascist, -1 Liberal
        # At [a, b], b's chance if a is a Liberal. The row after the last seat is a spectator's.
        ("looks_fascist", np.float32, (MAX_PLAYERS + 1, MAX_PLAYERS)),
        ("looks_hitler", np.float32, (MAX_PLAYERS + 1, MAX_PLAYERS)),
        ("draw_odds", np.float32, (4,)),
    ],
    align=True,
)


def blank(rules: Rules) -> NDArray[np.void]:
    """An array of one game, before the deal."""
    if not is_standard(rules):
        raise ValueError("Only the official and the rebalanced rules are simulated.")
    games = np.zeros(1, GAME)
    game: Row = games[0]
    game["players"], game["hitler_knows"] = rules.players, rules.hitler_knows_fascists
    game["fascist_tiles"], game["fascist_policies"] = rules.fascist_tiles, rules.fascist_start
    game["powers"] = [PHASES.index(power) if power else NONE for power in (*rules.powers, None)]
    game["alive"][: rules.players] = game["round"] = 1
    for name in (
        *("chancellor", "last_president", "last_chancellor", "target", "ending", "policy"),
        *("president_claim", "chancellor_claim", "peek_claim", "peeker"),
        *("drawn", "passed", "peeked"),
    ):
        game[name] = NONE
    return games
