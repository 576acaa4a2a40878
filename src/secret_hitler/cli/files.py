"""Reads FILE arguments, and prints text that came from them."""

import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..records.documents import MAX_BYTES
from ..records.reading import Record, UnreadableFile, read_file, read_games

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="Game files or secrethitler.io summaries, as JSON or JSON Lines; - is standard input.",
        readable=False,  # one bad file must not keep the others from being read
        show_default=False,
    ),
]

# Controls, line breaks, halves of characters, and marks that reverse the text after them.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")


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


def print_line(line: str) -> None:
    """Prints one line as plain text, escaping what a terminal would obey or cannot show."""
    if not line.isprintable():
        line = "".join(map(_visible, line))
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))


def _visible(character: str) -> str:
    obeyed = (
        unicodedata.category(character) in _UNPRINTABLE
        or unicodedata.bidirectional(character) in _REORDERING
    )
    return character.encode("unicode_escape").decode() if obeyed else character
