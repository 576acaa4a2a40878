"""Players that see one seat's view, and the arena that pits them against each other.

See docs/bots.md.
"""

from ..deduction.findings import Evidence
from .arena.match import run_arena
from .arena.results import Result, Score
from .baselines import RandomBot, SelfishBot
from .bot import Bot
from .casual import CasualBot
from .expert import ExpertBot
from .roster import UnknownBot
from .supervision import BotFailure
from .talk import Phrase, Remark

__all__ = [
    "Bot",
    "BotFailure",
    "CasualBot",
    "Evidence",
    "ExpertBot",
    "Phrase",
    "RandomBot",
    "Remark",
    "Result",
    "Score",
    "SelfishBot",
    "UnknownBot",
    "run_arena",
]
