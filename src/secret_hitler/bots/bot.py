"""The one interface that a bot implements, for the arena and for live tables alike."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from ..engine.actions import Action, Claim
from ..engine.view import View
from ..talk.phrases import ChatLine, Phrase, Remark

_T = TypeVar("_T")


class _Supplied(Generic[_T]):
    """Filled by `supply`, unless a bot has its own attribute of that name, as release 1's may."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, bot: "Bot | None", owner: type) -> Sequence[_T]:
        supplied: Sequence[_T] = getattr(bot, "_Bot__supplied", {}).get(self._name, ())
        return supplied


def supply(bot: "Bot", chat: Sequence[ChatLine], names: Sequence[str]) -> None:
    vars(bot)["_Bot__supplied"] = {"chat": chat, "names": names}


class Bot(ABC):
    """Plays one seat of one game. Only `act` is required.

    A bot can be made at any point of a game, since a view holds the seat's whole history and
    `heard` holds all the talk.
    """

    # The talk as text, and the name by which it knows each seat.
    chat = _Supplied[ChatLine]()
    names = _Supplied[str]()

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        # Every remark so far, this bot's own included; whoever runs the bot keeps it current.
        self.heard: Sequence[Remark] = ()

    @abstractmethod
    def act(self, view: View, actions: Sequence[Action]) -> Action:
        """Picks one of the legal actions."""

    def claim(self, view: View, claims: Sequence[Claim]) -> Claim | None:
        """Picks one of the stories about one thing that this seat saw, or says nothing."""
        return None

    def talk(self, view: View) -> Phrase | str | None:
        """A chance to speak, given whenever the public record or the talk has moved on."""
        return None
