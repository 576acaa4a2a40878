"""Turns a file's bytes into text."""

import re
from functools import lru_cache
from pathlib import Path

from .record import UnreadableFile

MAX_TYPED_BYTES = 256 * 1024
_NARROW = ("utf-8", "cp1252")
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# From one quote or line end to the next, where that holds more than ASCII.
_ACCENTED = re.compile(r'(?<![^"\r\n])[^"\r\n\x80-\xff]*+[\x80-\xff][^"\r\n]*+["\r\n]?')


def read_text(file: Path) -> str:
    """A small file that somebody typed, with plain line ends."""
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_TYPED_BYTES + 1)
    except OSError as error:
        raise UnreadableFile(f"Cannot read {file}: {error.strerror}.") from None
    if len(data) > MAX_TYPED_BYTES:
        raise UnreadableFile(f"{file} is over {MAX_TYPED_BYTES // 1024} KiB.")
    try:
        text = text_of(data)
    except UnreadableFile:
        raise UnreadableFile(f"{file} holds binary data, not text.") from None
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def text_of(data: bytes) -> str:
    encoding = _encoding(data, (*_NARROW, "utf-8-sig", *_WIDE))
    if encoding is None:
        raise UnreadableFile("The file is not JSON: it holds binary data, not text.")
    if encoding.lower() in _WIDE:
        return data.decode(encoding, "replace")
    # Files get joined and edited, so each name is decoded by itself. Latin-1 keeps the bytes.
    return _ACCENTED.sub(lambda found: _decoded(found[0].encode("latin-1")), data.decode("latin-1"))


@lru_cache(maxsize=1024)
def _decoded(data: bytes) -> str:
    return data.decode(_encoding(data, _NARROW) or "utf-8", "replace")


def _encoding(data: bytes, among: tuple[str, ...]) -> str | None:
    import chardet  # slow to load, and most programs read no file

    return chardet.detect(data, include_encodings=among)["encoding"]
