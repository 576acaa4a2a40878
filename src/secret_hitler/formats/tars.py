"""What `tarfile` leaves to us: noticing a damaged header, and bounding a huge one.

A plain tar has no checksum of its files. They are checked as loose files are, by being played.
"""

import tarfile
from typing import IO, Any, Self

from .record import FileTooLarge

_MAX_HEADER_BYTES = 2**20  # of one file in a tar, with its long name and attributes


def is_tar(head: bytes) -> bool:
    """By any of its first headers, since the very first may be damaged."""
    marks = (head[at : at + 6] for at in range(257, len(head), tarfile.BLOCKSIZE))
    return b"\0" in head and any(mark in (b"ustar\0", b"ustar ") for mark in marks)


class _Header(tarfile.TarInfo):
    @classmethod
    def fromtarfile(cls, archive: Any) -> Self:
        archive.headers_open += 1
        if archive.headers_open == 1:  # a long name is a header before the header
            archive.allowance.left = _MAX_HEADER_BYTES
        try:
            header = super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            kind = type(error).__name__  # `tarfile` does not export these
            archive.skipped_damage |= kind == "InvalidHeaderError"
            archive.saw_end |= kind == "EOFHeaderError"
            raise
        finally:
            archive.headers_open -= 1
            if not archive.headers_open:
                archive.allowance.left = None
        archive.saw_end = False
        return header


class _Allowance:
    """A stream of which only so much more may be read, while `left` is set."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.left: int | None = None

    def read(self, size: int) -> bytes:
        if self.left is not None:
            self.left -= size
            if self.left < 0:
                raise FileTooLarge(f"A tar's header has at most {_MAX_HEADER_BYTES // 2**20} MiB.")
        return self._stream.read(size)


class Tar(tarfile.TarFile):
    """`tarfile` takes a damaged header for the end, or else skips it. This notes that it did."""

    tarinfo, ignore_zeros = _Header, True
    skipped_damage = saw_end = False
    headers_open = 0

    def __init__(self, *arguments: Any, allowance: _Allowance) -> None:
        self.allowance = allowance
        super().__init__(*arguments)

    @classmethod
    def reading(cls, stream: IO[bytes]) -> Self:
        options: dict[str, Any] = dict.fromkeys(("fileobj", "allowance"), _Allowance(stream))
        archive: Self = cls.open(mode="r|", **options)
        return archive

    def forget(self) -> None:
        """What `tarfile` keeps of each file would add up."""
        self.members: list[tarfile.TarInfo] = []
        self.pax_headers, self.skipped_damage = {}, False
