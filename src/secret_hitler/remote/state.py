"""Folds a socket's frames back into the `View` that the engine gives the seat."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from ..engine.ledger import Round
from ..engine.terms import Outcome
from ..engine.view import View
from ..protocol.socket import State
from ..table.model.lines import Message
from ..table.views.types import Prompt
from ..talk.phrases import Remark


class TableState:
    def __init__(self) -> None:
        self.state = State(None, None, None, True)
        self.heard: tuple[Remark, ...] = ()
        self._rounds: dict[int, Round] = {}

    @property
    def game(self) -> int:
        return self.state.table.game if self.state.table else 0

    @property
    def optional(self) -> tuple[Prompt, ...]:
        return self.state.optional or ()

    def fold(self, frame: State) -> None:
        if frame.full:
            self._rounds, self.heard = {}, ()
        sent = {name: part for name, part in asdict(frame).items() if part is not UNSET}
        self.state = replace(self.state, **sent)
        self._rounds |= {row.number: row for row in frame.rounds or ()}
        for line in frame.chat or ():
            if not isinstance(line, Message) or line.game != self.game:
                continue
            if line.phrase and line.round and line.seat is not None:
                self.heard += (Remark(line.seat, line.round, line.phrase),)

    def view(self) -> View | None:
        """None unless we hold a seat in a game."""
        state = self.state
        if not (state.table and state.table.rules and state.you and state.board and state.secrets):
            return None
        result = state.outcome
        return View(
            **asdict(state.board),
            **asdict(state.secrets),
            rules=state.table.rules,
            rounds=tuple(self._rounds.values()),
            outcome=Outcome(result.winner, result.reason, result.roles) if result else None,
            seat=state.you.seat,
        )
