"""Many games at once, a decision at a time."""

import numpy as np
from numpy.typing import ArrayLike

from ..deduction.deals import Flags, Ints
from ..deduction.people import PEOPLE
from ..engine.rules import Rules, rules_for
from .layout import CHOICES, ELECTION, ENDED, PHASES
from .observation import Observations, observe
from .rules import Simulation


class Games:
    """`count` games under the official or the rebalanced rules. See docs/research/simulator.md."""

    def __init__(
        self,
        count: int,
        players: int | None = None,
        seed: int | None = None,
        *,
        rules: Rules | None = None,
    ) -> None:
        self.rules = rules_for(players, rules)
        self._played = Simulation(self.rules, count, np.random.default_rng(seed), (PEOPLE,))

    @property
    def phase(self) -> Ints:
        """Each game's, as an index into `PHASES`."""
        return np.array(self._played.secrets["phase"])

    @property
    def roles(self) -> Ints:
        """By game and seat: 0 for a Liberal, 1 for a Fascist and 2 for Hitler."""
        return np.array(self._played.secrets["roles"])

    @property
    def ended(self) -> Flags:
        return np.equal(self.phase, ENDED)

    @property
    def liberals_won(self) -> Flags:
        return self._played.liberals_won

    def pending(self) -> tuple[Ints, Ints]:
        """The game and the seat of each open decision. In an election, each living seat has one."""
        games, seats = np.nonzero(self._asked())
        return games, seats

    def observe(self, games: ArrayLike, seats: ArrayLike) -> Observations:
        """What each of those seats knows, in those games, which must not have ended."""
        games, seats = (np.array(numbers, np.int64, ndmin=1) for numbers in (games, seats))
        if games.shape != seats.shape or ((seats < 0) | (seats >= self.rules.players)).any():
            raise ValueError(f"Give one seat, from 0 to {self.rules.players - 1}, for each game.")
        if (games < 0).any() or self.ended[games].any():
            raise ValueError("Only a game that is going on can be observed.")
        # Another seat's choices would show its hand.
        legal = self._legal()[games] & self._asked()[games, seats, None]
        return Observations(*observe(self._played, games, seats), legal)

    def play(self, choices: ArrayLike) -> None:
        """One choice for each open decision, in the order of `pending`. All are played, or none."""
        (games, seats), phase = self.pending(), self.phase
        by_seat = np.zeros((len(phase), self.rules.players), np.int64)
        by_seat[games, seats] = choices
        chosen = by_seat[games, seats]
        legal = (chosen >= 0) & (chosen < CHOICES) & self._legal()[games, chosen % CHOICES]
        for game in games[~legal][:1]:
            raise ValueError(
                f"A choice in game {game} is not legal in its phase, {PHASES[phase[game]]}."
            )
        for each in np.unique(phase[phase != ENDED]).tolist():
            group = np.flatnonzero(phase == each)
            cast = by_seat[group]
            self._played.play(group, each, cast if each == ELECTION else cast.sum(axis=1))

    def _asked(self) -> Flags:
        phase = self.phase[:, None]
        chooser = self._played.chooser(np.arange(len(phase)))[:, None]
        one = (np.arange(self.rules.players) == chooser) & (phase != ENDED)
        asked: Flags = np.where(phase == ELECTION, self._played.public.record["alive"], one)
        return asked

    def _legal(self) -> Flags:
        phase = self.phase
        legal = np.zeros((len(phase), CHOICES), bool)
        for each in np.unique(phase[phase != ENDED]).tolist():
            legal[phase == each] = self._played.legal(np.flatnonzero(phase == each), each)
        return legal
