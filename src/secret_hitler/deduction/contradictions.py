"""Finds the public stories that are at odds, from the ledger alone."""

from collections.abc import Iterator, Sequence

from ..engine.ledger import Round, party_seen
from ..engine.terms import Tiles
from .draws import HOLDING, PASSING, SHOWING, starting_with
from .findings import Conflict

# The Liberal tiles passed, by those drawn.
HONEST_PASSES = ((0,), (1,), (1, 2), (2,))


def conflicts(rounds: Sequence[Round]) -> tuple[Conflict, ...]:
    """The conflicts in a view's `rounds`, in order of the round that each is about."""
    found: list[Conflict] = []
    for index, row in enumerate(rounds):
        if row.president_claim or row.chancellor_claim:
            found += _in_government(row)
        if row.power in ("peek", "peek_and_drop") and row.power_claim and not row.dropped:
            found += dict.fromkeys(_after_peek(row, row.power_claim, rounds[index + 1 :]))
        elif pair := accusation(row):
            found.append(Conflict("accusation", row.number, pair))
    return tuple(found)


def in_conflict(row: Round) -> bool:
    """The Chancellor's claim is no hand that a Liberal President would pass from theirs."""
    drew, got = row.president_claim, row.chancellor_claim
    return bool(drew and got and got.count("liberal") not in HONEST_PASSES[drew.count("liberal")])


def accusation(row: Round) -> tuple[int, int] | None:
    """Who claims to have seen a Fascist's party card, and whose."""
    return party_seen(row) if row.power_claim == ("fascist",) else None


def disproved(row: Round) -> list[int]:
    """The seats whose claimed hand lacks the policy that was enacted from it."""
    if row.policy is None or row.chancellor is None:
        return []
    claims = ((row.president, row.president_claim), (row.chancellor, row.chancellor_claim))
    return [seat for seat, hand in claims if hand and row.policy not in hand]


def _in_government(row: Round) -> Iterator[Conflict]:
    assert row.chancellor is not None
    drew, got = row.president_claim, row.chancellor_claim
    if drew and got and in_conflict(row):
        possible = SHOWING[drew] & PASSING[got]
        government = (row.president, row.chancellor)
        yield Conflict("missing_liberal" if possible else "hands", row.number, government)
    for seat in disproved(row):
        yield Conflict("policy", row.number, (seat,))


def _after_peek(peek: Round, top: Tiles, later: Sequence[Round]) -> Iterator[Conflict]:
    """Follows the peeked tiles until they are drawn or shuffled away."""

    def conflict(row: Round, other: int | None = None) -> Conflict:
        others = () if other is None or other == peek.president else (other,)
        return Conflict("peek", peek.number, (peek.president, *others), row.number)

    for row in later:
        if row.elected:
            hands = starting_with(top)
            if row.policy and not hands & HOLDING[row.policy]:
                yield conflict(row)
            if row.president_claim and not hands & SHOWING[row.president_claim]:
                yield conflict(row, row.president)
            if row.chancellor_claim and not hands & PASSING[row.chancellor_claim]:
                yield conflict(row, row.chancellor)
            return
        if row.chaos:
            if row.chaos != top[0]:
                yield conflict(row)
            top = top[1:]
        if row.shuffle or not top:
            return
