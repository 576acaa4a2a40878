"""What follows from one view: deck odds, conflicting claims and role probabilities.

See docs/research/deduction.md.
"""

from .beliefs import Suspicion, suspicion
from .contradictions import conflicts
from .deck import deck_odds
from .findings import Conflict, DeckOdds, PileOdds

__all__ = ["Conflict", "DeckOdds", "PileOdds", "Suspicion", "conflicts", "deck_odds", "suspicion"]
