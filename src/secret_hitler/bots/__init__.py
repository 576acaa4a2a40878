"""Players that see one seat's view, and the arena that pits them against each other.

See docs/writing-bots.md.
"""

from ..talk.evidence import Evidence
from ..talk.phrases import ChatLine, Phrase, Remark
from .arena.match import run_arena
from .arena.results import Result, Score
from .baselines import RandomBot, SelfishBot
from .bot import Bot
from .casual import CasualBot
from .expert.player import ExpertBot
from .failure import BotFailure
from .master.evaluator import win_chances
from .master.player import MasterBot
from .roster import UnknownBot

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
