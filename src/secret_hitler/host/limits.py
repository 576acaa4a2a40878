"""How much and how fast. docs/hosting.md lists these. A whole party can share one address."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from ..table.errors import Code, Refused

FRAME_BYTES = 16 * 1024  # also for the body of a request
NESTING = 16
GAME_FILE_BYTES = 8 * 1024 * 1024
READING_SECONDS = 20  # of the processor's time, for one such file
WAITING_SECONDS = 60  # for it, by the clock
FILES_AT_ONCE = 6  # of which one address has at most half
PROGRESS_BYTES = 1024 * 1024
HEARING_SECONDS = 5  # for which a typed line waits to be read, before it is posted unread
HELLO_SECONDS = 10
SOCKETS_PER_ADDRESS = 300
SOCKETS_PER_MEMBER = 8
NAMELESS_PER_TABLE = 100


class Rate:
    """How often each key may do something. This one allows everything."""

    def __init__(self, what: str, burst: int, per_minute: int) -> None:
        pass

    def check(self, key: Hashable) -> None:
        """Raises `Refused` if nothing is left to spend."""

    def spend(self, key: Hashable) -> None:
        """Likewise."""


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
    def __init__(self, enforced_by: Callable[[str, int, int], Rate] | None = None) -> None:
        """Only a host that strangers can reach needs to enforce these."""
        rate, enabled = enforced_by or Rate, enforced_by is not None
        self.socket = Quota(SOCKETS_PER_ADDRESS, "too_many_sockets", "sockets", enabled)
        self.upload = Quota(FILES_AT_ONCE // 2, "rate_limited", "files being read", enabled)
        # At once, and then per minute. By address.
        self.requests = rate("requests", 600, 1_800)
        self.tables = rate("new tables", 40, 4)
        self.profiles = rate("new profiles", 200, 1)  # a club's first evening
        self.clubs = rate("new clubs", 10, 1)
        self.wrong_codes = rate("wrong codes", 50, 12)
        self.replays = rate("replays", 60, 30)
        self.progress = rate("saves of progress", 120, 60)
        # By member, or by address for those without a token.
        self.commands = rate("commands", 200, 1_200)
        self.club_commands = rate("commands to clubs", 300, 120)
        self.chat = rate("messages", 15, 60)

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Counts wrong codes. Past the limit even a right one is refused, or guessing goes on."""
        self.wrong_codes.check(address)
        try:
            yield
        except Refused as refused:
            if refused.code in ("no_table", "bad_token", "bad_transfer", "bad_profile", "no_club"):
                self.wrong_codes.spend(address)
            raise
