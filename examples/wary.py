"""A small bot. Try it with: secret-hitler arena --liberals examples.wary:Wary --fascists selfish"""

from collections.abc import Sequence

from secret_hitler import Action, Discard, Enact, Nominate, View, Vote
from secret_hitler.bots import Bot


class Wary(Bot):
    """Plays its party's tiles, and shuns whoever has enacted the other party's."""

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        liberal = view.role == "liberal"
        bad = [r for r in view.rounds if r.policy == ("fascist" if liberal else "liberal")]
        shunned = {seat for r in bad for seat in (r.president, r.chancellor)} - {view.seat}
        if view.phase == "election":
            return Vote(view.tracker == 2 or not shunned & {view.president, view.chancellor})
        wishes: list[Action] = [Nominate(seat) for seat in view.alive if seat not in shunned]
        wishes.append(Discard("fascist" if liberal else "liberal"))
        wishes.append(Enact("liberal" if liberal else "fascist"))
        return self.rng.choice([wish for wish in wishes if wish in actions] or actions)
