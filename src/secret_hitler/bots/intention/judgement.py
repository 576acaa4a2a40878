"""All that a level of bot has to supply, apart from its tiles and its claims."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from ...deduction.beliefs import Suspicion
from ...deduction.speech import Hearsay
from ...engine.ledger import Round
from ...engine.rules import Rules
from ...engine.terms import Phase
from ...engine.view import View
from .moments import until, view_after

SURE = 1000.0  # log-odds that no advice, word or luck outweighs


class Judgement(Protocol):
    """Each method is a pure function, and every logit is in log-odds: luck of unit scale is added.

    `ballot` and `picks` are asked about a view from `as_told`, for what the bot says that it means
    to do, and about its true view, for its move. What they then differ by is what its secrets add.
    A view from `as_told` may be of an earlier moment, and its sightings may be impossible.
    """

    heed: float  # the log-odds that a wholly trusted player's advice adds
    # How often it has a last-minute doubt about a given word. That is cover for the level's
    # Fascists, so it is lower where they seldom break theirs.
    second_thoughts: float
    looks_ahead: bool  # whether it minds who will be President next

    def suspicions(self, told: View, said: Hearsay) -> Suspicion:
        """In any phase, of a view from `as_told`."""

    def ballot(self, view: View, said: Hearsay) -> float:
        """For Ja. In a view from `as_told`, the Chancellor may be one who is only supposed."""

    def picks(self, view: View, said: Hearsay) -> Sequence[float]:
        """By seat, for the nomination, investigation, special election or execution now open.

        In a view from `as_told`, somebody else may be President. Barred seats are ignored.
        """


class CachedJudgement:
    """One bot's judgement with its latest answers, since talk asks about one view many times."""

    def __init__(self, judgement: Judgement) -> None:
        self.heed, self.looks_ahead = judgement.heed, judgement.looks_ahead
        self.second_thoughts = judgement.second_thoughts
        # As they stood at its own moves, since a late claim is written into an earlier round.
        self.ledgers: dict[tuple[int, Phase], tuple[Round, ...]] = {}
        self.suspicions = suspicions = lru_cache(maxsize=8)(judgement.suspicions)
        self.ballot = lru_cache(maxsize=8)(judgement.ballot)
        self.picks = lru_cache(maxsize=2)(judgement.picks)

        @lru_cache(maxsize=48)  # enough for a long game
        def after(rules: Rules, seat: int | None, rounds: tuple[Round, ...]) -> Sequence[float]:
            return judgement.suspicions(view_after(rules, seat, rounds), Hearsay()).fascist

        @lru_cache(maxsize=2)
        def course(told: View) -> list[Sequence[float]]:
            """Its suspicions by the record alone, as each round began, and now."""
            starts = (until(told.rounds, row.number, "nomination") for row in told.rounds)
            earlier = [after(told.rules, told.seat, rounds) for rounds in starts]
            return [*earlier, suspicions(told, Hearsay()).fascist]

        self.course = course
