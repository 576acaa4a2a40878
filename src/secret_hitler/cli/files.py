"""Reads FILE arguments."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..formats.game_reader import Record, UnreadableFile, read_path, read_stream

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="Game files or secrethitler.io summaries, or folders or archives of them; "
        "- is standard input.",
        readable=False,  # one bad file must not keep the others from being read
        show_default=False,
    ),
]
JsonLines = Annotated[bool, typer.Option("--json", help="Print a line of JSON per game.")]


def read_files(paths: Iterable[Path]) -> Iterator[Record]:
    """Every game in turn. A file that cannot be read is one invalid record, with its path as id."""
    for path in paths:
        try:
            yield from read_stream(sys.stdin.buffer) if str(path) == "-" else read_path(path)
        except UnreadableFile as error:
            yield Record(str(path), (), None, str(error))
        except OSError as error:
            yield Record(str(path), (), None, f"The file cannot be read: {error.strerror}.")


def missing_seat(record: Record, seat: int | None) -> str | None:
    if seat is None or seat < len(record.names):
        return None
    return f"There is no seat {seat}: this game's seats are 0 to {len(record.names) - 1}."
