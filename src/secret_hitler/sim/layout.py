"""The numbers for a game's phases and choices, and the row that holds what is not yet public."""

from functools import cache
from typing import Literal, get_args

import numpy as np

from ..engine.terms import MAX_PLAYERS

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
ASK_VETO = 2  # after the two tiles
SILENCE = 8  # the choices below it are the stories in `engine.offers.STORIES`

FIVE_LIBERAL, HITLER_EXECUTED, SIX_FASCIST, HITLER_ELECTED = range(4)

MOST_TILES = 17
# Of the session under way. The public record takes it in once both claims have been made.
SESSION = ("drawn", "passed", "policy", "president_claim", "chancellor_claim")


@cache
def secrets_row(players: int) -> np.dtype[np.void]:
    numbers = ("phase", "ending", "draw_pile", "peeked", "veto", "claims_left", *SESSION)
    return np.dtype(
        [
            *((name, np.int64) for name in numbers),
            ("roles", np.int64, (players,)),
            ("deck", np.int8, (MOST_TILES,)),  # the top tile is at `draw_pile - 1`
            ("found_out", np.int8, (players, players)),  # the first knows: 1 Fascist, -1 Liberal
        ],
        align=True,
    )
