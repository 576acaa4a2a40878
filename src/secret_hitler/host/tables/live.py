"""A table at a host. Its commands run one at a time: decide, commit, apply, tell."""

import asyncio
import time
from collections.abc import Callable, Sequence
from random import SystemRandom

from ...table.commands.capacity import check_room
from ...table.errors import Refused, damaged_log, table_closed
from ...table.model.apply import apply
from ...table.model.changes import Change, Entry, Receipt
from ...table.model.context import Context
from ...table.model.table import Table
from ..log import Conflict, Log, LogGap, Unavailable
from ..monitoring import warn_rarely
from ..protocol.socket import Signal, Typing
from . import results
from .attendance import Attendance
from .snapshot import Snapshot

Proposal = Callable[[Table, Context], Sequence[Change]]

RANDOM = SystemRandom()
_ATTEMPTS = 50


class LiveTable:
    def __init__(
        self,
        log: Log,
        code: str,
        patience: float,
        language_model: bool = False,
        scenes: bool = False,
    ) -> None:
        self.table = Table(code, has_scenes=scenes)
        self.attendance = Attendance()
        self.on_change: Callable[[bool], None] | None = None  # true of a mere ballot
        # Passes what is never logged to the other hosts of a shared log.
        self.relay: Callable[[Typing | Signal], None] | None = None
        # Memory may no longer match the log, so the table has to be loaded afresh.
        self.broken = False
        self._log = log
        self._patience, self._language_model = patience, language_model
        self._turn = asyncio.Lock()
        self.hearing = asyncio.Lock()  # held while a typed line is read and posted
        self.behind = True  # the log may hold more than memory does
        self._last_at: float | None = None  # the time of the last entry applied
        self._snapshot: Snapshot | None = None
        self._will_tell = False

    def context(self) -> Context:
        seen = self.attendance
        return Context(
            time.time(),
            RANDOM,
            seen.present,
            seen.last_seen,
            seen.since,
            self._patience,
            self._language_model,
        )

    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            self._snapshot = Snapshot.of(self.table, self.context())
        return self._snapshot

    def changed(self, snapshot: Snapshot | None = None) -> None:
        self._snapshot = snapshot
        if not self._will_tell:  # changes that come together are told together
            self._will_tell = True
            asyncio.get_running_loop().call_soon(self._tell)
        if self.on_change:
            self.on_change(bool(snapshot and snapshot.ballot))

    def show_typing(self, seat: int, everywhere: bool = True) -> None:
        """It is never logged, and may be lost."""
        for listener in self.attendance.listeners:
            listener.show_typing(seat)
        if everywhere and self.relay:
            self.relay(Typing(seat))

    def pass_on(self, signal: Signal, everywhere: bool = True) -> None:
        """It names a player's address, so it is never logged. It may be lost."""
        for listener in self.attendance.listeners:
            listener.pass_on(signal)
        if everywhere and self.relay:
            self.relay(signal)

    async def submit(self, propose: Proposal, receipt: Receipt | None = None) -> None:
        """Returns once the proposal's changes are durable. It may be asked more than once."""
        async with self._turn:
            for _ in range(_ATTEMPTS):
                if self.broken:
                    raise Unavailable("the table is being reloaded")
                if self.behind:
                    await self._read_log()
                if (
                    receipt
                    and self.table.receipts.may_hold(receipt)
                    and await self._log.holds(self.table.code, receipt)
                ):
                    return
                try:
                    await self._try(propose, receipt)
                except Conflict:
                    continue
                except Refused:
                    # The client may have heard from another process what we have not.
                    if self._log.shared and await self._read_log():
                        continue
                    raise
                return
        raise Unavailable("too many writers at one table")

    async def catch_up(self, head: int | None = None) -> None:
        """Reads what others have appended, unless the log is known to end at `head`."""
        async with self._turn:
            if self.broken:
                return
            if head != self.table.seq:
                await self._read_log()

    async def settle(self) -> None:
        """Waits for the commands that are under way."""
        async with self._turn:
            return

    def _tell(self) -> None:
        self._will_tell = False
        for listener in self.attendance.listeners:
            listener.tell()

    async def _try(self, propose: Proposal, receipt: Receipt | None) -> None:
        table, context = self.table, self.context()
        if table.closed:
            raise table_closed()
        changes = tuple(propose(table, context))
        if not changes:
            return
        check_room(table, changes, context.now)
        entry = Entry(table.seq + 1, context.now, changes, receipt)
        finished = results.finished_by(table, entry)
        for_club = results.for_club(table, entry, finished) if table.club else None
        profile = table.members[receipt.member].profile if receipt else None
        # If the commit fails or is cancelled, only the log knows whether it landed.
        self.behind = True
        await self._log.append(
            table.code, entry, profile=profile, finished=finished, for_club=for_club
        )
        self._apply([entry])

    async def _read_log(self) -> bool:
        self.behind = True
        entries = await self._new_entries()
        self._apply(entries)
        return bool(entries)

    async def _new_entries(self) -> list[Entry]:
        """Reads the last known entry too, to see that the log still leads to what is in memory."""
        code, seq = self.table.code, self.table.seq
        try:
            entries = await self._log.read(code, max(seq - 1, 0))
        except LogGap as gap:
            self.abandon()
            warn_rarely(f"{gap} Restore a backup, or close the table.")
            raise damaged_log() from None
        if seq and (not entries or entries.pop(0).at != self._last_at):
            self.abandon()
            warn_rarely(f"The log of table {code} went back, so the table is loaded afresh.")
            raise Unavailable("the table is being reloaded")
        return entries

    def abandon(self) -> None:
        self.broken = True
        for listener in self.attendance.listeners:
            listener.hang_up()

    def _apply(self, entries: list[Entry]) -> None:
        try:
            for entry in entries:
                apply(self.table, entry)
                self._last_at = entry.at
        except Exception:
            self.abandon()
            raise
        self.behind = False
        if entries:
            before = self._snapshot if len(entries) == 1 else None
            self.changed(before.after(entries[0]) if before else None)
