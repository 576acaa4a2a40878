"""The facade of the rules library."""

from operator import index
from random import Random

from .actions import Action
from .chance import Chance, Shuffler, deal
from .decide import decide
from .errors import MalformedAction
from .events import Event
from .history import History
from .offers import legal_actions, optional_actions
from .refusal import check_seat
from .rules import Rules, rules_for
from .terms import Outcome
from .view import View


class Game:
    """One game of Secret Hitler. Seats count from 0.

    Give `players` for the official rules, or `rules` for any others. The same `seed` and the
    same actions always give the same game.
    """

    __slots__ = ("_chance", "_history")

    def __init__(
        self, players: int | None = None, seed: int | None = None, *, rules: Rules | None = None
    ) -> None:
        random = Random(seed)
        self._history = History(deal(rules_for(players, rules), random))
        self._chance: Chance = Shuffler(random)

    @property
    def rules(self) -> Rules:
        return self._history.state.rules

    @property
    def pending(self) -> tuple[int, ...]:
        """Every seat that play is waiting for."""
        return self._history.state.pending

    @property
    def outcome(self) -> Outcome | None:
        return self._history.state.outcome

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """The seat's choices if play waits for it; otherwise none."""
        actions = legal_actions(self._history.state, seat)
        if not actions:
            check_seat(self._history.state, seat)
        return actions

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """The claims and the changed ballot that the seat may play. Nobody waits for these."""
        check_seat(self._history.state, seat)
        return optional_actions(self._history.state, seat)

    def play(self, seat: int, action: Action) -> None:
        """Plays an action, or raises `IllegalAction` or `MalformedAction` and changes nothing."""
        try:
            seat = index(seat)
        except TypeError:
            raise MalformedAction(f"A seat is a whole number, not {seat!r}.") from None
        history = self._history
        history.apply(decide(history.state, seat, action, self._chance))

    def view(self, seat: int | None) -> View:
        """All that a seat knows; for None, all that a spectator knows."""
        if seat is not None:
            check_seat(self._history.state, seat)
        return self._history.view(seat)

    def events(self, seat: int | None) -> list[Event]:
        """Everything that has happened, as this seat or a spectator saw it."""
        if seat is not None:
            check_seat(self._history.state, seat)
        return self._history.events(seat)


def history_of(game: Game) -> History:
    """The whole truth behind a game, for the parts of this package that record one."""
    return game._history


def resume(history: History, chance: Chance) -> Game:
    """A game that carries on from a history."""
    game = Game.__new__(Game)
    game._history, game._chance = history, chance
    return game
