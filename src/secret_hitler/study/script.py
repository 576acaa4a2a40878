"""Plays a fixed deal through the engine, and stops to ask the learner, who sits in seat 0."""

from collections import Counter
from collections.abc import Iterable

from ..engine import actions as a
from ..engine.chance import Dealt, starting_pile
from ..engine.game import resume
from ..engine.history import History
from ..engine.rules import Rules
from ..engine.terms import PARTIES, Role, Tiles, from_letters
from ..talk.characters import CHARACTERS
from .model import LessonStep, Question
from .situations import situation

YOU, BRUNO, GRETA, HUGO, IRMA = range(5)
_NAMES = [character.name for character in CHARACTERS]
_PORTRAITS = [_NAMES.index(name) for name in ("Jakob", "Bruno", "Greta", "Hugo", "Irma")]
_ROLES: dict[str, Role] = {"L": "liberal", "F": "fascist", "H": "hitler"}


class Script:
    """Roles and tiles are spelled in letters. A `key` makes a move a question first."""

    def __init__(
        self, roles: str, president: int, deck: str = "", fascist_policies: int = 0
    ) -> None:
        rules = Rules.official(len(roles)).but(fascist_start=fascist_policies)
        top = from_letters(deck.replace(" ", ""))
        pile = (*top, *(Counter(starting_pile(rules)) - Counter(top)).elements())
        dealt = Dealt(rules, tuple(_ROLES[role] for role in roles), pile, president)
        self._game = resume(History(dealt), _one_liberal_tile_on_top)
        self.steps: list[LessonStep] = []

    def ask(self, key: str, question: Question) -> None:
        self.steps.append(LessonStep(key, situation(self._game.view(YOU), _PORTRAITS), question))

    def tell(self, key: str) -> None:
        self.ask(key, Question("number", (), ((),)))

    def ask_who(self, key: str, *answers: tuple[int, ...]) -> None:
        self.ask(key, Question("seat", (BRUNO, GRETA, HUGO, IRMA), answers))

    def nominate(self, seat: int, key: str = "") -> None:
        if key:
            actions = self._game.legal_actions(YOU)
            targets = tuple(one.target for one in actions if isinstance(one, a.Nominate))
            self.ask(key, Question("seat", targets, ((seat,),)))
        self._act(a.Nominate(seat))

    def vote(self, key: str = "", nein: Iterable[int] = ()) -> None:
        if key:
            self.ask(key, Question("ballot", (1, 0), ((int(YOU not in nein),),)))
        for seat in self._game.pending:
            self._game.play(seat, a.Vote(seat not in nein))

    def play(self, letter: str, key: str = "") -> None:
        """Discards or enacts that tile."""
        view, [party] = self._game.view(self._game.pending[0]), from_letters(letter)
        if key:
            hand = tuple(PARTIES.index(tile) for tile in view.hand or ())
            self.ask(key, Question("tile", hand, ((PARTIES.index(party),),)))
        self._act(a.Discard(party) if view.phase == "discard" else a.Enact(party))

    def claim(self, seat: int, story: str, key: str = "") -> None:
        if key:
            self.ask(key, Question("story", tuple(range(len(story) + 1)), ((story.count("L"),),)))
        offered = self._game.optional_actions(seat)
        told = [
            one for one in offered if isinstance(one, a.Claim) and one.saw == from_letters(story)
        ]
        self._game.play(seat, told[-1])

    def execute(self, seat: int, key: str) -> None:
        self.ask_who(key, (seat,))
        self._act(a.Execute(seat))

    def govern(self, chancellor: int, discard: str, enact: str, drew: str, got: str) -> None:
        president = self._game.pending[0]
        self.nominate(chancellor)
        self.vote()
        self.play(discard)
        self.play(enact)
        self.claim(president, drew)
        self.claim(chancellor, got)

    def _act(self, action: a.Action) -> None:
        self._game.play(self._game.pending[0], action)


def _one_liberal_tile_on_top(pile: Tiles) -> Tiles:
    *rest, liberal = sorted(pile)
    return (liberal, *rest)
