"""Random seven-player games through the public loop, per run of a reference computation.

Usage: python benchmarks/engine.py
"""

import random
import statistics
import time

from secret_hitler import Game

GAMES = 3000
REPEATS = 7


def reference_seconds() -> float:
    began = time.process_time()
    sum(i * i for i in range(10_000_000))
    return time.process_time() - began


def seconds_per_game() -> float:
    rng = random.Random(0)
    began = time.process_time()
    for seed in range(GAMES):
        game = Game(players=7, seed=seed)
        while game.outcome is None:
            seat = game.pending[0]
            game.play(seat, rng.choice(game.legal_actions(seat)))
    return (time.process_time() - began) / GAMES


if __name__ == "__main__":
    scores = [reference_seconds() / seconds_per_game() for _ in range(REPEATS)]
    print(
        f"{statistics.median(scores):.0f} games per reference run "
        f"(median of {REPEATS}; {min(scores):.0f} to {max(scores):.0f})"
    )
