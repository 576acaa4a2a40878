"""Players that see one seat's view, and the arena that pits them against each other.

See docs/writing-bots.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ..talk.evidence import Evidence
from ..talk.phrases import ChatLine, Phrase, Remark
from .baselines import RandomBot, SelfishBot
from .bot import Bot
from .casual import CasualBot
from .expert import ExpertBot
from .failure import BotFailure
from .master.evaluator import win_chances
from .master.player import MasterBot
from .roster import UnknownBot

if TYPE_CHECKING:
    from ..arena.match import run_arena
    from ..arena.results import Result, Score

__all__ = [
    "Bot",
    "BotFailure",
    "CasualBot",
    "ChatLine",
    "Evidence",
    "ExpertBot",
    "MasterBot",
    "Phrase",
    "RandomBot",
    "Remark",
    "Result",
    "Score",
    "SelfishBot",
    "UnknownBot",
    "run_arena",
    "win_chances",
]

_ARENA = {"run_arena": "match", "Result": "results", "Score": "results"}


def __getattr__(name: str) -> object:
    # The arena imports the bots, so they cannot import it as they load.
    if name not in _ARENA:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"..arena.{_ARENA[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
