"""Corrects the exact model for players who do not keep to its habits.

It softens the odds between deals, and gives some plain facts about a seat more or less weight than
the model does. A deal that is impossible stays so. `python -m tools.fit_tempering` learns the
numbers from simulated games.
"""

from collections.abc import Sequence

import numpy as np

from ..engine.ledger import Round
from .behaviour import BOLDNESS_SHARES
from .contradictions import accuses, in_conflict
from .inference import TINY, Beliefs
from .worlds import Floats

_UNLIKELY = 4.0  # how far in log-odds below the likeliest deal its own slope begins
FACTS = (
    *("liberal_as_president", "fascist_as_president", "conflict_as_president"),
    *("liberal_as_chancellor", "fascist_as_chancellor", "conflict_as_chancellor"),
    *("accuser", "accused", "cleared", "executed", "promoted"),
    *("backed_liberal", "backed_fascist", "backed_failure"),
)
# Log-odds for each unit of: the model's own, the same among unlikely deals, and each fact.
WEIGHTS = np.array([1.0, 0.0, *[0.0] * len(FACTS)])


def tempered(beliefs: Beliefs, rounds: Sequence[Round]) -> tuple[Floats, Floats]:
    """Each seat's probability of being on the Fascist team, and of being Hitler."""
    possible, terms = terms_of(beliefs, rounds)
    odds = np.where(possible, terms @ WEIGHTS, -np.inf)
    weights = np.exp(odds - odds.max())
    weights /= weights.sum()
    worlds, step = beliefs.worlds, len(BOLDNESS_SHARES)
    return weights @ worlds.fascist[::step], weights @ worlds.hitler[::step]


def terms_of(beliefs: Beliefs, rounds: Sequence[Round]) -> tuple[Floats, Floats]:
    """For each deal: whether it is possible, and what `WEIGHTS` weigh."""
    step = len(BOLDNESS_SHARES)
    weights = beliefs.weights.reshape(-1, step).sum(axis=1)
    odds = np.log(np.maximum(weights / weights.max(), TINY))
    team = beliefs.worlds.fascist[::step]
    facts = team @ _facts(rounds, team.shape[1])
    return np.sign(weights), np.column_stack([odds, np.minimum(odds + _UNLIKELY, 0), facts])


def _facts(rounds: Sequence[Round], players: int) -> Floats:
    counts = np.zeros((players, len(FACTS)))

    def note(seat: int | None, fact: str, amount: float = 1) -> None:
        counts[seat, FACTS.index(fact)] += amount

    for row in rounds:
        if row.policy:
            what = "conflict" if in_conflict(row) else row.policy
            note(row.president, f"{what}_as_president")
            note(row.chancellor, f"{what}_as_chancellor")
        if accuses(row):
            note(row.president, "accuser")
            note(row.target, "accused")
        elif row.target is not None and (row.power != "investigation" or row.power_claim):
            fact = {"execution": "executed", "special_election": "promoted"}
            note(row.target, fact.get(row.power or "", "cleared"))
        if row.ballots and (row.policy or not row.elected):
            others = [
                (seat, ja)
                for seat, ja in enumerate(row.ballots)
                if ja is not None and seat not in (row.president, row.chancellor)
            ]
            mean = sum(ja for _, ja in others) / len(others)
            for seat, ja in others:
                note(seat, f"backed_{row.policy or 'failure'}", ja - mean)
    return counts
