"""Turns a file's bytes into text."""

import re
from functools import lru_cache

from .record import UnreadableFile

_NARROW = ("utf-8", "cp1252")
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# From one quote or line end to the next, where that holds more than ASCII.
_ACCENTED = re.compile(r'(?<![^"\r\n])[^"\r\n\x80-\xff]*+[\x80-\xff][^"\r\n]*+["\r\n]?')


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
