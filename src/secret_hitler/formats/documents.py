"""Finds the JSON values in a file, however it was saved."""

import json
import re
from collections.abc import Iterator

from msgspec import Struct

from .record import UnreadableFile

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 32
MAX_GAMES = 100_000
MAX_DAMAGED = 1_000

# Joined files leave a BOM in the middle, and some Windows tools end a file with Ctrl-Z.
_GAP = re.compile(r"[\s,\ufeff\x1a]*")
_NEXT_GAME = re.compile(r"[\r\n]\ufeff?(?=\{)")
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_TOO_DEEP = f"The file is nested more than {MAX_DEPTH} levels deep."


class Damage(Struct, frozen=True):
    """Stands for a stretch of the file that is not JSON."""

    cause: str


def documents(data: bytes) -> list[object]:
    """Each top-level value or item of a top-level array, or the `Damage` in its place."""
    if len(data) > MAX_BYTES:
        raise UnreadableFile(f"The file is larger than {MAX_BYTES // 2**20} MiB; split it.")
    found: list[object] = []
    damaged: list[Damage] = []
    for value in _values(_text(data)):
        found += value if isinstance(value, list) else [value]
        if isinstance(value, Damage):
            damaged.append(value)
        if len(found) > MAX_GAMES:
            raise UnreadableFile(f"The file holds more than {MAX_GAMES:,} games; split it.")
        if len(damaged) > MAX_DAMAGED:
            raise UnreadableFile(damaged[0].cause)
    if not any(isinstance(value, dict) for value in found):
        raise UnreadableFile(damaged[0].cause if damaged else "The file holds no game.")
    return found


def _text(data: bytes) -> str:
    import chardet  # slow to load, and most programs read no file

    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise UnreadableFile("The file is not JSON: it holds binary data, not text.")
    return data.decode(encoding, "replace")


def _values(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder()
    at = _skip_gap(text, 0)
    while at < len(text):
        try:
            value, at = decoder.raw_decode(text, at)
        except RecursionError:
            raise UnreadableFile(_TOO_DEEP) from None
        except ValueError as error:
            following = _NEXT_GAME.search(text, at)
            yield _damage(text, at, error)
            at = following.end() if following else len(text)
        else:
            _check_depth(value)
            yield value
        at = _skip_gap(text, at)


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _damage(text: str, at: int, error: ValueError) -> Damage:
    line = text.count("\n", 0, at) + 1
    cause = error if isinstance(error, json.JSONDecodeError) else "a number is too long"
    return Damage(f"What starts on line {line} is not JSON: {cause}.")


def _check_depth(value: object) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
        if not level:
            return
    raise UnreadableFile(_TOO_DEEP)
