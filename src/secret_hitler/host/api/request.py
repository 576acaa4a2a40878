"""A request as a handler meets it: its parameters, its body, and who sent it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from ...table.commands import admission
from ...table.errors import Refused
from ...table.model.member import Member
from .. import credentials, limits
from ..decoding import decode
from ..host import Host
from ..profiles import Holder
from ..tables.live import LiveTable

_T = TypeVar("_T")
_H = TypeVar("_H", bound=Host, covariant=True)


@dataclass(frozen=True)
class Request(Generic[_H]):
    host: _H
    parameters: Mapping[str, str]  # of the path and the query
    read: Callable[[int], Awaitable[bytes]]  # the body, refused past that many bytes
    credential: str = ""
    address: str = ""  # by which limits count

    async def body(self, kind: type[_T], most: int = limits.FRAME_BYTES) -> _T:
        return decode(msgspec.json.Decoder(kind), await self.read(most), most)

    def query(self, kind: type[_T]) -> _T:
        try:
            return msgspec.convert(self.parameters, kind, strict=False)
        except msgspec.ValidationError as error:
            raise Refused("malformed", str(error)[:200]) from None

    async def table(self) -> LiveTable:
        with self.host.limits.guessing(self.address):
            return await self.host.table(self.parameters["code"])

    async def table_to_tell_of(self) -> LiveTable:
        """A locked one only to a member's token, or the `device` of a screen that it lets in."""
        live = await self.table()
        if self.host.log.shared:
            await live.catch_up()
        table, key = live.table, credentials.hashed(self.credential)
        why = admission.screen_exclusion(table, admission.screen_number(key), key)
        if why and not table.owner_of(key):
            raise admission.excluded(why)
        return live

    async def member(self, spends_chat: bool = True) -> tuple[LiveTable, Member]:
        live = await self.table()
        await live.catch_up()
        member = live.table.owner_of(credentials.hashed(self.credential))
        if member is None:
            raise Refused("bad_token", "Send your token as `Authorization: Bearer TOKEN`.")
        if spends_chat:
            self.host.limits.chat.spend((live.table.code, member.id))
        return live, member

    async def holder(self, recovery: str) -> Holder:
        profiles = self.host.profiles
        with self.host.limits.guessing(self.address):
            found = profiles and await profiles.recover(credentials.hashed_spoken(recovery))
            if not found:
                raise no_profile()
        return found

    async def playing_as(self, recovery: str | None) -> str | None:
        """The id of the profile with this code, if it may play. A browser's host knows none."""
        profile = await self.holder(recovery) if recovery and self.host.profiles else None
        if profile and profile.barred:
            raise Refused("barred", "The operator has barred this profile.")
        return profile.id if profile else None


def no_profile() -> Refused:
    return Refused("bad_profile", "No profile has that recovery code.")
