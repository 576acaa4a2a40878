"""What the server asks about one game of a file. Each can run in a process of its own."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..formats.archives import Limits
from ..formats.game_reader import read_game
from ..formats.record import Fault, FileTooLarge, Record, UnreadableFile
from .replay.build import replay
from .replay.talk import talk_in
from .review.build import review
from .review.hindsight import with_hindsight
from .review.model import Review

_LIMITS = Limits(unpacked_bytes=256 * 2**20, files=50_000)


class Failure(Struct, frozen=True):
    fault: Fault | None  # None if the seat is at fault, and not the file
    message: str


def replay_file(file: bytes, index: int, seat: int | None) -> bytes | Failure:
    record = record_in(file, index, seat)
    if isinstance(record, Failure):
        return record
    assert record.history
    told = replay(record.history, record.names, seat, record.imported, record.holders)
    return msgspec.json.encode(replace(told, talk=talk_in(record, seat)))


def reviews_of(file: bytes, index: int) -> list[Review] | Failure:
    """By seat."""
    record = record_in(file, index, None)
    if isinstance(record, Failure):
        return record
    return [review(record, seat) for seat in range(len(record.names))]


def completed(file: bytes, reviews: list[Review]) -> list[Review] | Failure:
    """Reviews that an earlier release stored keep their grades, and gain what followed."""
    record = record_in(file, 0, None)
    if isinstance(record, Failure):
        return record
    return [with_hindsight(one, record) for one in reviews]


def review_of(file: bytes, index: int, seat: int) -> Review | Failure:
    record = record_in(file, index, seat)
    return record if isinstance(record, Failure) else review(record, seat)


def record_in(file: bytes, index: int, seat: int | None) -> Record | Failure:
    try:
        record = read_game(file, index, _LIMITS)
    except UnreadableFile as error:
        return Failure("too_large" if isinstance(error, FileTooLarge) else "no_game", str(error))
    if record.history is None:
        return Failure(record.fault, str(record.error))
    if seat is not None and seat not in range(len(record.names)):
        return Failure(None, f"Seats run from 0 to {len(record.names) - 1}.")
    return record
