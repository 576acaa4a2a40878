"""The strongest built-in bot. It deduces, looks ahead, and minds how the table sees it."""

from .player import ExpertBot

__all__ = ["ExpertBot"]
