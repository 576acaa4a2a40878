"""Reads the games of a file, in either format."""

from os import PathLike
from typing import Any

import msgspec

from ..engine.errors import InvalidRules
from . import gamefile
from .documents import MAX_BYTES, Damage, documents
from .record import InvalidGame, Record, UnreadableFile, label
from .secrethitler_io import summary

__all__ = ["Record", "UnreadableFile", "read_file", "read_game", "read_games"]

_MAX_ERROR = 300


def read_games(data: bytes) -> list[Record]:
    """A record for each game, valid or not. Raises `UnreadableFile` if there is none."""
    return [_record(document, number) for number, document in enumerate(documents(data), 1)]


def read_game(data: bytes, index: int) -> Record:
    """One game of a file, counted from 0, without playing through the others."""
    found = list(documents(data))
    if index not in range(len(found)):
        raise UnreadableFile(f"The file holds {len(found)} games; there is no index {index}.")
    return _record(found[index], index + 1)


def read_file(path: str | PathLike[str]) -> list[Record]:
    with open(path, "rb") as file:
        return read_games(file.read(MAX_BYTES + 1))


def _record(document: object, number: int) -> Record:
    id = _id(document) or f"game-{number}"
    try:
        return _read(document, id)
    except (InvalidGame, InvalidRules) as error:
        cause = str(error)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = f"The game is malformed: {error}"
    # A cause may quote the file.
    return Record(id, (), None, cause[:_MAX_ERROR].encode(errors="replace").decode())


def _read(document: object, id: str) -> Record:
    if isinstance(document, Damage):
        raise InvalidGame(document.cause)
    if isinstance(document, dict):
        if document.get("format") == gamefile.FORMAT:
            return Record(id, *gamefile.read_game_file(document), None)
        if "logs" in document or "players" in document:
            return Record(id, *summary.read_summary(document), None, imported=True)
    raise InvalidGame("This is neither a game file nor a secrethitler.io summary.")


def _id(document: object) -> str | None:
    if not isinstance(document, dict):
        return None
    id: Any = document.get("_id", document.get("id"))
    if isinstance(id, dict):  # as MongoDB exports it
        id = id.get("$oid")
    return label(str(id)) if isinstance(id, str | int) else None
