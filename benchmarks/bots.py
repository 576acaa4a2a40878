"""How strong and how fast the bots are.

Usage: python benchmarks/bots.py teams PLAYERS GAMES SEED    expert against selfish and itself
       python benchmarks/bots.py guest PLAYERS GAMES SEED    one expert among casual bots
       python benchmarks/bots.py speed PLAYERS GAMES SEED    CPU time per decision
"""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from secret_hitler import Action, Claim, View
from secret_hitler.arena.results import Score
from secret_hitler.bots import run_arena
from secret_hitler.bots.casual import CasualBot
from secret_hitler.bots.expert import ExpertBot
from secret_hitler.deduction.inference import forget

_T = TypeVar("_T")


class Control(CasualBot):
    """A casual bot under another name, so that its one seat is scored apart."""


def rate(score: Score) -> str:
    low, high = score.interval
    return f"{score.rate:.1%} ({low:.1%} to {high:.1%}, of {score.games})"


def teams(players: int, games: int, seed: int) -> None:
    for liberals, fascists in (("expert", "selfish"), ("selfish", "expert"), ("expert", "expert")):
        result = run_arena(players, liberals=liberals, fascists=fascists, games=games, seed=seed)
        print(f"{players} players, {liberals} Liberals, {fascists} Fascists:")
        print(f"  Liberals win {rate(result.liberals)}; {result.endings}", flush=True)


def guest(players: int, games: int, seed: int) -> None:
    """Both matches have the same deals."""
    for bot in (ExpertBot, Control):
        scores = run_arena(players, seats=[bot, CasualBot], games=games, seed=seed).scores
        del scores["casual"]
        for name, by_role in scores.items():
            for role, score in by_role.items():
                print(f"{players} players, {name} as {role}: {rate(score)}", flush=True)


def speed(players: int, games: int, seed: int) -> None:
    """Nothing is remembered between decisions, as on a server too busy to keep any of it."""
    times: list[float] = []

    def timed(decide: Callable[[], _T]) -> _T:
        forget()
        began = time.process_time()
        decision = decide()
        times.append(1000 * (time.process_time() - began))
        return decision

    class Timed(ExpertBot):
        def act(self, view: View, actions: Sequence[Action]) -> Action:
            return timed(lambda: ExpertBot.act(self, view, actions))

        def claim(self, view: View, claims: Sequence[Claim]) -> Claim:
            return timed(lambda: ExpertBot.claim(self, view, claims))

    run_arena(players, seats=[Timed], games=games, seed=seed)
    mean, slow = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
    print(f"{players} players: {mean:.1f} ms a decision, 99% within {slow:.0f} ms, of {len(times)}")


if __name__ == "__main__":
    measures = {"teams": teams, "guest": guest, "speed": speed}
    if len(sys.argv) != 5 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    measures[sys.argv[1]](*map(int, sys.argv[2:]))
