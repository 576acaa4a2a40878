"""Plays a record's moves through the engine, and names the round of whatever is wrong."""

from collections import Counter

from ..engine.actions import Action
from ..engine.chance import Chance, Dealt, starting_pile
from ..engine.decide import decide
from ..engine.errors import IllegalAction, MalformedAction
from ..engine.history import History
from ..engine.terms import Tiles, letters
from .record import InvalidGame


class Referee:
    def __init__(self, dealt: Dealt, shuffles: Chance) -> None:
        rules = dealt.rules
        if Counter(dealt.roles) != Counter(rules.roles):
            cards = Counter(rules.roles)
            special = [role.title() for role in cards if role not in ("liberal", "fascist")]
            raise InvalidGame(
                f"The roles must be {', '.join(special)}, {cards['fascist']} Fascist "
                f"and {cards['liberal']} Liberal."
            )
        if dealt.president not in range(rules.players):
            raise InvalidGame("Round 1: The first President is not at the table.")
        self.history = History(dealt)
        self.round = 1  # the one that errors name
        self._shuffles = shuffles
        self._check_tiles(dealt.deck, starting_pile(rules))

    def play(self, seat: int, action: Action) -> None:
        try:
            self.history.apply(decide(self.history.state, seat, action, self._shuffle))
        except IllegalAction as error:
            raise self.fault(f"{error} ({error.rule})") from None
        except MalformedAction as error:
            raise self.fault(str(error)) from None

    def fault(self, cause: str) -> InvalidGame:
        return InvalidGame(f"Round {self.round}: {cause}")

    def _shuffle(self, pile: Tiles) -> Tiles:
        deck = self._shuffles(pile)
        self._check_tiles(deck, pile)
        return deck

    def _check_tiles(self, deck: Tiles, pile: Tiles) -> None:
        if sorted(deck) != sorted(pile):
            raise self.fault(
                f"The shuffled deck must hold {pile.count('liberal')} Liberal and "
                f"{pile.count('fascist')} Fascist tiles, but the record has {letters(deck)}."
            )
