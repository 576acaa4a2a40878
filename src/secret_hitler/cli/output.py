"""How commands print text that came from elsewhere, and how they end on an error."""

import sys
import unicodedata
from typing import NoReturn

import typer

# Controls, line breaks, halves of characters, and marks that reverse the text after them.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")


def fail(explanation: object, code: int = 1) -> NoReturn:
    typer.echo(str(explanation), err=True)
    raise typer.Exit(code)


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
