"""Reads FILE arguments."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..formats.documents import MAX_BYTES
from ..formats.reading import Record, UnreadableFile, read_file, read_games

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="Game files or secrethitler.io summaries, as JSON or JSON Lines; - is standard input.",
        readable=False,  # one bad file must not keep the others from being read
        show_default=False,
    ),
]


def read_files(paths: Iterable[Path]) -> Iterator[Record]:
    """Every game in turn. A file that cannot be read is one invalid record, with its path as id."""
    for path in paths:
        try:
            piped = str(path) == "-"
            records = read_games(sys.stdin.buffer.read(MAX_BYTES + 1)) if piped else read_file(path)
        except UnreadableFile as error:
            records = [Record(str(path), (), None, str(error))]
        except OSError as error:
            records = [Record(str(path), (), None, f"The file cannot be read: {error.strerror}.")]
        yield from records
