"""Applies what is recorded of a game with the real cards to a table."""

from ...engine.roles import has_won
from ..box import game as box
from . import changes as c
from .recording import Recording
from .table import Table


def begin(table: Table, began: c.BoxBegan) -> None:
    table.match, table.order = None, [*table.lineup]
    table.recording = Recording([table.members[n] for n in began.members], [box.begin(began.rules)])
    table.games += 1
    table.epoch += 1


def record(table: Table, recorded: c.Recorded) -> None:
    recording = table.recording
    assert recording
    _score(table, recording, -1)
    if recorded.answer:
        recording.states.append(box.answered(recording.game, recorded.answer))
    else:
        recording.states.pop()
    _score(table, recording, 1)


def _score(table: Table, recording: Recording, games: int) -> None:
    if result := recording.game.result:
        table.results += games
        for member, role in zip(recording.members, result.roles, strict=True):
            table.score(member.person, has_won(role, result.reason), games)
