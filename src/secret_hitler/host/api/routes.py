"""Every request that a host answers. docs/protocol.md describes them.

A handler returns what is sent as JSON, or None for no body, and raises `Refused`.
"""

from collections.abc import Awaitable, Callable

from ...table.errors import Refused
from ..host import Host
from ..protocol.http import FileProblem, Problem
from . import chat, game_files, practice, progress, replays, reviews, study, tables
from .request import Request

ROUTES: dict[str, Callable[[Request[Host]], Awaitable[object]]] = {
    "POST /api/tables": tables.open_table,
    "POST /api/names": tables.refused_names,
    "GET /api/tables/{code}": tables.listing,
    "GET /api/tables/{code}/turn": tables.turn,
    "GET /api/tables/{code}/nudge": tables.nudging,
    "POST /api/tables/{code}/door": tables.door,
    "POST /api/tables/{code}/seats": tables.take_seat,
    "POST /api/tables/{code}/watchers": tables.watch,
    "POST /api/tables/{code}/transfers": tables.offer_transfer,
    "POST /api/tables/{code}/arrivals": tables.arrive,
    "PUT /api/tables/{code}/profile": tables.sit_as,
    "GET /api/tables/{code}/chat": chat.export,
    "DELETE /api/tables/{code}/chat": chat.erase_own,
    "POST /api/tables/{code}/practice": practice.play_on,
    "GET /api/tables/{code}/box": replays.of_the_box,
    "GET /replays/{id}.json": game_files.download,
    "GET /api/replays/{id}": replays.of_stored_game,
    "POST /api/replays/{id}/talk": replays.talk,
    "POST /api/replays": replays.of_sent_file,
    "GET /api/reports/{id}": reviews.of_stored_game,
    "POST /api/reports": reviews.of_sent_file,
    "GET /api/puzzles": study.puzzle_index,
    "GET /api/puzzles/{id}": study.puzzle,
    "GET /api/lessons/{id}": study.lesson,
    "POST /api/progress": progress.merge,
}


def problem_of(refused: Refused) -> Problem:
    if isinstance(refused, game_files.BadFile):
        return FileProblem(refused.code, str(refused), refused.fault)
    return Problem(refused.code, str(refused))
