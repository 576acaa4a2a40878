"""Actions as numbers, and a view as a vector of bits."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from ..engine import actions as a
from ..engine.ledger import Round
from ..engine.offers import STORIES
from ..engine.rules import MAX_TILES, Rules
from ..engine.terms import (
    FAILURES_TO_CHAOS,
    FASCIST_POLICIES_TO_WIN,
    LIBERAL_POLICIES_TO_WIN,
    Party,
    Role,
    Subject,
    Tiles,
)
from ..engine.variants import EXTRA_POWERS, has_variants
from ..engine.view import View

Bits = NDArray[np.int8]

# Every third round at the latest enacts a policy, and the tenth policy always wins.
MAX_ROUNDS = FAILURES_TO_CHAOS * (LIBERAL_POLICIES_TO_WIN + FASCIST_POLICIES_TO_WIN - 1)

_PARTIES = get_args(Party)
_HANDS = (*STORIES["president_hand"], *STORIES["chancellor_hand"])
_SUBJECTS: tuple[Subject, ...] = ("president_hand", "chancellor_hand", "investigation", "peek")
_PICKS = (a.Nominate, a.Investigate, a.CallSpecialElection, a.Execute)
# Trained models depend on this layout, so it is spelled out and does not grow with the engine.
# Rules with variants add bits and numbers after it.
_ROLES = ("liberal", "fascist", "hitler")
_POWERS = ("investigation", "special_election", "peek", "execution")
_PHASES = ("nomination", "election", "discard", "enact", "veto", *_POWERS, "ended")


def action_table(rules: Rules) -> tuple[a.Action | None, ...]:
    """What each number means. None declines to claim; a claim's round is left as 0."""
    seats = range(rules.players)
    for_variants = (
        *(a.KeepOrDrop(drop) for drop in (False, True)),
        *(a.Claim(0, "top_tile", story) for story in STORIES["top_tile"]),
        *(pick(seat) for pick in (a.ShowLoyalty, a.Assassinate) for seat in seats),
    )
    return (
        None,
        *(a.Vote(ja) for ja in (True, False)),
        *(use(party) for use in (a.Discard, a.Enact) for party in _PARTIES),
        a.ProposeVeto(),
        *(a.AnswerVeto(agree) for agree in (True, False)),
        a.Peek(),
        *(a.Claim(0, about, story) for about in _SUBJECTS for story in STORIES[about]),
        *(pick(seat) for pick in _PICKS for seat in seats),
        *(for_variants if has_variants(rules) else ()),
    )


def observation(view: View) -> Bits:
    """The present, then a row for each round that a game can have."""
    seats = range(view.rules.players)
    seen = {(sighting.round, sighting.about): sighting.saw for sighting in view.sightings}
    more = has_variants(view.rules)
    rows = [
        _bits(chain(_row(row, seats, seen), _variant_row(row, seats, seen) if more else ()))
        for row in view.rounds
    ]
    present = chain(_present(view, seats), _variant_present(view) if more else ())
    unplayed = np.zeros((MAX_ROUNDS - len(rows)) * len(rows[0]), np.int8)
    return np.concatenate([_bits(present), *rows, unplayed])


def _present(view: View, seats: range) -> Iterator[list[bool]]:
    yield _one_of(seats, view.seat)
    yield from (_one_of(_ROLES, role) for role in (view.role, *view.known_roles))
    yield _one_of(_HANDS, view.hand)
    yield _one_of((True, False), view.ballot)
    yield _one_of(_PHASES, view.phase)
    yield _one_of(seats, view.president)
    yield _one_of(seats, view.chancellor)
    for group in (view.pending, view.alive, view.term_limited, view.investigated, view.not_hitler):
        yield [seat in group for seat in seats]
    yield _one_of(range(LIBERAL_POLICIES_TO_WIN + 1), view.liberal_policies)
    yield _one_of(range(FASCIST_POLICIES_TO_WIN + 1), view.fascist_policies)
    yield _one_of(range(FAILURES_TO_CHAOS), view.tracker)
    yield _one_of(range(MAX_TILES + 1), view.draw_pile)
    yield [view.hitler_zone, view.veto_unlocked]


def _row(row: Round, seats: range, seen: dict[tuple[int, Subject], Tiles]) -> Iterator[list[bool]]:
    yield _one_of(seats, row.president)
    yield _one_of(seats, row.chancellor)
    yield _one_of(seats, row.target)
    for side in (True, False):
        yield [row.ballots is not None and row.ballots[seat] is side for seat in seats]
    yield [row.special, row.power_used]
    yield _one_of((True, False), row.elected)
    yield _one_of(("proposed", "refused", "agreed"), row.veto)
    yield _one_of(_PARTIES, row.policy)
    yield _one_of(_PARTIES, row.chaos)
    yield _one_of(("after", "before_chaos"), row.shuffle)
    yield _one_of(_POWERS, row.power)
    claims = (row.president_claim, row.chancellor_claim, row.power_claim, row.power_claim)
    for about, claim in zip(_SUBJECTS, claims, strict=True):
        yield _one_of(STORIES[about], claim)
        yield _one_of(STORIES[about], seen.get((row.number, about)))


def _variant_present(view: View) -> Iterator[list[bool]]:
    yield from ([role in roles for role in get_args(Role)] for roles in view.possible_roles)
    yield [*_one_of((*EXTRA_POWERS, "assassination"), view.phase), view.chaos_loses]


def _variant_row(
    row: Round, seats: range, seen: dict[tuple[int, Subject], Tiles]
) -> Iterator[list[bool]]:
    yield [*_one_of(EXTRA_POWERS, row.power), row.dropped, row.shuffle == "after_drop"]
    yield _one_of(STORIES["top_tile"], seen.get((row.number, "top_tile")))
    yield _one_of(seats, row.assassinated)


def _one_of(options: Iterable[object], value: object) -> list[bool]:
    return [option == value for option in options]


def _bits(fields: Iterable[list[bool]]) -> Bits:
    return np.array([bit for field in fields for bit in field], np.int8)
