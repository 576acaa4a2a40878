"""Players that see one seat's view, and the arena that pits them against each other.

See docs/bots.md.
"""

from .arena.match import run_arena
from .bot import Bot
from .supervision import BotFailure
from .talk import Phrase, Remark

__all__ = ["Bot", "BotFailure", "Phrase", "Remark", "run_arena"]
