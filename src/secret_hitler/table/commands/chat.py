"""Who may speak, who hears it, and the shorthand that makes a claim."""

from typing import Literal

from ...engine.actions import Claim
from ...engine.errors import RULEBOOK, Rule
from ...engine.offers import silence
from ...engine.terms import Party
from ...talk.phrases import Phrase, phrase_fault
from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.lines import Line, Message
from ..model.member import Member
from ..model.table import Table
from . import play, validation

# Players say both: Fascist and Liberal, red and blue.
_LETTERS: dict[str, Party] = {"F": "fascist", "R": "fascist", "L": "liberal", "B": "liberal"}


def silenced(table: Table, member: Member | None) -> Rule | Literal["name_needed"] | None:
    if member is None:
        return "name_needed"
    match = table.running
    seat = match.seat_of(member) if match else None
    return silence(match.history.state, seat) if match and seat is not None else None


def hears(table: Table, seat: int | None, line: Line) -> bool:
    if not (isinstance(line, Message) and line.gallery and line.game == table.games):
        return True
    return table.running is None or seat not in table.running.history.state.alive


def chat(table: Table, member: Member, typed: str, context: Context) -> list[c.Change]:
    text = validation.clean_text(typed)
    _need_voice(table, member)
    return _claim(table, member, text, context) or [c.Spoke(member.id, c.Speech(text=text))]


def say(table: Table, seat: int, phrase: Phrase) -> list[c.Change]:
    match = table.game()
    speaker = match.seats[seat].holder
    _need_voice(table, speaker)
    if fault := phrase_fault(phrase, len(match.seats), match.history.state.round):
        raise Refused("malformed", fault)
    return [c.Spoke(speaker.id, c.Speech(phrase=phrase))]


def _need_voice(table: Table, member: Member) -> None:
    rule = silenced(table, member)
    if rule and rule != "name_needed":
        raise Refused(rule, RULEBOOK[rule])


def _claim(table: Table, member: Member, text: str, context: Context) -> list[c.Change]:
    match = table.running
    seat = match.seat_of(member) if match else None
    letters = text.upper()
    if not match or seat is None or match.seats[seat].stand_in or {*letters} - _LETTERS.keys():
        return []
    saw = tuple(_LETTERS[letter] for letter in letters)
    fitting = [
        (offer.id, claim)
        for offer in play.optional_prompts(table, match, seat)
        for claim in offer.actions
        if isinstance(claim, Claim)
        and claim.saw == (saw if claim.about == "peek" else tuple(sorted(saw)))
    ]
    if not fitting:
        return []
    asked, claim = fitting[-1]  # the last thing seen, which is also what the client asks about
    return play.answer(table, seat, asked, claim, context)
