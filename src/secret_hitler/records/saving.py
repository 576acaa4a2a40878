"""Saves and loads a `Game`, for users of the library."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from random import Random

from ..engine.chance import Shuffler
from ..engine.game import Game, history_of, resume
from .gamefile import write_game
from .reading import read_file
from .record import UnreadableFile, seat_names


def save_game(game: Game, path: str | PathLike[str], *, names: Sequence[str] | None = None) -> None:
    """Writes a game file, which holds every secret, at any point of the game."""
    file = Path(path)
    players = seat_names([None] * game.rules.players if names is None else names)
    file.write_bytes(write_game(history_of(game), file.stem, players))


def load_games(path: str | PathLike[str], *, seed: int | None = None) -> list[Game]:
    """Every game of a file, ready to play on; `seed` decides the shuffles still to come.

    Raises `UnreadableFile` if the file or any game in it is invalid.
    """
    seeds = Random(seed)
    games = []
    for record in read_file(path):
        if record.history is None:
            raise UnreadableFile(f"{record.id}: {record.error}")
        games.append(resume(record.history, Shuffler(Random(seeds.getrandbits(64)))))
    return games
