"""Speaking, erasing and muting."""

from typing import Literal

from ...engine.errors import RULEBOOK, Rule
from ...engine.offers import silence
from ...talk.phrases import Phrase, phrase_fault
from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table
from . import shorthand, validation
from . import types as commands


def silenced(table: Table, member: Member | None) -> Rule | Literal["name_needed"] | None:
    if member is None:
        return "name_needed"
    match = table.running
    seat = match.seat_of(member) if match else None
    return silence(match.history.state, seat) if match and seat is not None else None


def chat(table: Table, member: Member, command: commands.Chat, context: Context) -> list[c.Change]:
    text = validation.clean_text(command.text)
    _need_voice(table, member)
    claimed = shorthand.claim(table, member, text, context) if command.claim else []
    return claimed or [c.Spoke(member.id, c.Speech(text=text))]


def say(table: Table, seat: int, phrase: Phrase) -> list[c.Change]:
    match = table.game()
    speaker = match.seats[seat].holder
    _need_voice(table, speaker)
    if fault := phrase_fault(phrase, len(match.seats), match.history.state.round):
        raise Refused("malformed", fault)
    return [c.Spoke(speaker.id, c.Speech(phrase=phrase), match.seats[seat].stand_in)]


def erase(member: Member) -> list[c.Change]:
    return [c.Erased(member.id)] if member.has_spoken else []


def mute(table: Table, member: Member, number: int, muted: bool) -> list[c.Change]:
    mutes = member.person.mutes
    other = table.known_as(number)
    by_name = number == other.id and any(mute.person is other.person for mute in mutes.values())
    if other is member or muted == (number in mutes or by_name):
        return []
    return [c.Muted(member.id, other.id, number, muted)]


def _need_voice(table: Table, member: Member) -> None:
    rule = silenced(table, member)
    if rule and rule != "name_needed":
        raise Refused(rule, RULEBOOK[rule])
