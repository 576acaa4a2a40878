"""Measures the levels' ratings for the solo ladder, in web/src/features/progress/ladder.ts.

python -m benchmarks.ladder DEALS SEED
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, get_args

import numpy as np
import typer

from benchmarks.running import Games, Workers, in_workers, play
from secret_hitler.lab.match.intervals import Estimate
from secret_hitler.lab.match.rating import Contest, ratings
from secret_hitler.study.progress import Level

LEVELS: tuple[str, ...] = get_args(Level)
GUESTS = (*LEVELS, "regular")
ANCHOR = ("casual", 1000)  # where a newcomer starts, so that stored games keep their meaning


class Visit(NamedTuple):
    """One game of a lone guest at a table of one level."""

    guest: str
    level: str
    liberal: bool
    won: bool


def visits(players: int, seed: int) -> list[Visit]:
    """Each guest at each other level, on one deal. Its role is dealt, as a person's is."""
    found = []
    for level in LEVELS:
        for guest in (one for one in GUESTS if one != level):
            outcome = play([guest, *[level] * (players - 1)], seed).outcome
            assert outcome
            liberal = outcome.roles[0] == "liberal"
            found.append(Visit(guest, level, liberal, liberal == (outcome.winner == "liberal")))
    return found


def fitted(deals: Sequence[Sequence[Visit]]) -> dict[str, Estimate]:
    """The ladder takes a game for a duel of the guest with the level. The fit allows for sides."""

    def duel(visit: Visit) -> Contest:
        sides = (visit.guest, visit.level) if visit.liberal else (visit.level, visit.guest)
        return Contest(sides[:1], sides[1:], int(visit.won == visit.liberal), 1)

    return ratings((), [[*map(duel, deal)] for deal in deals], ANCHOR)


def main(deals: Games, seed: int, players: int = 7, workers: Workers = 1) -> None:
    played = [*in_workers(partial(visits, players), range(seed, seed + deals), workers)]
    rated, results = fitted(played), defaultdict(list)
    for visit in (visit for deal in played for visit in deal):
        results[visit.guest, visit.level].append(visit.won)
    for (guest, level), won in results.items():
        expected = 1 / (1 + 10 ** ((rated[level].value - rated[guest].value) / 400))
        print(f"{guest} among {level} wins {np.mean(won):.1%}; the ratings expect {expected:.1%}")
    for name in GUESTS:
        print(f"{name}: {rated[name].value} ({rated[name].low} to {rated[name].high})")
    levels = ", ".join(f"{level}: {rated[level].value}" for level in LEVELS)
    print(f"const RATINGS: Record<Level, number> = {{ {levels} }};")


if __name__ == "__main__":
    typer.run(main)
