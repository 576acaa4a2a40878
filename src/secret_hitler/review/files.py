"""The review of one game of a file, ready to send."""

import msgspec
from msgspec import Struct

from ..formats.archives import Limits
from ..formats.reading import read_game
from ..formats.record import Fault, FileTooLarge, UnreadableFile
from .build import review

_LIMITS = Limits(unpacked_bytes=256 * 2**20, files=50_000)


class Failure(Struct, frozen=True):
    fault: Fault | None  # None if the seat is at fault, and not the file
    message: str


def review_file(file: bytes, index: int, seat: int | None) -> bytes | Failure:
    try:
        record = read_game(file, index, _LIMITS)
    except UnreadableFile as error:
        return Failure("too_large" if isinstance(error, FileTooLarge) else "no_game", str(error))
    if record.history is None:
        return Failure(record.fault, str(record.error))
    if seat is not None and seat not in range(len(record.names)):
        return Failure(None, f"Seats run from 0 to {len(record.names) - 1}.")
    told = review(record.history, record.names, seat, record.imported, record.holders)
    return msgspec.json.encode(told)
