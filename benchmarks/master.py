"""How readable a table of one bot is, and how true the evaluator's forecasts and verdicts are.

python -m benchmarks.master table|calibration|verdicts BOT PLAYERS GAMES SEED
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Annotated

import numpy as np
import typer

from benchmarks.running import Games, Workers, bot_named, in_workers, mean_and_margin, play
from benchmarks.verdicts import Mistake, mistakes
from secret_hitler import Action, Game, Round, View, has_won
from secret_hitler.bots import Score, win_chances
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.deduction import conflicts
from secret_hitler.deduction.deals import Flags
from secret_hitler.talk.manner import Pace

BINS = 10
app = typer.Typer(help=__doc__, add_completion=False)


@app.command()
def table(
    bot: str,
    players: int,
    games: Annotated[int, typer.Argument(min=10)],
    seed: int,
    pace: Pace = "normal",
    readers: bool = True,
    workers: Workers = 1,
) -> None:
    """Who wins at a table of one bot, and how well the fitted readers name the Fascists."""
    played = in_workers(
        partial(play, [bot] * players, pace=pace), range(seed, seed + games), workers
    )
    views = [game.view(None) for game in played]
    outcomes = [view.outcome for view in views if view.outcome]
    fascist = np.array([outcome.roles for outcome in outcomes]) != "liberal"
    guilty = [
        team[row.chancellor]
        for view, team in zip(views, fascist, strict=True)
        for row in _governments_in_conflict(view)
    ]
    wins = Score(sum(outcome.winner == "liberal" for outcome in outcomes), games)
    endings = Counter(outcome.reason for outcome in outcomes)
    print(
        f"{players} players: Liberals win {wins.rate:.1%} ({wins.interval[0]:.1%}-"
        f"{wins.interval[1]:.1%}) in {np.mean([view.round for view in views]):.1f} rounds; "
        f"{len(guilty) / games:.2f} conflicts a game, Chancellor guilty in "
        f"{sum(guilty) / max(len(guilty), 1):.0%}; {dict(sorted(endings.items()))}",
        flush=True,
    )
    if readers:
        _print_readers(views, fascist)


def _print_readers(views: Sequence[View], fascist: Flags) -> None:
    # Here, so that the workers and the other jobs load neither JAX nor scikit-learn.
    from benchmarks.deal_reader import deal_errors
    from benchmarks.seat_reader import public_record, squared_errors

    games, players = fascist.shape
    records = np.concatenate([public_record(view) for view in views])
    for reader, errors in (
        ("seat", squared_errors(records, fascist.ravel().astype(float), players)),
        ("deal", deal_errors(views)),
    ):
        brier, margin = mean_and_margin(errors.reshape(games, players).mean(axis=1))
        print(f"The {reader} reader's Brier score: {brier:.3f} ± {margin:.3f}")
    print(f"Knowing nothing scores {fascist.var():.3f}")


def _governments_in_conflict(view: View) -> list[Round]:
    about_hands = (one for one in conflicts(view.rounds) if one.kind not in ("accusation", "peek"))
    found = {(one.round, frozenset(one.seats)) for one in about_hands}
    return [r for r in view.rounds if (r.number, frozenset((r.president, r.chancellor))) in found]


@app.command()
def calibration(bot: str, players: int, games: Games, seed: int, workers: Workers = 1) -> None:
    """The forecast for each move that was made, against how the mover's game ended."""
    found = in_workers(partial(_forecasts, bot, players), range(seed, seed + games), workers)
    pairs = [*chain.from_iterable(found)]
    said, won = np.array(pairs).T
    bins, error = np.minimum(said * BINS, BINS - 1).astype(int), 0.0
    for index in np.unique(bins):
        chosen = bins == index
        error += abs(said[chosen].mean() - won[chosen].mean()) * chosen.mean()
        print(
            f"  said {said[chosen].mean():4.0%}, won {won[chosen].mean():4.0%}, of {chosen.sum()}"
        )
    print(f"Brier {((said - won) ** 2).mean():.3f}, where a constant scores {won.var():.3f}")
    print(f"Expected calibration error {error:.3f}")


def _forecasts(bot: str, players: int, seed: int) -> list[tuple[float, bool]]:
    forecasts: list[tuple[View, float]] = []

    class Forecast(bot_named(bot)):  # type: ignore[misc]
        def act(self, view: View, actions: Sequence[Action]) -> Action:
            action: Action = super().act(view, actions)
            forecasts.append((view, win_chances(view, actions)[action]))
            return action

    game = Game(players, seed)
    BotGame(game, [Forecast] * players, seed).play()
    assert game.outcome
    return [(said, has_won(v.role, game.outcome.reason)) for v, said in forecasts if v.role]


@app.command()
def verdicts(
    bot: str,
    players: int,
    games: Games,
    seed: int,
    playouts: Annotated[int, typer.Option(min=1, help="Of each move of a pair.")] = 8,
    workers: Workers = 1,
) -> None:
    """What the mistakes that a review names cost, when masters play both moves out."""
    job = partial(mistakes, bot, players, playouts=playouts)
    found = [*chain.from_iterable(in_workers(job, range(seed, seed + games), workers))]
    print(f"{len(found)} mistakes in {games} games, each with {playouts} pairs of playouts")
    for kind, _ in Counter(one.kind for one in found).most_common():
        _print_costs(kind, [one for one in found if one.kind == kind])
    if found:
        _print_costs("All", found)


def _print_costs(title: str, found: Sequence[Mistake]) -> None:
    cost, margin = mean_and_margin([one.cost for one in found], [one.game for one in found])
    claimed = np.mean([one.claimed for one in found])
    print(f"{title}: {len(found)} cost {cost:.3f} ± {margin:.3f}; the evaluator says {claimed:.3f}")


if __name__ == "__main__":
    app()
