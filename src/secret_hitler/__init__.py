"""An exact rules library for Secret Hitler. See docs/library.md."""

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
    ProposeVeto,
    Vote,
)
from .engine.errors import IllegalAction, InvalidRules, MalformedAction
from .engine.game import Game
from .engine.ledger import Round
from .engine.rules import Rules
from .engine.terms import Outcome
from .engine.view import Sighting, View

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
    "Peek",
    "ProposeVeto",
    "Round",
    "Rules",
    "Sighting",
    "View",
    "Vote",
]
