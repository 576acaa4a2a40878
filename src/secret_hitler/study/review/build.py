"""Puts together one seat's review: its grades, its best and worst, and how its lies went down."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...bots.facts import rival_of
from ...deduction.beliefs import suspicion_by_round
from ...engine.history import History
from ...engine.rules import is_standard
from ...formats.record import Record
from ..replay.authors import Authors
from ..replay.steps import step_after_each
from ..replay.testimony import testimony
from .decisions import decisions_of
from .grades import grade
from .hindsight import with_hindsight
from .model import GradedMove, Review, ToldLie

_SETBACK = 0.15
_DOUBTED = 0.1  # a rise in the table's suspicion


def review(record: Record, seat: int) -> Review:
    """Moves that a bot made for the player are left out."""
    history = record.history
    assert history
    authors, steps = Authors(history, record.names, record.holders), step_after_each(history.log)
    graded = is_standard(history.dealt.rules)
    moves = [
        GradedMove(grade(made), steps[made.event - 1], made.event)
        for made in (decisions_of(history, seat) if graded else ())
        if not authors.holders[authors.author(seat, made.move)].stand_in
    ]
    grades = dict(enumerate(move.grade for move in moves))
    sound = {at for at, one in grades.items() if one.verdict in ("good", "fine")}
    falls = {
        at: grades[at].chance - grades[to].chance - grades[to].loss for at, to in pairwise(grades)
    }
    lies = [
        told.round
        for told in testimony(history, record.imported)
        if told.seat == seat and told.lie
        if not authors.holders[
            authors.author(seat, authors.move(told.round, seat, told.about))
        ].stand_in
    ]
    blind = Review(
        seat=seat,
        graded=graded,
        moves=tuple(moves),
        best=_most({at: one.gain for at, one in grades.items() if one.verdict == "good"}),
        costliest=_most({at: one.loss for at, one in grades.items() if at not in sound}),
        setback=_most({at: fall for at, fall in falls.items() if at in sound and fall >= _SETBACK}),
        lies=tuple(received(history, seat, sorted({*lies}))),
    )
    return with_hindsight(blind, record)


def _most(values: dict[int, float]) -> int | None:
    return max(values, key=values.__getitem__, default=None)


def received(history: History, seat: int, rounds: Sequence[int]) -> Iterator[ToldLie]:
    """By a spectator's deduction as the next round began, since nobody's thoughts are recorded."""
    public = [each.fascist for each in suspicion_by_round(history, None)] if rounds else []
    for round in (round for round in rounds if round < len(public)):
        before, after = public[round - 1], public[round]
        rival = rival_of(history.rounds()[round - 1], seat)
        limit = before[seat] + _DOUBTED if rival is None else after[rival]
        yield ToldLie(round, after[seat] < limit)
