"""The game's own words."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Party = Literal["liberal", "fascist"]
Role = Literal["liberal", "fascist", "hitler", "merlin", "percival", "morgana", "monarchist"]
Tiles = tuple[Party, ...]
Power = Literal[
    "investigation", "special_election", "peek", "execution", "show_loyalty", "peek_and_drop"
]
Phase = Literal[
    "nomination", "election", "discard", "enact", "veto", Power, "ended", "assassination"
]
Reason = Literal[
    "liberal_policies",
    "fascist_policies",
    "hitler_elected",
    "hitler_executed",
    "merlin_assassinated",
    "deadlock",
]
# What a seat can see in private, and so make a claim about.
Subject = Literal["president_hand", "chancellor_hand", "investigation", "peek", "top_tile"]
# A field of `Rules` that turns a variant on. It is also the name of its file in `variants`.
Switch = Literal["merlin", "percival", "monarchist", "no_chaos", "spare_hitler", "silent"]

PARTIES: tuple[Party, ...] = ("fascist", "liberal")  # in the order of a sorted hand
LEGISLATION: tuple[Phase, ...] = ("discard", "enact", "veto")
LIBERAL_POLICIES_TO_WIN = 5
FASCIST_POLICIES_TO_WIN = 6
FAILURES_TO_CHAOS = 3
HAND_SIZE = 3
MIN_PLAYERS = 5
MAX_PLAYERS = 10
FEW_ALIVE = 5  # with this many or fewer, only the last Chancellor is term-limited


class Outcome(Struct, frozen=True):
    """Which team won, why, and every seat's true role. `has_won` gives one player's result."""

    winner: Party
    reason: Reason
    roles: tuple[Role, ...]


def tiles(*, liberal: int, fascist: int) -> Tiles:
    """That many tiles, in the order of a sorted hand."""
    fascist_tile: Tiles = ("fascist",)
    liberal_tile: Tiles = ("liberal",)
    return fascist_tile * fascist + liberal_tile * liberal


def letters(pile: Tiles) -> str:
    """Tiles as players write them, such as FFL."""
    return "".join([tile[0] for tile in pile]).upper()


def from_letters(written: Iterable[str]) -> Tiles:
    parties = dict(zip(letters(PARTIES), PARTIES, strict=True))
    return tuple(parties[letter] for letter in written)
