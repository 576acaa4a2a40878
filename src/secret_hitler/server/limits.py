"""How much and how fast. docs/hosting.md lists these. A whole party can share one address."""

import ipaddress
import math
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from throttled import MemoryStore, Throttled, per_min

from ..table.errors import Code, Refused

FRAME_BYTES = 16 * 1024  # also for the body of a request
SOCKET_BYTES = 64 * 1024  # past this a frame is not even read, and its socket is closed
NESTING = 16
GAME_FILE_BYTES = 8 * 1024 * 1024
PROGRESS_BYTES = 1024 * 1024
HELLO_SECONDS = 10
STALL_SECONDS = 30  # for a socket that takes nothing of what it is sent
SOCKETS_PER_ADDRESS = 300
SOCKETS_PER_MEMBER = 8
NAMELESS_PER_TABLE = 100
_KEYS_KEPT = 20_000  # for each rate; the least recently used make way


class Rate:
    """A token bucket for each key."""

    def __init__(self, what: str, burst: int, per_minute: int, enabled: bool) -> None:
        self._enabled = enabled
        self._refusal = f"Too many {what}; try again in {math.ceil(60 / per_minute)} s."
        self._buckets = Throttled(
            using="token_bucket",
            quota=per_min(per_minute, burst),
            store=MemoryStore(options={"MAX_SIZE": _KEYS_KEPT}),
        )

    def check(self, key: Hashable) -> None:
        if not self._buckets.peek(str(key)).remaining:
            raise Refused("rate_limited", self._refusal)

    def spend(self, key: Hashable) -> None:
        if self._enabled and self._buckets.limit(str(key)).limited:
            raise Refused("rate_limited", self._refusal)


class Quota:
    """How many of something an address may have at once."""

    def __init__(self, most: int, refusal: Code, what: str, enabled: bool) -> None:
        self._most, self._what, self._enabled = most, what, enabled
        self._refusal = refusal
        self._held: Counter[str] = Counter()

    @contextmanager
    def __call__(self, address: str) -> Iterator[None]:
        if self._enabled and self._held[address] >= self._most:
            raise Refused(self._refusal, f"One address has at most {self._most} {self._what}.")
        self._held[address] += 1
        try:
            yield
        finally:
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


class Limits:
    def __init__(self, enabled: bool) -> None:
        self.socket = Quota(SOCKETS_PER_ADDRESS, "too_many_sockets", "sockets", enabled)
        self.upload = Quota(3, "rate_limited", "files being read", enabled)
        # At once, and then per minute. By address.
        self.requests = Rate("requests", 600, 1_800, enabled)
        self.tables = Rate("new tables", 40, 4, enabled)
        self.profiles = Rate("new profiles", 40, 1, enabled)
        self.wrong_codes = Rate("wrong codes", 50, 12, enabled)
        self.reviews = Rate("replays", 60, 30, enabled)
        self.progress = Rate("saves of progress", 120, 60, enabled)
        # By member, or by address for those without a token.
        self.commands = Rate("commands", 200, 1_200, enabled)
        self.chat = Rate("messages", 15, 60, enabled)


def address_of(client: tuple[str, int] | None) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    host = client[0] if client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
