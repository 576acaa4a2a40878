"""The bodies of the clubs' requests, besides `club/commands.py` and `club/views.py`."""

from typing import Annotated

from msgspec import Meta, Struct

from ...club.views import GameView
from ...host.protocol.http import Export
from ...table.model.table import Stage


class FoundClub(Struct):
    """POST /api/clubs"""

    name: str
    organiser: str  # the founder's name in it
    device: Annotated[str, Meta(max_length=128)] | None = None


class ClubCard(Struct):
    """GET /api/clubs, and /api/profile/clubs"""

    link: str
    name: str
    tonight: int = 0  # how many are there, which only members are told


class ClaimSeat(Struct):
    """POST /api/clubs/{link}/seat"""

    code: str
    anyway: bool = False  # although another device has it


class TableProgress(Struct):
    """GET /api/clubs/{link}/tables"""

    code: str
    stage: Stage
    liberal_policies: int
    fascist_policies: int


class OwnClub(Struct):
    name: str
    member: int
    member_name: str
    games: list[GameView]


class ExportWithClubs(Export):
    """GET /api/profile/export"""

    clubs: tuple[OwnClub, ...] = ()
