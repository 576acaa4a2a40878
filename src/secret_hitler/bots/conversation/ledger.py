"""Looks a question up in the ledger and on the board, which everybody can see."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...deduction.contradictions import conflicts
from ...deduction.deck import deck_odds
from ...engine.ledger import Round, claims_in, party_seen
from ...engine.terms import LEGISLATION
from ...engine.view import View
from ...talk.citations import Citation, CitationKind
from ...talk.phrases import Phrase
from .. import facts
from ..intention.moments import until, view_after
from . import rulebook

_MOST = 8  # citations
_GOVERNMENTS = 3


def look_up(view: View, asked: Phrase) -> tuple[Citation, ...]:
    if asked.round and asked.round > view.round:
        return (Citation("not_played"),)
    return tuple(islice(_found(view, asked), _MOST)) or (Citation("nothing_yet"),)


def deck_count(view: View) -> tuple[Citation, ...]:
    """What the deck began with, and the hands that Presidents claim to have drawn since."""
    shuffled = max((row.number for row in view.rounds if row.shuffle), default=0)
    hands = [
        Citation("claimed_hand", (row.president,), row.number, saw=row.president_claim)
        for row in view.rounds[shuffled:]
        if row.president_claim
    ]
    return (*rulebook.look_up(view, "deck"), *hands[1 - _MOST :])


def hand_odds(view: View, asked: Phrase) -> Citation | None:
    """Of the last hand that was claimed by a President who is meant, a bad one if there is one."""
    claimed = [r for r in view.rounds if r.president_claim and asked.round in (None, r.number)]
    meant = asked.seats or (asked.target,)
    rows = [row for row in claimed if row.president in meant] or claimed[-2:]
    if not rows:
        return None
    row = max(reversed(rows), key=lambda row: row.policy == "fascist")
    assert row.president_claim
    then = view_after(view.rules, None, until(view.rounds, row.number, "election"))
    odds = deck_odds(then)
    chance = (odds.if_claims_true or odds.certain).next_draw[row.president_claim.count("liberal")]
    kind: CitationKind = "hand_odds" if chance else "hand_impossible"
    kind = "hand_odds_self" if chance and row.president == view.seat else kind
    percent = max(1, round(100 * chance))
    return Citation(kind, (row.president,), row.number, (percent,), row.president_claim)


def _found(view: View, asked: Phrase) -> Iterator[Citation]:
    rows = [row for row in view.rounds if asked.round in (None, row.number)]
    match asked.topic:
        case "vote":
            counted = [row for row in rows if row.elected is not None]
            # "How did Elsa vote?" is about the last election, and "who backed her?" about hers.
            theirs = [row for row in counted if {*asked.seats} & {row.president, row.chancellor}]
            for row in dict.fromkeys((*theirs[-1:], *counted[-1:])):
                yield from _election(row)
        case "government":
            yield from _governments(rows, asked)
        case "claim":
            told = [[*_claims(row, asked.seats)] for row in rows]
            yield from next(filter(None, reversed(told)), [])
        case "score":
            yield rulebook.score(view)
        case "tracker":
            yield rulebook.tracker(view)
        case "next" if not view.outcome:
            in_turn = facts.next_presidents(view)
            yield Citation("next_president", tuple(in_turn[:2]))
            yield from [Citation("special_election")] * (view.phase == "special_election")
        case "term_limits":
            yield _listing("term_limited", view.term_limited, "nobody_term_limited")
            yield from [Citation("term_limits")] * bool(asked.seats)
        case "not_hitler":
            yield _listing("not_hitler", _proven(view), "nobody_proven")
        case "investigation":
            yield from [*_investigations(view.rounds)] or [Citation("nobody_investigated")]
        case "execution":
            yield from [*_executions(view.rounds)] or [Citation("nobody_executed")]
        case "conflict":
            yield from [*_conflicts(view)] or [Citation("no_conflict")]
        case "turn":
            yield from _turn(view)
        case _ if asked.round or (asked.seats and asked.topic != "summary"):
            yield from _governments(rows, asked)
        case _:
            yield from _summary(view)


def _summary(view: View) -> Iterator[Citation]:
    yield rulebook.score(view)
    yield from [rulebook.tracker(view)] * bool(view.tracker)
    yield from [Citation("hitler_zone")] * (view.hitler_zone and not view.outcome)
    bad = [row for row in view.rounds if row.policy == "fascist"]
    yield from (_of_the_pair("enacted_fascist", row) for row in bad[-2:])
    yield from [*_conflicts(view)][-2:]
    yield from _executions(view.rounds)
    yield from [Citation("not_hitler", _proven(view))] * bool(_proven(view))
    yield from _turn(view)


def _proven(view: View) -> tuple[int, ...]:
    return tuple(seat for seat in view.not_hitler if seat in view.alive)


def _listing(kind: CitationKind, seats: tuple[int, ...], nobody: CitationKind) -> Citation:
    return Citation(kind if seats else nobody, seats)


def _of_the_pair(kind: CitationKind, row: Round) -> Citation:
    assert row.chancellor is not None
    return Citation(kind, (row.president, row.chancellor), row.number)


def _election(row: Round) -> Iterator[Citation]:
    yield _of_the_pair("elected" if row.elected else "rejected", row)
    for ja in (True, False):
        if voters := tuple(seat for seat, cast in enumerate(row.ballots or ()) if cast is ja):
            yield Citation("ja_from" if ja else "nein_from", voters)


def _governments(rows: Sequence[Round], asked: Phrase) -> Iterator[Citation]:
    shown = [row for row in rows if row.elected or row.chaos or asked.round]
    if asked.seats and not asked.round:
        shown = [r for r in shown if r.elected and {*asked.seats} & {r.president, r.chancellor}]
        yield from [Citation("no_record", asked.seats)] * (not shown)
    for row in shown[-_GOVERNMENTS - 2 * bool(asked.seats) :]:
        if row.policy:
            yield _of_the_pair(
                "enacted_fascist" if row.policy == "fascist" else "enacted_liberal", row
            )
        elif row.veto == "agreed":
            yield _of_the_pair("vetoed", row)
        elif row.elected is not None:
            yield _of_the_pair("elected" if row.elected else "rejected", row)
        elif row.chancellor is not None:
            yield _of_the_pair("standing", row)
        if row.chaos:
            yield Citation(
                "chaos_fascist" if row.chaos == "fascist" else "chaos_liberal", (), row.number
            )


def _claims(row: Round, seats: Sequence[int]) -> Iterator[Citation]:
    for seat, about, saw in claims_in(row):
        if seats and seat not in seats:
            continue
        if not saw:
            yield Citation("no_claim", (seat,), row.number)
        elif about == "investigation":
            yield Citation("claimed_card", party_seen(row) or (), row.number, saw=saw)
        else:
            kind: CitationKind = "claimed_hand" if about.endswith("hand") else "claimed_peek"
            yield Citation(kind, (seat,), row.number, saw=saw)


def _investigations(rows: Sequence[Round]) -> Iterator[Citation]:
    for row in rows:
        if pair := party_seen(row):
            kind: CitationKind = "claimed_card" if row.power_claim else "investigated"
            yield Citation(kind, pair, row.number, saw=row.power_claim)


def _executions(rows: Sequence[Round]) -> Iterator[Citation]:
    for row in rows:
        if row.power == "execution" and row.target is not None:
            yield Citation("executed", (row.president, row.target), row.number)


def _conflicts(view: View) -> Iterator[Citation]:
    found = (Citation("conflict", c.seats, c.round) for c in conflicts(view.rounds))
    yield from dict.fromkeys(citation for citation in found if len(citation.seats) == 2)


def _turn(view: View) -> Iterator[Citation]:
    row = view.rounds[-1]
    if view.phase == "nomination":
        yield Citation("awaits_nomination", (view.president,), row.number)
    elif view.phase == "election":
        yield _of_the_pair("standing", row)
    elif view.phase in LEGISLATION:
        yield _of_the_pair("awaits_session", row)
    elif view.phase == row.power:
        yield Citation("awaits_power", (view.president,), row.number)
