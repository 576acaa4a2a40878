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
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from .documents import MAX_BYTES, Damage
from .record import FileTooLarge, UnreadableFile

MAX_NESTING = 4  # a .tar.gz is two

_COMPRESSIONS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_DAMAGE = (
    *(OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile),
    *(RuntimeError, ValueError),  # an unknown method, or a header that makes no sense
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
        try:
            yield from self._unpack(stream, name, 0)
        except UnreadableFile:
            raise
        except _DAMAGE as error:
            yield File(name, Damage(f"The archive cannot be unpacked: {error}."))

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
        if depth > MAX_NESTING:
            raise UnreadableFile(f"Archives are nested more than {MAX_NESTING} deep.")
        head = stream.read(tarfile.BLOCKSIZE)
        whole = io.BufferedReader(_Counted(head, stream, self._count))
        opener = next((way for mark, way in _COMPRESSIONS.items() if head.startswith(mark)), None)
        if opener:
            with opener(whole) as unpacked:
                yield from self._unpack(unpacked, name, depth + 1)
        elif head.startswith((b"PK\3\4", b"PK\5\6")):
            # A zip's index is at its end.
            seekable = stream if not depth and stream.seekable() else _in_memory(whole)
            yield from self._zip(seekable, name, depth + 1)
        elif head[257:263] in (b"ustar\0", b"ustar "):
            yield from self._tar(whole, name, depth + 1)
        else:
            yield File(name, whole.read(MAX_BYTES + 1))

    def _zip(self, stream: IO[bytes], name: str, depth: int) -> Iterator[File]:
        with zipfile.ZipFile(stream) as archive:
            for member in archive.infolist():
                if self._wanted(member.filename) and not member.filename.endswith("/"):
                    if member.flag_bits & 1:
                        raise zipfile.BadZipFile("it needs a password")
                    with archive.open(member) as content:
                        yield from self._unpack(content, _within(name, member.filename), depth)

    def _tar(self, stream: IO[bytes], name: str, depth: int) -> Iterator[File]:
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                wanted = self._wanted(member.name) and member.isfile()
                if wanted and (content := archive.extractfile(member)):
                    yield from self._unpack(content, _within(name, member.name), depth)
        while stream.read(2**20):  # a checksum is only compared at the end
            pass

    def _wanted(self, name: str) -> bool:
        """Not hidden files, such as those that macOS adds. Those count towards the limit too."""
        self._files += 1
        if self._files > self._limits.files:
            raise FileTooLarge(f"There are more than {self._limits.files:,} files; split them.")
        parts = PurePosixPath(name.replace("\\", "/")).parts
        return not any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in parts)

    def _count(self, size: int) -> None:
        self._bytes += size
        if self._bytes > (most := self._limits.unpacked_bytes):
            raise FileTooLarge(f"Unpacking it takes more than {most // 2**20:,} MiB; split it.")


class _Counted(io.RawIOBase):
    """A stream with its first bytes put back, which reports how much is read."""

    def __init__(self, head: bytes, rest: IO[bytes], count: Callable[[int], None]) -> None:
        self._head, self._rest, self._count = io.BytesIO(head), rest, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = min(len(buffer), 2**16)
        data = self._head.read(size) or self._rest.read(size)
        self._count(len(data))
        buffer[: len(data)] = data
        return len(data)


def _in_memory(stream: IO[bytes]) -> IO[bytes]:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise FileTooLarge(f"A piped or nested zip has at most {MAX_BYTES // 2**20} MiB.")
    return io.BytesIO(data)


def _within(archive: str, member: str) -> str:
    return f"{archive}/{member}" if archive else member
