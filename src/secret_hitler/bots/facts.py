"""The reasons that can be given for and against a seat, and whether the ledger bears one out."""

from collections.abc import Iterator, Sequence

from ..deduction.contradictions import accusation, disproved, in_conflict
from ..deduction.evidence import evidence_against, evidence_for
from ..engine.ledger import Round, governed, hand_claim, party_seen
from ..engine.terms import (
    FAILURES_TO_CHAOS,
    FASCIST_POLICIES_TO_WIN,
    LIBERAL_POLICIES_TO_WIN,
    Party,
    tiles,
)
from ..engine.view import View
from ..talk.evidence import Evidence, EvidenceKind

_NO_LIBERAL = (tiles(liberal=0, fascist=3), tiles(liberal=0, fascist=2))
_ONE_OF_EACH = tiles(liberal=1, fascist=1)
_ONE_LIBERAL = tiles(liberal=1, fascist=2)
_WEAKEST: tuple[EvidenceKind, ...] = ("could_be_hitler", "untested", "elimination")


def facts_against(view: View, seat: int, fascist: Sequence[float]) -> list[Evidence]:
    """The most telling first."""
    found = [*evidence_against(view, seat, fascist), *_hints(view, seat)]
    return sorted(found, key=lambda fact: fact.kind in _WEAKEST)


def facts_for(view: View, seat: int, fascist: Sequence[float]) -> list[Evidence]:
    found = [*evidence_for(view, seat, fascist), *_good_turns(view, seat)]
    return sorted(found, key=lambda fact: fact.kind in ("liberal_policies", "not_hitler"))


def stakes(view: View, ja: bool) -> Iterator[Evidence]:
    """What hangs on this election, as reasons for that ballot."""
    president, round = view.president, view.round
    if ja:
        if view.tracker == FAILURES_TO_CHAOS - 1:
            yield Evidence("chaos_next", president, round=round)
        if view.liberal_policies == LIBERAL_POLICIES_TO_WIN - 1:
            yield Evidence("could_win", president)
    elif view.fascist_policies == FASCIST_POLICIES_TO_WIN - 1:
        yield Evidence("could_lose", president)
    elif view.rules.powers[view.fascist_policies] == "execution":
        yield Evidence("gun_at_stake", president)


def is_match_point(view: View) -> bool:
    """The next policy may end the game."""
    return (
        view.liberal_policies == LIBERAL_POLICIES_TO_WIN - 1
        or view.fascist_policies == FASCIST_POLICIES_TO_WIN - 1
    )


def is_late(view: View) -> bool:
    """One more government may end the game, or bring the Liberals to match point."""
    near = view.liberal_policies >= LIBERAL_POLICIES_TO_WIN - 2
    return view.hitler_zone or near or is_match_point(view)


def next_presidents(view: View) -> list[int]:
    """The living, in the order in which they will stand. A special election does not move it."""
    last = next(row.president for row in reversed(view.rounds) if not row.special)
    return sorted(view.alive, key=lambda seat: (seat - last - 1) % view.rules.players)


def excuses(view: View, seat: int) -> Iterator[Evidence]:
    for row in reversed(view.rounds):
        own = hand_claim(row, seat)
        if governed(row, seat) and row.policy == "fascist" and own in _NO_LIBERAL:
            yield Evidence("no_choice", seat, round=row.number)


def has_governed(view: View, seat: int) -> bool:
    return any(governed(row, seat) for row in view.rounds)


def needs_testing(view: View, seat: int) -> bool:
    """It has no record, and there is still time to find out."""
    return not is_late(view) and not has_governed(view, seat)


def enacted(view: View, seat: int, policy: Party) -> int:
    return sum(governed(row, seat) and row.policy == policy for row in view.rounds)


def rival_of(row: Round, seat: int | None) -> int | None:
    """Whose story of that round is at odds with this seat's."""
    pairs = [(row.president, row.chancellor)] * in_conflict(row)
    pairs += filter(None, [accusation(row)])
    return next((b if seat == a else a for a, b in pairs if seat in (a, b)), None)


def borne_out(view: View, kind: EvidenceKind, seat: int, fascist: Sequence[float]) -> bool | None:
    """None where the ledger cannot say, or it is a matter of judgement."""
    rounds = view.rounds
    checked = [row.power_claim for row in rounds if (saw := party_seen(row)) and saw[1] == seat]
    match kind:
        case "fascist_policies" | "liberal_policies":
            return any(governed(row, seat) and f"{row.policy}_policies" == kind for row in rounds)
        case "conflict":
            return any(rival_of(row, seat) is not None or seat in disproved(row) for row in rounds)
        case "accused" | "cleared":
            return ("fascist" if kind == "accused" else "liberal",) in checked
        case "chaos_next":
            return view.tracker == FAILURES_TO_CHAOS - 1
    known = _all_facts(view, seat, fascist)
    return any(fact.kind == kind and fact.seat == seat for fact in known) or None


def _all_facts(view: View, seat: int, fascist: Sequence[float]) -> Iterator[Evidence]:
    """The cheapest to find first."""
    yield from stakes(view, ja=True)
    yield from stakes(view, ja=False)
    yield from _hints(view, seat)
    yield from facts_for(view, seat, fascist)
    yield from evidence_against(view, seat, fascist)


def _hints(view: View, seat: int) -> Iterator[Evidence]:
    for row in reversed(view.rounds):
        if seat == row.president and row.president_claim == _NO_LIBERAL[0]:
            yield Evidence("claimed_three_fascist", seat, round=row.number)
        if not row.ballots or not row.policy or governed(row, seat):
            continue
        ja, nein = row.ballots.count(True), row.ballots.count(False)
        # A ballot says something only if it tipped the scales, or stood nearly alone.
        if row.policy == "fascist" and row.ballots[seat] and ja - nein <= 2:
            yield Evidence("voted_for_fascist", seat, round=row.number)
        elif row.policy == "liberal" and row.ballots[seat] is False and nein <= 2:
            yield Evidence("voted_against_liberal", seat, round=row.number)


def _good_turns(view: View, seat: int) -> Iterator[Evidence]:
    for row in reversed(view.rounds):
        if row.policy != "liberal" or row.chancellor_claim != _ONE_OF_EACH:
            continue
        if seat == row.chancellor:
            yield Evidence("chose_liberal", seat, round=row.number)
        elif seat == row.president and row.president_claim == _ONE_LIBERAL:
            yield Evidence("offered_choice", seat, round=row.number)
