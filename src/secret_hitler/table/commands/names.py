"""Names for those who type none, and names that can be told apart."""

import re
import unicodedata
from itertools import count
from random import Random

from ..model.member import Member
from ..model.table import Table
from .unicode import IGNORABLE

# Stars and moons, which go by the same names in every language of ours.
ALIASES = (
    "Adhara", "Alcor", "Algol", "Altair", "Antares", "Ariel", "Atlas", "Bellatrix",
    "Capella", "Castor", "Deneb", "Diphda", "Elara", "Electra", "Enif", "Gienah",
    "Hadar", "Izar", "Kochab", "Larissa", "Markab", "Menkar", "Mimas", "Mirfak",
    "Naos", "Nunki", "Oberon", "Orion", "Phobos", "Polaris", "Pollux", "Regulus",
    "Rigel", "Sabik", "Sargas", "Shaula", "Spica", "Talitha", "Thuban", "Triton",
    "Umbriel", "Vega", "Wezen", "Yildun", "Zaurak", "Zosma", "Kuma", "Lesath",
    "Jabbah", "Furud",
)  # fmt: skip

_BLANK = re.compile(rf"[{IGNORABLE}\s\u2800]")
# Cyrillic and Greek letters that are drawn as Latin ones.
_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo"
)


def distinct(name: str, table: Table, besides: Member | None = None) -> str:
    """A name is no identity, so a second Ana is welcome, as "Ana (2)"."""
    taken = {as_read(member.name) for member in table.active_members if member is not besides}
    variants = (name if n == 1 else f"{name} ({n})" for n in count(1))
    return next(variant for variant in variants if as_read(variant) not in taken)


def draw_aliases(table: Table, players: int, random: Random) -> tuple[str, ...]:
    """None from the last few games, and none that is a player's real name."""
    taken = {*map(as_read, (*table.aliases_used, *(member.name for member in table.lineup)))}
    return tuple(random.sample([a for a in ALIASES if as_read(a) not in taken], players))


def as_read(name: str) -> str:
    return _BLANK.sub("", unicodedata.normalize("NFKC", name)).translate(_LOOKALIKES).casefold()
