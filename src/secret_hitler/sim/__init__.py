"""Thousands of games at once, as arrays. See docs/research/simulator.md."""

from .games import Games
from .layout import PHASES
from .observation import Observations

__all__ = ["PHASES", "Games", "Observations"]
