"""A program's chat line such as FFL or RRB, which makes the claim that it spells."""

from ...engine.actions import Claim
from ...engine.terms import Party, Tiles
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.table import Table
from . import play

# Players say both: Fascist and Liberal, red and blue. Nobody mixes them.
_ALPHABETS: tuple[dict[str, Party], ...] = (
    {"F": "fascist", "L": "liberal"},
    {"R": "fascist", "B": "liberal"},
)
_EVERYDAY_WORDS = ("ff", "Ff", "bb", "Bb", "br", "Br")


def _spelled(text: str) -> Tiles | None:
    letters = text.upper()
    if letters == "BRB" or text in _EVERYDAY_WORDS:
        return None
    alphabet = next((each for each in _ALPHABETS if {*letters} <= each.keys()), None)
    return tuple(alphabet[letter] for letter in letters) if alphabet else None


def claim(table: Table, member: Member, text: str, context: Context) -> list[c.Change]:
    match = table.running
    seat = match.seat_of(member) if match else None
    saw = _spelled(text)
    if not match or seat is None or match.seats[seat].stand_in or not saw:
        return []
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
