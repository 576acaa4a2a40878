"""A person or a bot that came to a table."""

from msgspec import Struct, field

from .changes import CommandId
from .options import BotKind


class Transfer(Struct):
    code: str  # hashed
    expires_at: float
    used_by: str | None = None  # this device may use it again, in case the answer was lost


class Member(Struct, eq=False):
    id: int
    name: str
    bot: BotKind | None
    token: str | None
    profile: str | None
    device: str | None
    joined_at: float
    portrait: int = 0
    volunteer: bool = False
    games: int = 0
    wins: int = 0
    answered: set[CommandId] = field(default_factory=set)
    spoke_as: set[int] = field(default_factory=set)  # the numbers that they have spoken under
    transfer: Transfer | None = None

    def fingerprints(self) -> set[str]:
        """All that we can recognise this person by."""
        return {mark for mark in (f"member {self.id}", self.profile, self.device) if mark}
