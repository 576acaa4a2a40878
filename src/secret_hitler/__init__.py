"""An exact rules library for Secret Hitler. See docs/library.md."""

from . import rl
from .engine import events
from .engine.actions import (
    Action,
    AnswerVeto,
    CallSpecialElection,
    Claim,
    Discard,
    Enact,
    Execute,
    Investigate,
    Nominate,
    Peek,
    Pick,
    ProposeVeto,
    Vote,
)
from .engine.errors import IllegalAction, InvalidRules, MalformedAction
from .engine.game import Game
from .engine.ledger import Round
from .engine.rules import Rules
from .engine.terms import Outcome, Party, Phase, Power, Reason, Role, Subject, Tiles
from .engine.view import Sighting, View
from .formats.record import UnreadableFile
from .formats.saving import SavedGame, load_games, save_game
from .narration.position import describe

__all__ = [
    "Action",
    "AnswerVeto",
    "CallSpecialElection",
    "Claim",
    "Discard",
    "Enact",
    "Execute",
    "Game",
    "IllegalAction",
    "InvalidRules",
    "Investigate",
    "MalformedAction",
    "Nominate",
    "Outcome",
    "Party",
    "Peek",
    "Phase",
    "Pick",
    "Power",
    "ProposeVeto",
    "Reason",
    "Role",
    "Round",
    "Rules",
    "SavedGame",
    "Sighting",
    "Subject",
    "Tiles",
    "UnreadableFile",
    "View",
    "Vote",
    "describe",
    "events",
    "load_games",
    "rl",
    "save_game",
]
