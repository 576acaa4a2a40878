"""Finds the moments of a game that are worth telling, and weighs them.

A weight, from 0 to 100, is how much the table will want to hear it: what was hidden and
changed the game weighs most, and what Fascists do as a matter of course weighs least.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..deduction.contradictions import in_conflict
from ..engine.history import History
from ..engine.ledger import Round
from ..engine.terms import FASCIST_POLICIES_TO_WIN, LIBERAL_POLICIES_TO_WIN, Role, Subject
from .model import Highlight, Testimony


class Moment(NamedTuple):
    weight: float
    highlight: Highlight


def moments(history: History, testimony: Sequence[Testimony]) -> Iterator[Moment]:
    rules, roles = history.dealt.rules, history.dealt.roles
    liberal, fascist = rules.liberal_start, rules.fascist_start
    for row in history.rounds():
        said = {told.about: told for told in testimony if told.round == row.number}
        if fascist >= rules.hitler_zone:
            yield from _hitler_stands(row, roles)
        yield from _burials(row, roles, said, liberal == LIBERAL_POLICIES_TO_WIN - 1)
        yield from _lies(row, roles, said)
        if row.target is not None and row.power == "investigation":
            yield from _verdict(said["investigation"], row.target, roles)
        if row.target is not None and row.power == "execution":
            yield _shot(row, row.target, roles)
        liberal += "liberal" in (row.policy, row.chaos)
        fascist += "fascist" in (row.policy, row.chaos)
        if row.chaos and (liberal == LIBERAL_POLICIES_TO_WIN or fascist == FASCIST_POLICIES_TO_WIN):
            yield Moment(85, Highlight("chaos_decided", row.number))


def _hitler_stands(row: Round, roles: Sequence[Role]) -> Iterator[Moment]:
    hitler = roles.index("hitler")
    if row.chancellor != hitler or row.ballots is None:
        return
    if row.elected:
        unwitting = roles[row.president] == "liberal"
        elected = Highlight("hitler_elected", row.number, row.president, hitler)
        yield Moment(95 if unwitting else 80, elected)
    else:
        closeness = row.ballots.count(True) / row.ballots.count(False)
        stopped = Highlight("hitler_stopped", row.number, row.president, hitler)
        yield Moment(45 + 40 * closeness, stopped)


def _burials(
    row: Round, roles: Sequence[Role], said: dict[Subject, Testimony], would_have_won: bool
) -> Iterator[Moment]:
    if row.policy != "fascist":
        return
    drew, got = said["president_hand"], said["chancellor_hand"]
    for held, kept in ((drew, got.saw.count("liberal")), (got, 0)):
        if held.saw.count("liberal") > kept:
            # A President who still passed a Liberal tile left the choice to the Chancellor.
            weight = 25 if kept else 90 if would_have_won else 55
            surprise = 8 * (roles[held.seat] != "fascist")
            yield Moment(weight + surprise, Highlight("buried_liberal", row.number, held.seat))


def _lies(row: Round, roles: Sequence[Role], said: dict[Subject, Testimony]) -> Iterator[Moment]:
    honest_liberals = [t.seat for t in said.values() if not t.lie and roles[t.seat] == "liberal"]
    disputed = in_conflict(row)
    for told in said.values():
        if not told.lie or told.about == "investigation":
            continue
        victims = [seat for seat in honest_liberals if seat != told.seat]
        if disputed and victims and told.about != "peek":
            yield Moment(75, Highlight("framed", row.number, told.seat, victims[0]))
        else:
            weight = 60 if roles[told.seat] == "liberal" else 35
            yield Moment(weight, Highlight("lie", row.number, told.seat))


def _verdict(told: Testimony, target: int, roles: Sequence[Role]) -> Iterator[Moment]:
    who = told.round, told.seat, target
    stakes = 15 * (roles[target] == "hitler")
    if told.claimed == ("fascist",) and told.lie:
        yield Moment(78, Highlight("framed", *who))
    elif told.claimed == ("fascist",):
        betrayal = 25 * (roles[told.seat] != "liberal")
        yield Moment(50 + stakes + betrayal, Highlight("caught", *who))
    elif told.lie:
        yield Moment(68 + stakes, Highlight("covered", *who))


def _shot(row: Round, target: int, roles: Sequence[Role]) -> Moment:
    who = row.number, row.president, target
    by_liberal = roles[row.president] == "liberal"
    if roles[target] == "hitler":
        return Moment(88 if by_liberal else 100, Highlight("shot_hitler", *who))
    if roles[target] == "fascist":
        return Moment(58 if by_liberal else 82, Highlight("shot_fascist", *who))
    return Moment(76 if by_liberal else 52, Highlight("shot_liberal", *who))
