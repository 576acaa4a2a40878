"""Asks a bot what to send next."""

import secrets

from ..arena.match import game_seed
from ..bots.bot import Bot
from ..bots.supervision import Supervised
from ..engine.actions import Claim
from ..table.commands import types as commands
from .state import TableState

# A bot hears its own remarks, so one that always has something to say would never stop.
_REMARKS_PER_ROUND = 6


class Guest:
    def __init__(self, kind: type[Bot], seed: int) -> None:
        self._kind, self._seed = kind, seed
        self._bot: Supervised | None = None
        self._game = 0
        self._declined: set[str] = set()
        self._talked_over: object = None

    def next_command(self, mirror: TableState) -> commands.Command | None:
        """Claims, then the awaited decision, then talk. Raises `BotFailure`."""
        view, you, prompt = mirror.view(), mirror.state.you, mirror.state.prompt
        if view is None or view.seat is None or view.outcome or not you:
            return None
        if you.can_reclaim:
            return commands.Reclaim(secrets.token_hex(8))
        if self._bot is None or self._game != mirror.game:
            # A failure reports this seed, which gives the same stream in a table's first game.
            seed = game_seed(self._seed, mirror.game - 1)
            self._bot = Supervised(self._kind, view.seat, seed)
            self._game = mirror.game
        self._bot.hear(mirror.heard)

        # A prompt's id is the command's too, so a move is applied once however often it is sent.
        for offer in mirror.optional:
            claims = [action for action in offer.actions if isinstance(action, Claim)]
            if claims and offer.id not in self._declined:
                if claim := self._bot.claim(view, claims):
                    return commands.Act(offer.id, offer.id, claim)
                self._declined.add(offer.id)
        if prompt:
            return commands.Act(prompt.id, prompt.id, self._bot.act(view, prompt.actions))
        topic = (view.rounds, mirror.heard)
        said = sum((r.seat, r.round) == (view.seat, view.round) for r in mirror.heard)
        if not you.silenced and topic != self._talked_over and said < _REMARKS_PER_ROUND:
            self._talked_over = topic
            if phrase := self._bot.talk(view):
                return commands.Say(secrets.token_hex(8), phrase)
        return None
