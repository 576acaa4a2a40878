"""Who may hear whose voice. The silences are those of the chat."""

from .. import limits
from ..commands.chat import silenced
from ..model.member import Member
from ..model.table import Table
from .hearing import hears_watchers, muted_numbers


def in_voice(table: Table) -> list[Member]:
    """Those who may join, one for each device: every player, and the first few watchers."""
    players = {member.device_owner for member in table.seated}
    people = [m for m in table.active_members if not m.bot and not m.shares_with]
    watchers = [member for member in people if member not in players]
    return [member for member in people if member in players] + watchers[: limits.VOICE_WATCHERS]


def heard(table: Table, listener: Member) -> list[Member]:
    muted = muted_numbers(table, listener)
    return [
        other
        for other in in_voice(table)
        if _reaches(table, other, listener) and table.public_identity(other)[0] not in muted
    ]


def heard_by(table: Table, speaker: Member) -> list[Member]:
    """By the rules alone: nobody learns who has muted them."""
    return [other for other in in_voice(table) if _reaches(table, speaker, other)]


def _reaches(table: Table, speaker: Member, listener: Member) -> bool:
    if speaker is listener:
        return False
    if not (match := table.running):
        return True
    players = [one for one in table.on_device_of(speaker) if match.seat_of(one) is not None]
    if not players:
        return hears_watchers(table, listener)
    # One microphone serves them all: it stays on for the living, and goes off for a government.
    return {silenced(table, player) for player in players} - {"dead"} == {None}
