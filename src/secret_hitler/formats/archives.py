"""Finds the files in a folder or an archive. Nothing is written to disk."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from . import tars, zips
from .documents import MAX_BYTES, Damage
from .record import FileTooLarge, UnreadableFile

_MAX_NESTING = 4  # a .tar.gz is two

_HEAD = 2**16
_STEP = 2**13  # `zipfile` unpacks all the LZMA that it reads, however much comes out
_SUFFIXES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")
_COMPRESSIONS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_DAMAGE = (
    *(OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile),
    # An unknown method, or a header that makes no sense.
    *(RuntimeError, ValueError, OverflowError),
)


class Limits(NamedTuple):
    unpacked_bytes: int = 4 * 2**30
    files: int = 1_000_000


class File(NamedTuple):
    name: str  # its path within the folder or archive; empty for a file on its own
    content: bytes | Damage


class Unpacker:
    """For one folder or file, which its limits apply to as a whole."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._bytes = self._files = 0

    def path(self, path: Path) -> Iterator[File]:
        if path.is_dir():
            yield from self._folder(path)
        else:
            with path.open("rb") as stream:
                yield from self.stream(stream)

    def stream(self, stream: IO[bytes], name: str = "") -> Iterator[File]:
        return self._unpack(stream, name, 0)

    def _folder(self, folder: Path) -> Iterator[File]:
        failures: list[OSError] = []
        for parent, folders, names in os.walk(folder, onerror=failures.append):
            folders[:] = sorted(filter(self._wanted, folders))
            for path in (Path(parent, name) for name in sorted(filter(self._wanted, names))):
                try:
                    if path.is_file():  # opening a pipe would wait for ever
                        with path.open("rb") as stream:
                            yield from self.stream(stream, path.relative_to(folder).as_posix())
                except OSError as error:
                    failures.append(error)
        for failure in failures:
            name = os.path.relpath(failure.filename, folder)
            yield File(name, Damage(f"The file cannot be read: {failure.strerror}."))

    def _unpack(self, stream: IO[bytes], name: str, depth: int) -> Iterator[File]:
        """Damage is put down to the innermost file that it is in, and the others are read."""
        if depth > _MAX_NESTING:
            raise UnreadableFile(f"Archives are nested more than {_MAX_NESTING} deep.")
        source, found = _Source(stream, self._count), False
        with source.noting_damage():
            for file in self._by_kind(source, name, depth):
                found |= isinstance(file.content, bytes)
                yield file
        if source.damage:
            doubt = " What was read from it may be incomplete or changed." * found
            yield File(name, Damage(f"The archive cannot be unpacked: {source.damage}.{doubt}"))

    def _by_kind(self, source: "_Source", name: str, depth: int) -> Iterator[File]:
        head, whole = source.head(), io.BufferedReader(source)
        opener = next((way for mark, way in _COMPRESSIONS.items() if head.startswith(mark)), None)
        if opener:
            with opener(whole) as unpacked:
                yield from self._unpack(unpacked, name, depth + 1)
        elif head.startswith((b"PK\3\4", zips.END)):
            # A zip's index is at its end.
            seekable = source.stream if not depth and source.stream.seekable() else None
            yield from self._zip(seekable or zips.in_memory(whole), name, depth + 1)
        elif tars.is_tar(head):
            yield from self._tar(whole, name, depth + 1)
        else:
            data = whole.read(MAX_BYTES + 1)
            if source.damage:
                lines = data.rpartition(b"\n")[0]
                if source.is_cut_short and lines.partition(b"\n")[0].rstrip().endswith(b"}"):
                    yield File(name, lines)  # the whole games of JSON Lines
            elif (
                zips.END in data[-zips.TAIL_BYTES :] and zips.ENTRY in data
            ):  # its start is damaged
                yield from self._zip(io.BytesIO(data), name, depth + 1)
            elif name.lower().endswith(_SUFFIXES) and not source.is_unpacked and b"\0" in head:
                raise tarfile.ReadError("it does not start as an archive does")
            else:
                yield File(name, data)

    def _zip(self, stream: IO[bytes], name: str, depth: int) -> Iterator[File]:
        self._check_files(zips.count_entries(stream))  # `zipfile` builds the whole index at once
        with zipfile.ZipFile(stream) as archive:
            for member in archive.infolist():
                path = _within(name, member.filename or "a file with no name")
                wanted = self._wanted(member.filename) and not member.filename.endswith("/")
                try:
                    # Opening compares its two names, one of which may only look unwanted.
                    with zips.opened(archive, member, wanted) as content:
                        if wanted:
                            yield from self._unpack(content, path, depth)
                except UnreadableFile:
                    raise
                except _DAMAGE as error:
                    yield File(path, Damage(f"The file cannot be unpacked: {error}."))
            if not zips.is_whole_index(stream, len(archive.infolist())):
                raise zipfile.BadZipFile("its index has lost some of its files")

    def _tar(self, stream: IO[bytes], name: str, depth: int) -> Iterator[File]:
        place = "the first file"
        with tars.Tar.reading(stream) as archive:
            while True:
                member = archive.next()
                if archive.skipped_damage:
                    cause = "Its header in the tar is damaged, so it cannot be read."
                    yield File(_within(name, place), Damage(cause))
                if member is None:
                    break
                archive.forget()
                place = f"the file after {member.name}"
                wanted = self._wanted(member.name) and member.isfile()
                if wanted and (content := archive.extractfile(member)):
                    yield from self._unpack(content, _within(name, member.name), depth)
            if not archive.saw_end:
                raise EOFError("it is cut short")

    def _wanted(self, name: str) -> bool:
        """Not hidden files, such as those that macOS adds. Those count towards the limit too."""
        self._files += 1
        self._check_files()
        parts = PurePosixPath(name.replace("\\", "/")).parts
        return not any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in parts)

    def _check_files(self, coming: int = 0) -> None:
        if self._files + coming > self._limits.files:
            raise FileTooLarge(f"There are more than {self._limits.files:,} files; split them.")

    def _count(self, size: int) -> None:
        self._bytes += size
        if self._bytes > (most := self._limits.unpacked_bytes):
            raise FileTooLarge(f"Unpacking it takes more than {most // 2**20:,} MiB; split it.")


class _Source(io.RawIOBase):
    """A stream that reports how much is read, and ends at damage so that all before it is kept."""

    def __init__(self, stream: Any, count: Callable[[int], None]) -> None:
        self.stream, self._count = stream, count
        self.is_unpacked = isinstance(stream, gzip.GzipFile | bz2.BZ2File | lzma.LZMAFile)
        self.damage, self.is_cut_short = "", False
        self._head = io.BytesIO()

    def head(self) -> bytes:
        """Its first bytes, which can then be read again."""
        head = b""
        while len(head) < _HEAD and (data := self._more(_STEP)):
            head += data
        self._head = io.BytesIO(head)
        return head

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = min(len(buffer), _STEP)
        data = self._head.read(size) or self._more(size)
        buffer[: len(data)] = data
        return len(data)

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        try:
            yield
        except UnreadableFile:
            raise
        except _DAMAGE as error:
            self.is_cut_short |= isinstance(error, EOFError)
            self.damage = self.damage or str(error) or "it is cut short"

    def _more(self, size: int) -> bytes:
        data = b""
        if not self.damage:
            with self.noting_damage():
                data = self.stream.read1(size)
        self._count(len(data))
        return data


def _within(archive: str, member: str) -> str:
    return f"{archive}/{member}" if archive else member
