"""What one speaker holds to be so, and the reasons that the table has not yet heard from anyone."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import exp
from random import Random
from typing import Protocol

from ...engine.ledger import Round
from ...engine.view import View
from ...talk.evidence import Evidence
from ...talk.manner import Manner
from ...talk.phrases import Remark
from .. import facts
from ..advice import Push, ballot_push, credit, even_odds, promised
from ..opinions import opinions
from ..testimony import as_told

_HEARSAY = 0.6  # in log-odds, from a wholly trusted player
_NO_CASE = ("untested", "could_be_hitler", "elimination")  # grounds for caution, not suspicion
_BALLOTS = ("ballots", "voted_for_fascist", "voted_against_liberal")


class Judgement(Protocol):
    """A bot's own way of reading the public record. It is given only views from `as_told`."""

    def suspicions(self, view: View) -> Sequence[float]:
        """Each seat's probability of being on the Fascist team."""

    def appeal(self, view: View) -> float:
        """How far a Liberal here would rather say Ja, where 1 is as much as a trusted word."""


class Standpoint:
    def __init__(
        self, view: View, heard: Sequence[Remark], judgement: Judgement, manner: Manner
    ) -> None:
        assert view.seat is not None
        self.view, self.seat = as_told(view), view.seat
        self.heard, self.manner = heard, manner
        self.recent = [remark for remark in heard if remark.round >= view.round - 1]
        self.this_round = [remark for remark in self.recent if remark.round == view.round]
        self.even = even_odds(view)
        self._judgement = judgement

    @cached_property
    def by_the_record(self) -> Sequence[float]:
        return self._judgement.suspicions(self.view)

    @cached_property
    def fascist(self) -> list[float]:
        """The record, and what trusted players have said."""
        chances = list(self.by_the_record)
        for speaker, target, leaning in opinions(self.heard, self.seat):
            odds = exp(_HEARSAY * leaning * self.credit(speaker))
            chances[target] = chances[target] * odds / (1 + chances[target] * (odds - 1))
        return chances

    @cached_property
    def appeal(self) -> float:
        return self._judgement.appeal(self.view)

    @cached_property
    def push(self) -> Push:
        return ballot_push(self.view, self.heard, self.by_the_record)

    @property
    def promise(self) -> bool | None:
        return promised(self.this_round, self.seat, self.view.round)

    @property
    def ballot(self) -> bool:
        if self.seat == self.view.president:
            return True
        return self.appeal + self.push.toward_ja > 0 if self.promise is None else self.promise

    @property
    def news(self) -> tuple[Round, ...]:
        """The round that has just been played, while nothing else has happened."""
        return self.view.rounds[-2:-1] if self.view.phase == "nomination" else ()

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.view.alive if seat != self.seat]

    @property
    def has_quarrelled(self) -> bool:
        return any(facts.rival_of(row, self.seat) is not None for row in self.view.rounds)

    def credit(self, seat: int) -> float:
        return credit(self.view, self.by_the_record[seat])

    def doubts(self, seat: int, by: float = 0.05) -> bool:
        return self.fascist[seat] > self.even + by

    def trusts(self, seat: int, by: float = 0.05) -> bool:
        return self.fascist[seat] < self.even - by

    def luck(self, *about: object) -> float:
        """From 0 to 1, and the same however often it is asked in one round."""
        return _luck((self.manner.luck, self.seat, self.view.round, about))

    def is_person(self, seat: int) -> bool:
        return seat in (self.manner.people or ())

    def case_against(self, seat: int) -> list[Evidence]:
        found = facts.facts_against(self.view, seat, self.fascist)
        found = [fact for fact in found if fact.kind not in _NO_CASE]
        if (
            self._has_said(seat, "suspect", "urge_execute")
            and self.manner.character.combative > 0.4
        ):
            found.append(Evidence("accused_me", seat))
        return found

    def case_for(self, seat: int) -> list[Evidence]:
        found = facts.facts_for(self.view, seat, self.fascist)
        if seat != self.seat and self._has_said(seat, "trust", "side"):
            found.append(Evidence("stood_by_me", seat))
        return found

    def defence(self) -> list[Evidence]:
        """First what bears on the latest charge."""
        view = self.view
        rivals = [r for row in view.rounds if (r := facts.rival_of(row, self.seat)) is not None]
        witnessed = [
            fact
            for rival in dict.fromkeys(reversed(rivals))
            for fact in self.case_against(rival)
            if fact.kind in ("chose_fascist", "lied_about_me", "saw_fascist")
        ]
        untried = [] if facts.has_governed(view, self.seat) else [Evidence("untested", self.seat)]
        # Bad tiles do not excuse a ballot.
        charge = next((r.phrase.evidence for r in self.this_round[-1:]), None)
        for_voting = charge and charge.seat == self.seat and charge.kind in _BALLOTS
        excuses = [] if for_voting else facts.excuses(view, self.seat)
        return [*witnessed, *excuses, *self.case_for(self.seat), *untried]

    def fresh(self, found: Iterable[Evidence]) -> Evidence | None:
        return next((fact for fact in found if _point(fact) not in self._made), None)

    def said(self, *kinds: str, target: int | None = None, lately: bool = True) -> list[Remark]:
        """By anyone, in this round and the last, or ever."""
        remarks = self.recent if lately else self.heard
        return [r for r in remarks if r.phrase.kind in kinds and target in (None, r.phrase.target)]

    def has_blamed(self, seat: int) -> bool:
        blame = self.said("suspect", "dispute", "hit_back", target=seat)
        return any(remark.seat == self.seat for remark in blame)

    @cached_property
    def _made(self) -> set[object]:
        made = {_point(remark.phrase.evidence) for remark in self.heard if remark.phrase.evidence}
        disputes = [r.phrase for r in self.said("dispute") if r.seat == self.seat]
        return made | {
            Evidence("lied_about_me", dispute.target, round=dispute.round)
            for dispute in disputes
            if dispute.target is not None
        }

    def _has_said(self, speaker: int, *kinds: str) -> bool:
        return any(r.seat == speaker for r in self.said(*kinds, target=self.seat, lately=False))


@lru_cache(maxsize=8192)  # seeding a generator costs more than most of a turn's thinking
def _luck(occasion: tuple[object, ...]) -> float:
    return Random(repr(occasion)).random()


def _point(fact: Evidence) -> object:
    """A conflict is one point, from whichever side it is told."""
    return ("conflict", fact.round) if fact.kind == "conflict" else fact
