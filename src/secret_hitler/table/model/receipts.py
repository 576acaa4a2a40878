"""Which commands a table may have applied, in a fixed amount of memory."""

from collections.abc import Iterator

from msgspec import Struct, field

from .changes import Receipt

_BITS = 18  # so 32 KB. After 5,000 commands it doubts one new one in 5,000; after 50,000, 8%
_PROBES = 3


class Receipts(Struct):
    """A Bloom filter. Its no is certain, and its yes must be checked against the log."""

    _seen: bytearray = field(default_factory=lambda: bytearray(2**_BITS // 8))

    def add(self, receipt: Receipt) -> None:
        for byte, bit in _places(receipt):
            self._seen[byte] |= 1 << bit

    def may_hold(self, receipt: Receipt) -> bool:
        return all(self._seen[byte] >> bit & 1 for byte, bit in _places(receipt))


def _places(receipt: Receipt) -> Iterator[tuple[int, int]]:
    mixed = hash(f"{receipt.member} {receipt.command!r}")
    return (divmod((mixed >> _BITS * probe) % 2**_BITS, 8) for probe in range(_PROBES))
