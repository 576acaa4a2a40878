"""What a Liberal can prove, given that Liberals never lie or waste a Liberal tile."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..deduction.contradictions import accusation, in_conflict
from ..engine.ledger import Round
from ..engine.rules import Rules
from ..engine.terms import PARTIES
from ..engine.view import View
from .model import Clue

Team = tuple[int, ...]


class Proof(NamedTuple):
    clues: tuple[Clue, ...]
    teams: tuple[Team, ...]  # none if the number of Fascists plays no part


def clues_in(view: View) -> list[Clue]:
    found = []
    for row in view.rounds:
        if in_conflict(row) and row.chancellor is not None:
            pair = (row.president, row.chancellor)
            others = tuple(seat for seat in pair if seat != view.seat)
            found.append(Clue("conflict" if others == pair else "lied_to_me", row.number, others))
        if row.power == "investigation" and row.power_claim and row.target is not None:
            found += _report(view, row, row.target)
    for clue in overdrawn(view.rules, view.rounds):
        suspects = tuple(seat for seat in clue.seats if seat != view.seat)
        found.append(Clue("deck", clue.round, suspects, clue.party, clue.count, clue.held))
    return sorted(found, key=lambda clue: clue.round)


def overdrawn(rules: Rules, rounds: Sequence[Round]) -> Iterator[Clue]:
    """For each pile of which Presidents claim more tiles of a party than it had."""
    unplayed = Counter(
        liberal=rules.liberal_tiles - rules.liberal_start,
        fascist=rules.fascist_tiles - rules.fascist_start,
    )
    pile, first = unplayed.copy(), 1
    claimed: Counter[str] = Counter()
    presidents: set[int] = set()
    for row in rounds:
        if row.president_claim:
            claimed.update(row.president_claim)
            presidents.add(row.president)
        claimed.update([row.chaos] if row.chaos else [])
        unplayed.subtract(tile for tile in (row.policy, row.chaos) if tile)
        if row.shuffle or row is rounds[-1]:
            for party in (party for party in PARTIES if claimed[party] > pile[party]):
                yield Clue(
                    "deck", first, tuple(sorted(presidents)), party, claimed[party], pile[party]
                )
            pile, first, claimed, presidents = unplayed.copy(), row.number + 1, Counter(), set()


def teams_fitting(view: View, clues: Sequence[Clue], counted: bool = True) -> list[Team]:
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    sizes = [view.rules.fascists + 1] if counted else range(len(others) + 1)
    teams = (team for size in sizes for team in combinations(others, size))
    return [team for team in teams if all(_fits(team, clue) for clue in clues)]


def prove(view: View, clues: Sequence[Clue], claim: Callable[[Team], bool]) -> Proof:
    """The fewest clues that prove what all of them do."""
    for size in range(1, len(clues) + 1):
        for counted in (False, True):
            for few in combinations(clues, size):
                if all(map(claim, teams := teams_fitting(view, few, counted))):
                    return Proof(few, tuple(teams) if counted else ())
    raise ValueError("The clues do not prove that.")


def _report(view: View, row: Round, target: int) -> Iterator[Clue]:
    if row.president == view.seat:
        yield Clue("saw_fascist" if accusation(row) else "saw_liberal", row.number, (target,))
    elif target != view.seat:
        yield Clue(
            "accusation" if accusation(row) else "cleared", row.number, (row.president, target)
        )
    elif accusation(row):
        yield Clue("lied_to_me", row.number, (row.president,))


def _fits(team: Team, clue: Clue) -> bool:
    if clue.kind == "saw_liberal":
        return clue.seats[0] not in team
    if clue.kind == "cleared":
        return clue.seats[0] in team or clue.seats[1] not in team
    return any(seat in team for seat in clue.seats)
