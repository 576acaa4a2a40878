"""One simulated game, with the engine playing the same moves beside it."""

from secret_hitler import Claim, Game
from secret_hitler.engine.events import Dealt
from secret_hitler.engine.game import resume
from secret_hitler.engine.history import History
from secret_hitler.engine.terms import PARTIES
from secret_hitler.sim import PHASES, Games
from secret_hitler.sim.games import innards

ROLES = ("liberal", "fascist", "hitler")


class Mirror:
    def __init__(self, rules, seed):
        self.games = Games(1, seed=seed, rules=rules)
        self.row = innards(self.games)[0][0]
        roles = tuple(ROLES[role] for role in self.games.roles[0])
        dealt = Dealt(rules, roles, self.deck(), int(self.row["president"]))
        self.history = History(dealt)
        self.game: Game = resume(self.history, self._shuffle)

    def deck(self):
        return tuple(PARTIES[tile] for tile in self.row["deck"][: self.row["draw_pile"]][::-1])

    def _shuffle(self, pile):
        """As the simulator just did. Chaos may have taken the top tile since."""
        deck = self.deck()
        if len(deck) < len(pile):
            deck = (PARTIES[self.row["deck"][len(deck)]], *deck)
        assert sorted(deck) == sorted(pile)
        return deck

    @property
    def phase(self):
        return PHASES[self.row["phase"]]

    def offered(self, seat):
        if not self.phase.startswith("claim_"):
            return self.game.legal_actions(seat)
        about = (self.row["round"], self.phase.removeprefix("claim_"))
        claims = [a for a in self.game.optional_actions(seat) if isinstance(a, Claim)]
        return [claim for claim in claims if (claim.round, claim.about) == about]
