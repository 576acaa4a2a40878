"""One client at one table: commands in, and that member's view out."""

import time
from collections.abc import Callable
from typing import TypeVar

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from ...table.commands import admission
from ...table.commands import types as commands
from ...table.commands.chat import silenced
from ...table.commands.decide import decide
from ...table.errors import Refused, lost_place
from ...table.model.changes import Change, CommandId, Receipt
from ...table.model.context import Context
from ...table.model.member import Member
from ...table.model.table import Table
from ...table.views.hearing import sees_typing
from ...talk.kinds import Language, language_of
from .. import credentials
from ..decoding import command_id, decode
from ..host import Host
from ..monitoring import as_refusal
from ..profiles import drop_lapsed_profiles
from ..protocol import socket as frames
from ..tables.live import LiveTable
from . import typed_lines
from .channel import DONE, RECONNECT, TRY_LATER, Channel, send
from .feed import Feed
from .suggesting import suggest
from .voice import VoiceLine

_T = TypeVar("_T")

FRAME = msgspec.json.Decoder[frames.ClientFrame](frames.ClientFrame)
_VOICE = (frames.JoinVoice, frames.Signal)
_TALK = (commands.Chat, commands.Say, commands.Mean, commands.Withdraw)
_DEALS = (commands.Start, commands.VoteRedeal)


