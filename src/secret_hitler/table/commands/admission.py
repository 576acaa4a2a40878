"""Who gets into a table, and who gets a seat. Every way in asks here."""

from collections.abc import Set
from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from ...engine.terms import MAX_PLAYERS
from .. import limits
from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table
from . import leaving, names, validation

Exclusion = Literal["barred", "table_locked"]

_WHY: dict[Exclusion, str] = {
    "barred": "The host has barred you from this table.",
    "table_locked": "The host has locked this table.",
}


class Visitor(Struct):
    """Somebody who asks to come in. The token and the device are hashed."""

    name: str
    token: str
    profile: str | None = None
    device: str | None = None


def is_barred(table: Table, *fingerprints: str | None) -> bool:
    return not table.barred.isdisjoint(fingerprints)


def _check_table(table: Table, *fingerprints: str | None) -> None:
    if is_barred(table, *fingerprints):
        raise excluded("barred")


def excluded(why: Exclusion) -> Refused:
    return Refused(why, _WHY[why])


def exclusion(table: Table, device: str | None, profile: str | None = None) -> Exclusion | None:
    """What keeps this browser from joining, if anything does."""
    if is_barred(table, device, profile):
        return "barred"
    person = table.person_known_by(device, profile)
    return "table_locked" if table.options.locked and (not person or person.removed) else None


def screen_number(device: str) -> int:
    """What a nameless socket is present as. It outlasts the socket, so a lock can keep it."""
    return -1 - int.from_bytes(blake2b(device.encode(), digest_size=6).digest())


def screen_exclusion(table: Table, number: int, device: str | None) -> Exclusion | None:
    """The same for a screen, which a lock lets stay unless its browser's owner was removed."""
    why = exclusion(table, device)
    kept = number in table.kept_screens and not table.person_known_by(device)
    return None if why == "table_locked" and kept else why


def check_free_seat(table: Table, device: str | None) -> None:
    """For a seat in the next game."""
    table.need_no_game()
    if _seated_with(table, device):
        raise Refused("already_seated", "This browser already has a seat at the table.")
    if len(table.lineup) >= MAX_PLAYERS:
        raise Refused("table_full", f"All {MAX_PLAYERS} seats are taken; you can watch.")


def check_seat(table: Table, fingerprints: Set[str], seat: int | None) -> None:
    """For a seat of the running game, or with None, a watcher's place."""
    if table.game().seats_held(fingerprints) - {seat}:
        raise Refused("held_another_seat", "Nobody holds two different seats in one game.")


def admit(table: Table, visitor: Visitor, seated: bool, context: Context) -> list[c.Change]:
    name = validation.clean_name(visitor.name)
    _check_table(table, visitor.profile, visitor.device)
    changes: list[c.Change] = []
    if unused := _never_used(table, visitor, seated, context):
        changes.append(c.TokenReplaced(unused.id, visitor.token, None))
        name = names.distinct(name, table, besides=unused)
        if name != unused.name and not table.running:
            changes.append(c.Renamed(unused.id, name))
        return changes
    if why := exclusion(table, visitor.device, visitor.profile):
        raise excluded(why)
    if seated:
        check_free_seat(table, visitor.device)
    else:
        changes += _make_room_to_watch(table, context)
    member, name = len(table.members), names.distinct(name, table)
    changes.append(
        c.Joined(member, name, seated, None, visitor.token, visitor.profile, visitor.device)
    )
    if table.host is None and (seated or not table.members):
        changes.append(c.HostChanged(member))
    return changes


def arrive(
    table: Table, code: str, token: str, device: str | None, context: Context
) -> list[c.Change]:
    """Moves a member to another device. The code, the new token and the device are hashed."""
    _check_table(table, device)
    if table.options.locked and (person := table.person_known_by(device)) and person.removed:
        raise excluded("table_locked")
    for member in table.active_members:
        offer = member.transfer
        if not offer or offer.code != code or context.now >= offer.expires_at:
            continue
        if offer.used_by not in (None, device):
            break
        if device and device != member.device:
            if match := table.running:
                own = match.seats_held({f"member {member.id}"})
                check_seat(table, {device}, min(own, default=None))
            elif _seated_with(table, device):
                raise Refused("held_another_seat", "This browser already has a seat at the table.")
        return [c.TokenReplaced(member.id, token, device)]
    raise Refused("bad_transfer", "That transfer code is wrong, used or expired.")


def change_profile(table: Table, member: Member, profile: str | None) -> list[c.Change]:
    """It counts from the next deal."""
    _check_table(table, profile)
    return [] if profile == member.profile else [c.ProfileChanged(member.id, profile)]


def _seated_with(table: Table, device: str | None) -> bool:
    return device is not None and any(member.device == device for member in table.lineup)


def _never_used(table: Table, visitor: Visitor, seated: bool, context: Context) -> Member | None:
    """The place that this device asked for a moment ago, if the answer seems to have been lost."""
    for member in table.active_members if visitor.device else ():
        same = (member.device, member in table.lineup) == (visitor.device, seated)
        seen = member.has_acted or member.id in context.present or member.id in context.last_seen
        recent = context.now - member.joined_at < limits.LOST_ANSWER_SECONDS
        if same and recent and not seen and member.profile == visitor.profile:
            # A table that was loaded since cannot tell whether they came.
            return member if member.joined_at >= context.watched_since else None
    return None


def _make_room_to_watch(table: Table, context: Context) -> list[c.Change]:
    playing = [seat.holder for seat in table.running.seats] if table.running else []
    needed = {table.host, *(each.device_owner for each in (*table.lineup, *playing))}
    watchers = [m for m in table.active_members if m.device_owner not in needed]
    if len(watchers) < limits.WATCHERS:
        return []
    for watcher in watchers:
        since = context.away_since(watcher)
        if since is not None and context.now - since >= context.patience:
            return leaving.leave(table, watcher, context)
    raise Refused("too_many_watchers", f"A table has at most {limits.WATCHERS} named watchers.")
