"""Reads the server's frames, ignoring whatever a later release has added to them."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from ...engine.actions import Action
from ...engine.ledger import Round
from ...engine.rules import Rules
from ...engine.terms import Outcome
from ...engine.view import Board
from ...table.model.changes import CommandId
from ...table.model.lines import Message, Reread
from ...table.views.types import Secrets


class _Frame(Struct, tag_field="type"):
    pass


class Prompt(Struct):
    id: str
    actions: list[Any]

    def known_actions(self) -> tuple[Action, ...]:
        return tuple(_known(self.actions, Action))


class SeatInfo(Struct):
    name: str = ""
    bot: Any = None


class TableInfo(Struct):
    game: int
    rules: Any  # read only in a game, as a lobby may pass through rules that we do not know
    seats: tuple[SeatInfo, ...] = ()

    def known_rules(self) -> Rules:
        return msgspec.convert(self.rules, Rules)


class You(Struct):
    seat: int | None
    silenced: str | None
    can_reclaim: bool


class Scene(Struct):
    seconds: float


class State(_Frame, tag="state"):
    """Only what a bot plays by."""

    prompt: Prompt | None = None
    outcome: Outcome | None = None
    full: bool = True
    table: TableInfo | UnsetType = UNSET
    you: You | UnsetType = UNSET
    board: Board | UnsetType | None = UNSET
    secrets: Secrets | UnsetType | None = UNSET
    optional: list[Prompt] | UnsetType = UNSET
    rounds: list[Round] | UnsetType = UNSET
    chat: list[Any] | UnsetType = UNSET
    scenes: tuple[Scene, ...] = ()

    def lines(self) -> list[Message | Reread]:
        return _known(self.chat or [], Message | Reread)


class Ack(_Frame, tag="ack"):
    id: CommandId


class Error(_Frame, tag="error"):
    id: CommandId | None
    code: str
    message: str


class Goodbye(_Frame, tag="goodbye"):
    reason: str


Frame = State | Ack | Error | Goodbye


class _Tag(Struct):
    type: str


_TAGS = {kind.__struct_config__.tag for kind in (State, Ack, Error, Goodbye)}
_frame = msgspec.json.Decoder[Frame](Frame)


def read(data: bytes) -> Frame | None:
    """Raises `msgspec.DecodeError` for a game that cannot be followed."""
    return _frame.decode(data) if msgspec.json.decode(data, type=_Tag).type in _TAGS else None


def _known(items: list[Any], kind: Any) -> list[Any]:
    known = []
    for item in items:
        with suppress(msgspec.ValidationError):
            known.append(msgspec.convert(item, kind))
    return known
