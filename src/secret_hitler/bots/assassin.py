"""Hitler's guess: which Liberal was right more often than the others could be?"""

from collections.abc import Iterator, Sequence
from math import log

from ..engine.position import opening_position
from ..engine.rebuild import after_round
from ..engine.view import View
from ..talk.phrases import Remark
from .testimony import known_fascists

# How often Merlin is taken to do the right thing where another Liberal would not have.
_STEERS = {"quietly": 0.25, "openly": 0.85}
_HEEDED = 6  # opinions per speaker


def merlin_odds(view: View, heard: Sequence[Remark]) -> list[float]:
    """In log-odds, by seat. They mean nothing for the Fascist team."""
    odds = [0.0] * view.rules.players
    team = set(known_fascists(view))
    for seat, right, usual, steers in (*_choices(view, team), *_opinions(heard, team)):
        odds[seat] += log(1 + steers * (1 - usual) / usual if right else 1 - steers)
    return odds


def _choices(view: View, team: set[int]) -> Iterator[tuple[int, bool, float, float]]:
    """Who chose, whether rightly, how often a plain Liberal would, and how hard Merlin steers."""
    at = opening_position(view.rules)
    for row in view.rounds:
        steers = _STEERS["openly" if at.hitler_zone else "quietly"]
        if row.chancellor is not None and row.president not in team:
            nominees = at.nominees(row.president)
            usual = (sum(seat not in team for seat in nominees) + 1) / (len(nominees) + 1)
            yield row.president, row.chancellor not in team, usual, steers
        if row.power in ("execution", "special_election") and row.target is not None:
            right = (row.target in team) == (row.power == "execution")
            yield row.president, right, 0.6, _STEERS["openly"]
        cast = [(s, ja) for s, ja in enumerate(row.ballots or ()) if ja is not None]
        clean = team.isdisjoint((row.president, row.chancellor))
        rights = {s: ja == clean for s, ja in cast if s not in {*team, row.president}}
        weight = steers if row.chancellor in team else _STEERS["quietly"]
        for seat, right in rights.items():
            usual = (sum(rights.values()) - right + 0.5) / len(rights)
            yield seat, right, usual, weight
        at = after_round(at, row)


def _opinions(heard: Sequence[Remark], team: set[int]) -> Iterator[tuple[int, bool, float, float]]:
    """Only those with no reason from the record."""
    held: dict[int, dict[int, bool]] = {}
    for remark in heard:
        kind, target = remark.phrase.kind, remark.phrase.target
        if kind in ("suspect", "trust") and target is not None and not remark.phrase.evidence:
            held.setdefault(remark.seat, {}).setdefault(target, kind == "suspect")
    for seat, views in held.items():
        for target, suspects in [*views.items()][:_HEEDED]:
            yield seat, suspects == (target in team), 0.6, _STEERS["quietly"] / 2
