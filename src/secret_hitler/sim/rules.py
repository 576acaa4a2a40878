"""The rules, for many games at once. tests/sim holds them to the engine, move for move."""

import numpy as np
from numpy.random import Generator

from ..deduction.deals import HITLER, LIBERAL, Flags, Ints, deals_of
from ..deduction.hidden import NO_VETO, VETO_AGREED, VETO_ASKED, VETO_REFUSED
from ..deduction.public import Behaviour, Public
from ..deduction.record import FASCIST_TILE, LIBERAL_TILE, NONE, Record, candidates, note_round
from ..engine.rules import Rules, is_standard
from ..engine.terms import FAILURES_TO_CHAOS, HAND_SIZE, Phase
from ..engine.terms import FASCIST_POLICIES_TO_WIN as FASCIST_TRACK
from ..engine.terms import LIBERAL_POLICIES_TO_WIN as LIBERAL_TRACK
from . import layout as at

PICKS: tuple[Phase, ...] = ("nomination", "investigation", "special_election", "execution")
_STORIES = {at.CLAIM_DRAWN: 4, at.CLAIM_PASSED: 3, at.CLAIM_PARTY: 2, at.CLAIM_PEEK: 8}


class Simulation:
    """Each method that plays takes the numbers of some games that are all in one phase."""

    def __init__(
        self, rules: Rules, count: int, random: Generator, behaviours: tuple[Behaviour, ...]
    ) -> None:
        if not is_standard(rules):
            raise ValueError("Only the official and the rebalanced rules are simulated.")
        self.rules, self._random = rules, random
        self.public = Public.opening(rules, behaviours, count)
        self.secrets: Record = np.zeros(count, at.secrets_row(rules.players))
        self.deal = random.integers(len(deals_of(rules)), size=count)
        self.secrets["roles"] = deals_of(rules).roles[self.deal]
        for name in ("ending", "peeked", *at.SESSION):
            self.secrets[name] = NONE
        self._shuffle_if_short(np.arange(count))
        self._begin(np.arange(count), random.integers(rules.players, size=count))

    @property
    def liberals_won(self) -> Flags:
        return np.isin(self.secrets["ending"], (at.FIVE_LIBERAL, at.HITLER_EXECUTED))

    def chooser(self, games: Ints) -> Ints:
        """Except in an election."""
        record, phase = self.public.record, self.secrets["phase"][games]
        second = (phase == at.ENACT) | (phase == at.CLAIM_PASSED)
        seats: Ints = np.where(second, record["chancellor"][games], record["president"][games])
        return seats

    def legal(self, games: Ints, phase: int) -> Flags:
        legal, secrets = np.zeros((len(games), at.CHOICES), bool), self.secrets[games]
        if phase <= at.EXECUTION:
            legal[:, : self.rules.players] = candidates(self.public.record[games], PICKS[phase])
        elif phase in (at.DISCARD, at.ENACT):
            hand, size = (secrets["drawn"], 3) if phase == at.DISCARD else (secrets["passed"], 2)
            legal[:, FASCIST_TILE], legal[:, LIBERAL_TILE] = hand < size, hand > 0
            legal[:, at.ASK_VETO] = self.may_veto(games) & (phase == at.ENACT)
        elif phase in _STORIES:
            legal[:, : _STORIES[phase]] = legal[:, at.SILENCE] = True
        else:
            legal[:, : 1 if phase == at.PEEK else 2] = True
        return legal

    def may_veto(self, games: Ints) -> Flags:
        unlocked = self.public.record["fascist_policies"][games] >= self.rules.veto_zone
        return np.asarray(unlocked & (self.secrets["veto"][games] == NO_VETO))

    def play(self, games: Ints, phase: int, choices: Ints) -> None:
        """The choices must be legal. In an election, there is one for every seat."""
        secrets = self.secrets
        if phase <= at.EXECUTION:
            self._pick(games, phase, choices)
        elif phase == at.ELECTION:
            self._vote(games, (choices == at.JA) & self.public.record["alive"][games])
        elif phase == at.DISCARD:
            secrets["passed"][games] = secrets["drawn"][games] - choices
            secrets["phase"][games] = at.ENACT
        elif phase == at.ENACT:
            asked = choices == at.ASK_VETO
            secrets["veto"][games[asked]], secrets["phase"][games[asked]] = VETO_ASKED, at.VETO
            self._enact(games[~asked], choices[~asked])
        elif phase == at.VETO:
            secrets["veto"][games] = np.where(choices == at.JA, VETO_AGREED, VETO_REFUSED)
            secrets["phase"][games] = at.ENACT
            self._close_session(games[choices == at.JA])
        elif phase == at.PEEK:
            secrets["peeked"][games] = self._top(games) @ (4, 2, 1)
            secrets["phase"][games] = at.CLAIM_PEEK
        else:
            self._claim(games, phase, np.where(choices == at.SILENCE, NONE, choices))

    def _pick(self, games: Ints, phase: int, target: Ints) -> None:
        self.public.put(self.public.take(games).picked(PICKS[phase], target))
        role = self.secrets["roles"][games, target]
        if phase == at.NOMINATION:
            self.secrets["phase"][games] = at.ELECTION
        elif phase == at.INVESTIGATION:
            president = self.public.record["president"][games]
            self.secrets["found_out"][games, president, target] = np.where(role == LIBERAL, -1, 1)
            self.secrets["phase"][games] = at.CLAIM_PARTY
        elif phase == at.SPECIAL_ELECTION:
            self.public.record["rotation"][games] = self.public.record["president"][games]
            self._begin(games, target, special=True)
        else:
            self._next_round(self._unless(games, role == HITLER, at.HITLER_EXECUTED))

    def _vote(self, games: Ints, ja: Flags) -> None:
        secrets, record = self.secrets, self.public.record[games]
        elected = 2 * ja.sum(axis=1) > record["alive"].sum(axis=1)
        self.public.put(self.public.take(games).voted(ja, elected))
        hitler = secrets["roles"][games, record["chancellor"]] == HITLER
        hitler &= record["fascist_policies"] >= self.rules.hitler_zone
        governing = self._unless(games[elected], hitler[elected], at.HITLER_ELECTED)
        secrets["drawn"][governing] = self._top(governing).sum(axis=1)
        secrets["draw_pile"][governing] -= HAND_SIZE
        secrets["phase"][governing] = at.DISCARD
        self._fail(games[~elected])

    def _enact(self, games: Ints, policy: Ints) -> None:
        secrets, record = self.secrets, self.public.record[games]
        refused = (policy == FASCIST_TILE) & (secrets["passed"][games] > 0)
        secrets["found_out"][games, record["president"], record["chancellor"]] |= refused
        secrets["policy"][games], secrets["claims_left"][games] = policy, 2
        secrets["phase"][games] = at.CLAIM_DRAWN + self._random.integers(2, size=len(games))
        going = self._unless_won(games, policy)
        self._shuffle_if_short(going)

    def _claim(self, games: Ints, phase: int, story: Ints) -> None:
        secrets = self.secrets
        if phase in (at.CLAIM_DRAWN, at.CLAIM_PASSED):
            first = phase == at.CLAIM_DRAWN
            secrets["president_claim" if first else "chancellor_claim"][games] = story
            secrets["phase"][games] = at.CLAIM_PASSED if first else at.CLAIM_DRAWN
            secrets["claims_left"][games] -= 1
            self._close_session(games[secrets["claims_left"][games] == 0])
            return
        public = self.public.take(games)
        if phase == at.CLAIM_PEEK:
            self.public.put(public.peeked(story))
        else:
            seer, shown = public.record["president"], public.record["target"]
            self.public.put(public.reported("investigation", seer, shown, story))
        self._next_round(games)

    def _close_session(self, games: Ints) -> None:
        if not len(games):
            return
        secrets, over = self.secrets, self.secrets[games]
        told = (over[name] for name in ("veto", "policy", "president_claim", "chancellor_claim"))
        self.public.put(self.public.take(games).legislated(*told))
        for name in ("peeked", *at.SESSION):
            secrets[name][games] = NONE
        secrets["veto"][games] = NO_VETO
        vetoed, fascist = over["policy"] == NONE, over["policy"] == FASCIST_TILE
        phases = [at.PHASES.index(power) if power else NONE for power in (None, *self.rules.powers)]
        power = np.array(phases)[self.public.record["fascist_policies"][games] * fascist]
        secrets["phase"][games] = power
        self._next_round(games[~vetoed & (power == NONE)])
        self._shuffle_if_short(games[vetoed])
        self._fail(games[vetoed])

    def _fail(self, games: Ints) -> None:
        chaos = self.public.record["tracker"][games] == FAILURES_TO_CHAOS
        self._next_round(games[~chaos])
        if len(games := games[chaos]):
            tile = self._top(games)[:, 0]
            self.secrets["draw_pile"][games] -= 1
            self.secrets["peeked"][games] = NONE
            going = self._unless_won(games, tile)
            self.public.put(self.public.take(games).flipped(tile))
            self._shuffle_if_short(going)
            self._next_round(going)

    def _unless_won(self, games: Ints, policy: Ints) -> Ints:
        """Those that go on once that policy is on its track."""
        record = self.public.record[games]
        liberal = record["liberal_policies"] + (policy == LIBERAL_TILE) == LIBERAL_TRACK
        fascist = record["fascist_policies"] + (policy == FASCIST_TILE) == FASCIST_TRACK
        going = self._unless(games, liberal, at.FIVE_LIBERAL)
        return self._unless(going, fascist[~liberal], at.SIX_FASCIST)

    def _unless(self, games: Ints, over: Flags, ending: int) -> Ints:
        self.secrets["phase"][games[over]], self.secrets["ending"][games[over]] = at.ENDED, ending
        return games[~over]

    def _top(self, games: Ints) -> Ints:
        places = self.secrets["draw_pile"][games, None] - 1 - np.arange(HAND_SIZE)
        return np.asarray(self.secrets["deck"][games[:, None], places], np.int64)

    def _shuffle_if_short(self, games: Ints) -> None:
        if not len(games := games[self.secrets["draw_pile"][games] < HAND_SIZE]):
            return
        record, policy = self.public.record[games], self.secrets["policy"][games]
        liberals = self.rules.liberal_tiles - record["liberal_policies"] - (policy == LIBERAL_TILE)
        fascists = self.rules.fascist_tiles - record["fascist_policies"] - (policy == FASCIST_TILE)
        size = self.secrets["draw_pile"][games] = liberals + fascists
        luck = self._random.random((len(games), at.MOST_TILES))
        order = (luck + (np.arange(at.MOST_TILES) >= size[:, None])).argsort(axis=1)
        self.secrets["deck"][games] = order < liberals[:, None]

    def _next_round(self, games: Ints) -> None:
        if len(games):
            record = self.public.record[games]
            self._begin(games, turns_away(record, record["rotation"]).argmin(axis=1))

    def _begin(self, games: Ints, president: Ints, special: bool = False) -> None:
        record = self.public.record[games]
        note_round(record, president, np.full(len(games), special))
        self.public.record[games], self.secrets["phase"][games] = record, at.NOMINATION


def turns_away(record: Record, after: Ints) -> Ints:
    """By game and seat: how many living seats come between that seat and it. Many, if dead."""
    alive, players = record["alive"], record["alive"].shape[1]
    distance = np.where(alive, (np.arange(players) - after[:, None] - 1) % players, players)
    turns: Ints = np.where(alive, (distance[:, None] < distance[:, :, None]).sum(axis=2), players)
    return turns
