"""`secret-hitler puzzles`: makes puzzles from games among bots."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from .output import fail


def puzzles(
    file: Annotated[Path, typer.Argument(help="Where to write them, as gzipped JSON.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to search.")] = 1400,
    seed: Annotated[int, typer.Option(min=0, help="That of the first game.")] = 0,
) -> None:
    """Make puzzles from games among bots. The defaults give those that ship with the game."""
    from ..study.collection import pack
    from ..study.generate import generate

    try:
        with file.open("ab"):  # a bad path is found before the work, and an old file is kept
            found = generate(range(seed, seed + games))
        file.write_bytes(pack(found))
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in found)
    for theme in sorted({puzzle.theme for puzzle in found}):
        easy, medium, hard = (counts[theme, level] for level in (1, 2, 3))
        typer.echo(f"{theme}: {easy} easy, {medium} medium, {hard} hard")
    typer.echo(f"{len(found)} puzzles are in {file}.")
