"""The facts behind a suspicion, as data, with the most telling first.

`fascist` is each seat's probability as the viewer holds it. It decides whose word counts, and
whose company is bad.
"""

from collections.abc import Iterator, Sequence

from ..engine.ledger import Round, governed, party_seen
from ..engine.roles import is_liberal
from ..engine.terms import HAND_SIZE, Party
from ..engine.view import View
from ..talk.evidence import Evidence, EvidenceKind
from .contradictions import HONEST_PASSES, accusation, disproved, in_conflict
from .deck import draw_odds, piles

_SUSPECT = 0.66
_TRUSTED = 0.3
_ALL_FASCIST = ("fascist",) * HAND_SIZE
_OPENING_ROUNDS = 4  # nominations this early say little
_LONG_ODDS = 0.06  # of a pile yielding as few Liberal tiles as were claimed

_ORDER: tuple[EvidenceKind, ...] = (
    *("saw_fascist", "saw_liberal", "chose_fascist", "disproved", "lied_about_me", "accused"),
    *("conflict", "cleared", "executed", "deck", "fascist_policies", "liberal_policies"),
    *("backed", "ballots", "could_be_hitler", "not_hitler", "untested", "elimination"),
)


def evidence_against(view: View, seat: int, fascist: Sequence[float]) -> list[Evidence]:
    found = [
        *_witnessed(view, seat),
        *_investigations(view, seat, "fascist", fascist),
        *(Evidence("disproved", seat, round=r.number) for r in view.rounds if seat in disproved(r)),
        *_quarrels(view, seat),
        *_company(view, seat, fascist),
        *_thin_claims(view, seat),
        *_policies(view, seat, "fascist"),
        *_ballots(view, seat, fascist),
    ]
    if view.hitler_zone and seat not in view.not_hitler and seat != view.seat:
        found.append(Evidence("could_be_hitler", seat))
    if not any(governed(round, seat) for round in view.rounds):
        found.append(Evidence("untested", seat))
    others = [fascist[other] for other in view.alive if other not in (seat, view.seat)]
    if fascist[seat] > sum(others) / len(others) + 0.05:
        found.append(Evidence("elimination", seat))
    return _ranked(found)


def evidence_for(view: View, seat: int, fascist: Sequence[float]) -> list[Evidence]:
    found = [*_investigations(view, seat, "liberal", fascist), *_policies(view, seat, "liberal")]
    if seat in view.not_hitler:
        found.append(Evidence("not_hitler", seat))
    return _ranked(found)


def _ranked(found: list[Evidence]) -> list[Evidence]:
    return sorted(found, key=lambda fact: (_ORDER.index(fact.kind), -(fact.round or 0)))


def _witnessed(view: View, seat: int) -> Iterator[Evidence]:
    """What the viewer knows at first hand."""
    held = {s.round: s.saw for s in view.sightings if s.about == "chancellor_hand"}
    for round in view.rounds:
        passed, parties = held.get(round.number), (round.president, round.chancellor)
        drew, got = round.president_claim, round.chancellor_claim
        lied = False
        if passed and parties == (view.seat, seat):
            if "liberal" in passed and round.policy == "fascist":
                yield Evidence("chose_fascist", seat, round=round.number)
            lied = got not in (None, passed)
        elif passed and drew and parties == (seat, view.seat):
            lied = passed.count("liberal") not in HONEST_PASSES[drew.count("liberal")]
        if accusation(round) == (seat, view.seat):
            lied = lied or is_liberal(view.role)
        if lied:
            yield Evidence("lied_about_me", seat, round=round.number)


