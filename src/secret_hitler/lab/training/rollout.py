"""Plays a batch of games a round at a time, and notes what the master is to learn from each step.

Every player's chances are known, so every choice is an experiment: how far it was from the expected
one is its *surprise*, and the gains are whatever makes the surprises add up to what followed.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ...bots.master.features import Features
from ...bots.master.league import HIDDEN_PHASES, MASTER, League, Player
from ...bots.master.network import Forecast, Weights
from ...bots.master.policy import Style
from ...deduction import hidden
from ...deduction.deals import LIBERAL, ROLES, Floats, Ints
from ...deduction.filter import Filter
from ...deduction.hidden import NUMBER, SPOTS, Spot
from ...deduction.people import PEOPLE
from ...deduction.pile import DRAW, Pile
from ...deduction.public import Public
from ...deduction.record import NONE
from ...engine.rules import Rules
from ...engine.terms import HAND_SIZE, Phase
from ...sim import layout as at
from ...sim.observation import ME
from ...sim.rules import PICKS, Simulation

_RUTHLESS = Style(600, 600, sincerity=0, discretion=0)  # an exploiter's
_SILENT = 0.03  # the share of people who never claim


class Steps(NamedTuple):
    """A row for each step of each game."""

    game: Ints
    seats: Floats
    table: Floats
    roles: Ints
    kinds: Ints
    pile: Floats  # the true chance of each hand
    drawn: Ints  # or NONE outside a session
    exposure: Floats  # the Brier skill of the masters' filter, times their share of the seats
    # The surprises.
    picks: Floats
    ballots: Floats
    elected: Floats
    hidden: Floats
    pivots: Floats  # the chance that each ballot would decide, or NONE for no ballot
    spots: Floats  # 1 for those that were passed through


class _CachedLeague(League):
    """Gives the filter the chances that the players have just drawn from."""

    def __init__(self, league: League, count: int) -> None:
        super().__init__(league.networks, league.styles)
        self._row = np.zeros(count, np.intp)
        self._chances: Floats = np.empty(0)

    def cache(self, games: Ints, chances: Floats) -> None:
        self._row[games], self._chances = np.arange(len(games)), chances

    def _lookup(self, public: Public, phase: Phase | None = None) -> Floats:
        rows = self._row[public.record["game"]]
        return self._chances if len(rows) == len(self._chances) else self._chances[rows]

    picks = ballots = hidden = _lookup  # type: ignore[assignment]


class Rollout:
    def __init__(
        self,
        rules: Rules,
        league: League,
        kinds: Ints,
        random: Generator,
        exploiter: Weights | None = None,
    ) -> None:
        self._league, self._exploiter = _CachedLeague(league, len(kinds)), exploiter
        self._kinds, self._random = kinds, random
        self._silent = (random.random(kinds.shape) < _SILENT) & (kinds < len(PEOPLE.kinds.shares))
        self.games = Simulation(rules, len(kinds), random, (PEOPLE, self._league))
        self._steps: list[Steps] = []

    def play(self) -> Steps:
        """A game's steps are in order."""
        phases = self.games.secrets["phase"]
        while (phases != at.ENDED).any():
            for phase in (
                at.NOMINATION,
                at.ELECTION,
                at.DISCARD,
                at.PEEK,
                *range(1, 4),
                at.CLAIM_PARTY,
                at.CLAIM_PEEK,
            ):
                if len(games := np.flatnonzero(phases == phase)):
                    self._step(games, phase)
        return Steps(*map(np.concatenate, zip(*self._steps, strict=True)))

    @property
    def liberals_won(self) -> Floats:
        return self.games.liberals_won.astype(np.float32)

    def _step(self, games: Ints, phase: int) -> None:
        if phase == at.PEEK:
            return self.games.play(games, phase, np.zeros_like(games))
        public = self.games.public.take(games)
        seen, players = self._league.players(public, phase)
        if self._exploiter is not None:
            seen, rival = self._rival(public, seen, self._exploiter)
            players += (rival,)
        step = self._blank(public, seen, phase)
        self._steps.append(step)
        if phase <= at.EXECUTION:
            chances = [
                PEOPLE.picks(public, PICKS[phase]),
                *(p.picks(PICKS[phase]) for p in players),
            ]
            return self._pick(step, phase, self._cached(games, chances, axis=2))
        if phase == at.ELECTION:
            chances = [PEOPLE.ballots(public), *(player.ballots() for player in players)]
            return self._vote(step, self._cached(games, chances, axis=2))
        [what] = [name for name, number in HIDDEN_PHASES.items() if number == phase]
        chances = [PEOPLE.hidden(public, what), *(player.hidden(what) for player in players)]
        return self._choose_unseen(step, phase, self._cached(games, chances, axis=3))

    def _cached(self, games: Ints, chances: list[Floats], axis: int) -> Floats:
        """The masters' filter is not told of an exploiter."""
        every = np.concatenate(chances, axis=axis)
        self._league.cache(games, every[(slice(None),) * axis + (slice(MASTER + 1),)])
        return every

    def _rival(self, public: Public, seen: Features, weights: Weights) -> tuple[Features, Player]:
        """It knows which seat it is, and that the others are masters."""
        seen.seats[..., ME] = self._kinds[public.record["game"]] > MASTER
        own = public.filters[-1]
        company = own.company * (np.arange(MASTER + 1) == MASTER)[:, None]
        beliefs = Filter(own.deals, own.kinds, own.conduct, company, own.pile)
        ahead = Forecast(weights, seen, own.deals.dealt)
        return seen, Player(public, beliefs, ahead, _RUTHLESS, careful=False)

    def _blank(self, public: Public, seen: Features, phase: int) -> Steps:
        games = public.record["game"]
        secrets, (count, players) = self.games.secrets[games], seen.seats.shape[:2]
        drawing = phase == at.DISCARD
        size = secrets["draw_pile"] + HAND_SIZE * drawing
        liberals = (secrets["deck"] * (np.arange(at.MOST_TILES) < size[:, None])).sum(axis=1)
        like = np.ones((count, 1, self.games.rules.liberal_tiles + 1, 1), np.float32)
        pile = Pile.shuffled(liberals, size - liberals, like).odds(DRAW)[..., 0]
        peeked = secrets["peeked"] != NONE
        pile[peeked] = np.eye(HAND_SIZE + 1)[np.bitwise_count(secrets["peeked"][peeked])]

        liberal = secrets["roles"] == LIBERAL
        errors = (public.filters[-1].looks[:, -1, :, LIBERAL] - liberal) ** 2
        exposure = 1 - errors.mean(axis=1) / liberal.var(dtype=np.float32)
        exposure *= (self._kinds[games] >= MASTER).mean(axis=1, dtype=np.float32)

        def zeros(*shape: int) -> Floats:
            return np.zeros((count, *shape), np.float32)

        return Steps(
            *(games, *seen, secrets["roles"], self._kinds[games], pile, secrets["drawn"], exposure),
            *(zeros(players), zeros(players), zeros(), zeros(len(SPOTS), hidden.CHOICES)),
            *(zeros(players) + NONE, zeros(len(SPOTS))),
        )

    def _pick(self, step: Steps, phase: int, chances: Floats) -> None:
        rows, games = np.arange(len(step.game)), step.game
        kind = step.kinds[rows, self.games.chooser(games)]
        target, step.picks[:] = self._draw(chances[rows, :, kind, self.games.deal[games]])
        self.games.play(games, phase, target)

    def _vote(self, step: Steps, for_ja: Floats) -> None:
        games, alive = step.game, self.games.public.record["alive"][step.game]
        rows, seats = np.indices(alive.shape)
        moods = self._league.kinds.moods[np.minimum(step.kinds, MASTER)]
        mood = moods * self._random.normal(size=(len(games), 1))
        ja = alive / (
            1 + np.exp(-for_ja[rows, seats, step.kinds, self.games.deal[games, None]] - mood)
        )
        cast, needed = self._random.random(ja.shape) < ja, alive.sum(axis=1) // 2 + 1
        # For each seat, the chances of each number of Ja ballots from the others.
        others = np.zeros((*ja.shape, ja.shape[1] + 1))
        others[..., 0] = 1
        for seat, chance in enumerate(ja.T):
            chance = (chance[:, None] * (seats != seat))[..., None]
            others = others * (1 - chance) + np.roll(others, 1, axis=2) * chance
        pivots = others[rows, seats, needed[:, None] - 1]
        passes = (others[:, 0] * (np.arange(others.shape[2]) >= needed[:, None])).sum(axis=1)
        step.elected[:] = (cast.sum(axis=1) >= needed) - (passes + ja[:, 0] * pivots[:, 0])
        step.ballots[:], step.pivots[:] = cast - ja, np.where(alive, pivots, NONE)
        self.games.play(games, at.ELECTION, cast.astype(int))

    def _choose_unseen(self, step: Steps, phase: int, chances: Floats) -> None:
        """A whole session, or a report."""
        secrets, record = self.games.secrets, self.games.public.record

        def choose(rows: Ints, spot: Callable[[np.void], Spot]) -> Ints:
            games = step.game[rows]
            spots = np.array([NUMBER[spot(each)] for each in secrets[games]], int)
            seat = self.games.chooser(games)
            other = record["president"][games] + record["chancellor"][games] - seat
            other = record["target"][games] if phase == at.CLAIM_PARTY else other
            pair = len(ROLES) * step.roles[rows, seat] + step.roles[rows, other]
            choice, step.hidden[rows, spots] = self._draw(
                chances[rows, spots, :, step.kinds[rows, seat], pair]
            )
            step.spots[rows, spots] = 1
            return choice

        order = [phase]
        if phase == at.DISCARD:
            order += [at.ENACT, at.VETO, at.ENACT, at.CLAIM_DRAWN, at.CLAIM_PASSED, at.CLAIM_DRAWN]
        for now in order:
            rows = np.flatnonzero(secrets["phase"][step.game] == now)
            games = step.game[rows]
            choice = np.full(len(rows), at.ASK_VETO)
            asked = np.zeros(len(rows), bool)
            if now == at.ENACT:
                may = self.games.may_veto(games)
                asked[may] = choose(rows[may], lambda s: Spot("ask_veto", passed=s["passed"]))
            choice[~asked] = choose(rows[~asked], _SPOT_IN[now])
            if now == at.CLAIM_PEEK:
                lie = self._random.integers(1, 8, len(rows))
                choice = (secrets["peeked"][games] + choice * lie) % 8
            if now >= at.CLAIM_DRAWN:
                choice[self._silent[games, self.games.chooser(games)]] = at.SILENCE
            if len(games):
                self.games.play(games, now, choice)

    def _draw(self, chances: Floats) -> tuple[Ints, Floats]:
        """A choice for each row, and its surprise."""
        chances = chances * (chances > 1e-12)
        choice = (chances / self._random.exponential(size=chances.shape)).argmax(axis=1)
        return choice, np.eye(chances.shape[1])[choice] - chances


_SPOT_IN: dict[int, Callable[[np.void], Spot]] = {
    at.DISCARD: lambda s: Spot("discard", s["drawn"]),
    at.ENACT: lambda s: Spot("enact", passed=s["passed"]),
    at.VETO: lambda s: Spot("veto", passed=s["passed"]),
    at.CLAIM_DRAWN: lambda s: hidden.president_story(s["policy"], s["drawn"], s["passed"]),
    at.CLAIM_PASSED: lambda s: hidden.chancellor_story(
        s["policy"], s["passed"], s["president_claim"]
    ),
    at.CLAIM_PARTY: lambda _: Spot("investigation"),
    at.CLAIM_PEEK: lambda _: Spot("peek"),
}
