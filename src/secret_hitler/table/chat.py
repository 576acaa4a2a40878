"""Who may speak, who hears it, and the shorthand that makes a claim."""

from typing import Literal

from ..bots.talk import Phrase
from ..deduction.findings import Evidence, EvidenceKind
from ..engine.actions import Claim
from ..engine.errors import RULEBOOK, Rule
from ..engine.offers import silence
from ..engine.terms import FASCIST_POLICIES_TO_WIN, Party
from . import entries as c
from . import play, words
from .errors import Refused
from .model import Match, Member, Table
from .moment import Moment
from .views import Line, Message

# Players say both: Fascist and Liberal, red and blue.
_LETTERS: dict[str, Party] = {"F": "fascist", "R": "fascist", "L": "liberal", "B": "liberal"}
_NEEDS_TARGET = {"trust", "suspect", "nein", "shot", "dispute"}
_DETAILS: dict[EvidenceKind, tuple[str, ...]] = {
    "conflict": ("other", "round"),
    "lied_about_me": ("round",),
    "fascist_policies": ("count",),
    "liberal_policies": ("count",),
    "chose_fascist": ("round",),
    "accused": ("other",),
    "cleared": ("other",),
    "deck": ("round",),
    "backed": ("other",),
    "executed": ("other",),
}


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


def chat(table: Table, member: Member, typed: str, moment: Moment) -> list[c.Change]:
    text = words.clean_text(typed)
    _need_voice(table, member)
    return _claim(table, member, text, moment) or [c.Spoke(member.id, c.Speech(text=text))]


def say(table: Table, seat: int, phrase: Phrase) -> list[c.Change]:
    match = table.game()
    speaker = match.seats[seat].holder
    _need_voice(table, speaker)
    _check_phrase(match, phrase)
    return [c.Spoke(speaker.id, c.Speech(phrase=phrase))]


def _need_voice(table: Table, member: Member) -> None:
    rule = silenced(table, member)
    if rule and rule != "name_needed":
        raise Refused(rule, RULEBOOK[rule])


def _claim(table: Table, member: Member, text: str, moment: Moment) -> list[c.Change]:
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
    return play.answer(table, seat, asked, claim, moment)


def _check_phrase(match: Match, phrase: Phrase) -> None:
    if phrase.kind in _NEEDS_TARGET and phrase.target is None:
        raise Refused("malformed", f"The phrase {phrase.kind} needs a target.")
    if phrase.kind == "dispute" and phrase.round is None:
        raise Refused("malformed", "The phrase dispute needs a round.")
    evidence = phrase.evidence or Evidence("untested", 0)
    for detail in _DETAILS.get(evidence.kind, ()):
        if getattr(evidence, detail) is None:
            raise Refused("malformed", f"The evidence {evidence.kind} needs its {detail}.")
    seats, rounds = range(len(match.seats)), range(1, match.history.state.round + 1)
    for what, values, allowed in (
        ("seat", (phrase.target, evidence.seat, evidence.other), seats),
        ("round", (phrase.round, evidence.round), rounds),
        ("count", (evidence.count,), range(FASCIST_POLICIES_TO_WIN)),
    ):
        if any(value is not None and value not in allowed for value in values):
            raise Refused("malformed", f"The phrase names a {what} that this game does not have.")
