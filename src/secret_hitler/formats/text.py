"""Turns a file's bytes into text.

Only Unicode is read. A few names are too little to tell one code page from another, and a wrong
guess would turn Łukasz into £ukasz without a word.
"""

import json
import re
from pathlib import Path

from .record import UnreadableFile

_MAX_TYPED_BYTES = 256 * 1024
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def text_of(data: bytes) -> str:
    """Stray bytes are kept for `stray_byte` to find, so that one spoils only its own game."""
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        cause = f"{error.reason} at byte {error.start}"
        raise UnreadableFile(f"The file is not {error.encoding.upper()} text: {cause}.") from None


def stray_byte(text: str) -> int | None:
    """Where the first is."""
    found = None if text.isascii() else _STRAY_BYTE.search(text)
    return found.start() if found else None


def not_unicode(text: str, at: int, first_line: int = 1) -> str:
    line = first_line + text.count("\n", 0, at)
    near = " ".join(_STRAY_BYTE.sub("?", text[max(0, at - 12) : at + 12]).split())
    return f"Line {line} is not UTF-8, near `{near}`. Save the file as UTF-8."


def read_text(file: Path) -> str:
    """A small file that somebody typed, with plain line ends."""
    try:
        with file.open("rb") as opened:
            data = opened.read(_MAX_TYPED_BYTES + 1)
        if len(data) > _MAX_TYPED_BYTES:
            raise UnreadableFile(f"It is over {_MAX_TYPED_BYTES // 1024} KiB.")
        text = re.sub(r"\r\n?", "\n", text_of(data))
        if (at := stray_byte(text)) is not None:
            raise UnreadableFile(not_unicode(text, at))
    except OSError as error:
        raise UnreadableFile(f"Cannot read {file}: {error.strerror}.") from None
    except UnreadableFile as error:
        raise UnreadableFile(f"Cannot read {file}. {error}") from None
    return text