class Connection:
    def __init__(
        self,
        host: Host,
        live: LiveTable,
        channel: Channel,
        member: Member | None,
        address: str,
        hello: frames.Hello,
    ) -> None:
        self.member = member
        self._device = credentials.hashed_device(hello.device)
        screen = admission.screen_number(self._device or credentials.token())
        self.number = member.device_owner.id if member else screen
        self._host, self._live, self._channel = host, live, channel
        self._tokens = (member.device_owner.token, member.token) if member else ()
        self._spender = (live.table.code, member.id if member else address)
        language = language_of(hello.language) if hello.language else None
        self._feed = Feed(member, language, hello.covered)
        speaks = hello.as_member is None
        self._voice = VoiceLine(live, member, host.settings) if member and speaks else None
        self._typists: set[int] = set()
        self._answering = False

    @property
    def language(self) -> Language:
        return self._feed.language

    def tell(self) -> None:
        # A command's answer follows the state that shows it, and no goodbye overtakes it.
        if self._answering or self._channel.full:
            return
        try:
            if goodbye := self.goodbye():
                send(self._channel, goodbye)
                self._channel.close(DONE)
            elif news := self._news():
                send(self._channel, *news)
        except Exception as error:  # it must not keep the rest of the table from being told
            send(self._channel, self._error(error))
            self._channel.close(TRY_LATER)

    def show_typing(self, seat: int) -> None:
        if sees_typing(self._live.table, self.member, seat):
            self._typists.add(seat)
            self.tell()

    def pass_on(self, signal: frames.Signal) -> None:
        if self._voice and self._voice.receive(signal):
            self.tell()

    def hang_up(self) -> None:
        self._channel.close(RECONNECT)

    async def run(self) -> None:
        """Serves the channel until it raises `Disconnected`."""
        self._channel.on_room = self.tell
        try:
            while True:
                data = await self._channel.receive()
                self._answering = True
                answer = await self._answer(data)
                self._answering = False
                leaving = self.goodbye()
                replies = [*(() if leaving else self._news()), *filter(None, (answer, leaving))]
                if replies:
                    send(self._channel, *replies)
                if leaving:
                    self._channel.close(DONE)
        finally:
            self._channel.on_room = None
            if self._voice:
                self._voice.join(False)

    async def _answer(self, data: bytes) -> frames.ServerFrame | None:
        try:
            self._host.limits.commands.spend(self._spender)
            frame = decode(FRAME, data)
            if isinstance(frame, frames.Ping):
                return frames.Pong()
            if isinstance(frame, _VOICE):
                self._use_voice(frame)
                return None
            if isinstance(frame, frames.Typing):
                self._type()
                return None
            if isinstance(frame, frames.Skipped):
                if driver := self._host.drivers.get(self._live.table.code):
                    driver.skip_scenes()
                return None
            if isinstance(frame, frames.Suggest):
                return suggest(self._live.table, self.member, frame.about, self._feed.language)
            if isinstance(frame, frames.Hello):
                raise Refused("malformed", "Only the first frame is a hello.")
            await self._submit(frame)
            return frames.Ack(frame.id)
        except Exception as error:
            return self._error(error, command_id(data))

    def _error(self, error: Exception, id: CommandId | None = None) -> frames.Error:
        refused = as_refusal(error, f"table {self._live.table.code}")
        return frames.Error(id, refused.code, str(refused), refused.claim)

    def _use_voice(self, frame: frames.JoinVoice | frames.Signal) -> None:
        if self._voice is None:
            raise Refused("name_needed", "Voice needs a name at the table.")
        if isinstance(frame, frames.Signal):
            self._voice.send(frame)
        else:
            self._voice.join(frame.on)

    def _type(self) -> None:
        table, member = self._live.table, self.member
        if member and member in table.seated and not silenced(table, member):
            self._host.typing(self._live, table.seated.index(member))

    async def _submit(self, command: commands.Command) -> None:
        member = self.member
        if member is None:
            raise Refused("name_needed", "Join the table with a name to do that.")
        if self._host.draining:
            raise Refused("unavailable", "The server is restarting. Send that again shortly.")
        if isinstance(command, _DEALS) and self._host.profiles:
            await drop_lapsed_profiles(self._host.profiles, self._live)

        if isinstance(command, commands.Chat) and command.language is None:
            command = replace(command, language=self._feed.language)

        # A repeated command is never proposed, and one that loses a race is proposed again.
        unpaid = isinstance(command, _TALK)

        def propose(table: Table, context: Context) -> list[Change]:
            nonlocal unpaid
            if unpaid:
                self._host.limits.chat.spend(self._spender)
                unpaid = False
            if (member.device_owner.token, member.token) != self._tokens:
                raise lost_place()
            return decide(table, member, command, context)

        receipt = Receipt(member.id, command.id)
        if isinstance(command, commands.Chat):
            await typed_lines.post(self._live, self._reading, propose, receipt, self.language)
        else:
            await self._live.submit(propose, receipt)

    async def _reading(self, read: Callable[[], _T], /) -> _T:
        """The writer goes on seeing the table meanwhile."""
        self._answering = False
        self.tell()
        try:
            return await self._host.workers.hearing(read)
        finally:
            self._answering = True

    def goodbye(self) -> frames.Goodbye | None:
        table = self._live.table
        if table.closed:
            return frames.Goodbye("table_closed")
        if self.member is None:
            why = admission.screen_exclusion(table, self.number, self._device)
            if why or not table.options.screens:
                return frames.Goodbye(
                    "removed" if why == "barred" else "screens_closed", why or UNSET
                )
            return None
        for token in self._tokens:
            if token in table.farewells:
                return farewell(table, token, self._device, self.member.profile)
        # A host who bars somebody at their own browser keeps their own place.
        if self.member is not table.host and admission.is_barred(table, self._device):
            return frames.Goodbye("removed", "barred")
        return None

    def _news(self) -> list[frames.ServerFrame]:
        news: list[frames.ServerFrame] = []
        live, now = self._live, time.time()
        if not live.broken and (state := self._feed.next(live.snapshot(), now)):
            news.append(state)
        while self._typists:
            news.append(frames.Typing(self._typists.pop()))
        if self._voice and self._voice.has_news:
            news += self._voice.frames(now)
        return news


def farewell(
    table: Table, token: str, device: str | None, profile: str | None = None
) -> frames.Goodbye:
    return frames.Goodbye(
        table.farewells[token], admission.exclusion(table, device, profile) or UNSET
    )
