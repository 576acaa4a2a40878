"""How much and how fast. docs/hosting.md lists these. A whole party can share one address."""

import ipaddress
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from ..table.errors import Code, Refused

FRAME_BYTES = 16 * 1024  # also for the body of a request
SOCKET_BYTES = 64 * 1024  # past this a frame is not even read, and its socket is closed
NESTING = 16
GAME_FILE_BYTES = 8 * 1024 * 1024
HELLO_SECONDS = 10
STALL_SECONDS = 30  # for a socket that takes nothing of what it is sent
SOCKETS_PER_ADDRESS = 300
SOCKETS_PER_MEMBER = 8
NAMELESS_PER_TABLE = 100


class Rate:
    """A token bucket for each key."""

    def __init__(self, what: str, burst: int, per_second: float, enabled: bool) -> None:
        self._what, self._burst, self._per_second = what, burst, per_second
        self._enabled = enabled
        self._spent: dict[Hashable, tuple[float, float]] = {}

    def check(self, key: Hashable) -> None:
        excess = self._owed(key, time.monotonic()) + 1 - self._burst
        if excess > 0:
            wait = max(1, round(excess / self._per_second))
            raise Refused("rate_limited", f"Too many {self._what}; try again in {wait} s.")

    def spend(self, key: Hashable) -> None:
        if self._enabled:
            self.check(key)
            now = time.monotonic()
            self._spent[key] = (self._owed(key, now) + 1, now)

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._spent = {key: spent for key, spent in self._spent.items() if self._owed(key, now)}

    def _owed(self, key: Hashable, now: float) -> float:
        spent, at = self._spent.get(key, (0.0, now))
        return max(0.0, spent - (now - at) * self._per_second)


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
        # By address.
        self.requests = Rate("requests", 600, 30, enabled)
        self.tables = Rate("new tables", 40, 1 / 15, enabled)
        self.profiles = Rate("new profiles", 40, 1 / 60, enabled)
        self.wrong_codes = Rate("wrong codes", 50, 1 / 5, enabled)
        self.reviews = Rate("replays", 60, 1 / 2, enabled)
        # By member, or by address for those without a token.
        self.commands = Rate("commands", 200, 20, enabled)
        self.chat = Rate("messages", 15, 1, enabled)

    def forget_idle(self) -> None:
        for rate in vars(self).values():
            if isinstance(rate, Rate):
                rate.forget_idle()


def address_of(client: tuple[str, int] | None) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    host = client[0] if client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