def _investigations(
    view: View, seat: int, party: Party, fascist: Sequence[float]
) -> Iterator[Evidence]:
    seen = {s.round: s.saw for s in view.sightings if s.about == "investigation"}
    for round in view.rounds:
        seer, shown = party_seen(round) or (seat, None)
        if shown != seat:
            continue
        if round.number in seen:
            if seen[round.number] == (party,):
                saw: EvidenceKind = "saw_liberal" if party == "liberal" else "saw_fascist"
                yield Evidence(saw, seat, round=round.number)
        elif round.power_claim == (party,):
            if party == "fascist":
                yield Evidence("accused", seat, seer, round.number)
            elif fascist[seer] < _SUSPECT:
                yield Evidence("cleared", seat, seer, round.number)


def _quarrels(view: View, seat: int) -> Iterator[Evidence]:
    """Those that the viewer was no party to."""
    for round in view.rounds:
        # Where one story is disproved, the other teller is not in doubt.
        open_question = in_conflict(round) and not disproved(round)
        pairs = [(round.president, round.chancellor)] if open_question else []
        if (pair := accusation(round)) and seat == pair[0] and round.target != round.chancellor:
            pairs.append(pair)
        for first, second in pairs:
            if seat in (first, second) and view.seat not in (first, second):
                yield Evidence("conflict", seat, second if seat == first else first, round.number)


def _company(view: View, seat: int, fascist: Sequence[float]) -> Iterator[Evidence]:
    backed = {}
    for round in view.rounds:
        if round.president != seat:
            continue
        cleared = round.power == "investigation" and round.power_claim == ("liberal",)
        vouched = cleared or round.power == "special_election"
        by_choice = round.number > _OPENING_ROUNDS and not in_conflict(round)
        nominee = round.chancellor if by_choice else None
        for other in (nominee, round.target if vouched else None):
            if other is not None and fascist[other] > _SUSPECT:
                backed[other] = Evidence("backed", seat, other, round.number)
        shot = round.target if round.power == "execution" else None
        if shot is not None and fascist[shot] < _TRUSTED:
            yield Evidence("executed", seat, shot, round.number)
    yield from backed.values()


def _policies(view: View, seat: int, party: Party) -> Iterator[Evidence]:
    enacted = [round for round in view.rounds if governed(round, seat) and round.policy == party]
    if any(party == "liberal" or not _had_no_choice(round, seat) for round in enacted):
        kind: EvidenceKind = "liberal_policies" if party == "liberal" else "fascist_policies"
        yield Evidence(kind, seat, count=len(enacted))


def _had_no_choice(round: Round, seat: int) -> bool:
    """By the President's own account, this Chancellor was passed no Liberal tile."""
    return seat == round.chancellor and round.president_claim == _ALL_FASCIST


def _ballots(view: View, seat: int, fascist: Sequence[float]) -> Iterator[Evidence]:
    """Counts the elections in which the suspects went one way and the trusted the other."""
    with_suspects = 0
    for round in view.rounds:
        if not round.ballots or seat in (round.president, round.chancellor):
            continue
        cast = [(s, ja) for s, ja in enumerate(round.ballots) if ja is not None and s != seat]
        suspects = sum(1 if ja else -1 for s, ja in cast if fascist[s] > _SUSPECT)
        trusted = sum(1 if ja else -1 for s, ja in cast if fascist[s] < _TRUSTED)
        if suspects * trusted < 0 and round.ballots[seat] is not None:
            with_suspects += 1 if round.ballots[seat] == (suspects > 0) else -1
    if with_suspects >= 2:
        yield Evidence("ballots", seat)


def _thin_claims(view: View, seat: int) -> Iterator[Evidence]:
    """Claims of no Liberal tile, from a pile that was said to yield remarkably few."""
    for held, rounds, _ in piles(view.rules, view.rounds):
        hands = [row.president_claim for row in rounds if row.president_claim]
        claimed = sum(hand.count("liberal") for hand in hands)
        if sum(draw_odds(held["liberal"], held["fascist"], len(hands))[: claimed + 1]) < _LONG_ODDS:
            for row in rounds:
                if row.president == seat and row.president_claim == _ALL_FASCIST:
                    yield Evidence("deck", seat, round=row.number)
