"""A speaker's intention, with its manner and what the table has already heard."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...caching import cached_property
from ...engine.ledger import Round
from ...engine.terms import Phase
from ...engine.view import View
from ...talk.evidence import Evidence
from ...talk.manner import Manner
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..intention.grounds import case_against, case_for
from ..intention.intention import Intention
from ..intention.judgement import CachedJudgement
from ..intention.reasons import PERSONAL

_BALLOTS = ("ballots", "odd_ballot", "broke_word", "voted_for_fascist", "voted_against_liberal")
_ALIKE = 3  # so many of its reasons weigh enough to be given first
_OPINIONS = {"trust": 1, "side": 1, "suspect": -1, "hit_back": -1}


class Standpoint(Intention):
    def __init__(
        self,
        view: View,
        heard: Sequence[Remark],
        judgement: CachedJudgement,
        seed: int,
        manner: Manner,
    ) -> None:
        super().__init__(view, heard, judgement, seed)
        self.manner = manner
        self.recent = [remark for remark in heard if remark.round >= view.round - 1]
        self.this_round = [remark for remark in self.recent if remark.round == view.round]

    @property
    def named_ballot(self) -> bool | None:
        """The last that it has said it will cast in this election."""
        return next(reversed(self.words.ballots), None)

    @property
    def own_remarks(self) -> list[Remark]:
        return [remark for remark in self.heard if remark.seat == self.seat]

    @property
    def keeps_its_ballot_secret(self) -> bool:
        """It has said that it will, and has given no word since."""
        refusal = Phrase("unsure", topic="vote")
        refused = any((r.seat, r.phrase) == (self.seat, refusal) for r in self.this_round)
        return refused and not self.given_words

    def has_inherited(self, round: int, phase: Phase) -> bool:
        """Whether somebody else made that move for this seat."""
        return round <= self.manner.took_over and (round, phase) not in self.judgement.ledgers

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

    def is_person(self, seat: int) -> bool:
        return seat in (self.manner.people or ())

    def last_opinion(self, seat: int) -> int:
        """1 if it last said that it trusts that seat, -1 if that it suspects it, and else 0."""
        said = self.said_itself(*_OPINIONS, target=seat, lately=False)
        return _OPINIONS[said[-1].phrase.kind] if said else 0

    def defence(self) -> list[Evidence]:
        """First what bears on the latest charge."""
        view = self.view
        rivals = [r for row in view.rounds if (r := facts.rival_of(row, self.seat)) is not None]
        witnessed = [
            fact
            for rival in dict.fromkeys(reversed(rivals))
            for fact in case_against(self, rival)
            if fact.kind in ("chose_fascist", "lied_about_me", "saw_fascist")
        ]
        untried = [] if facts.has_governed(view, self.seat) else [Evidence("untested", self.seat)]
        # Bad tiles do not excuse a ballot.
        charges = [r.phrase.evidence for r in self.this_round[-2:] if r.seat != self.seat]
        for_voting = any(c and c.seat == self.seat and c.kind in _BALLOTS for c in charges)
        excuses = [] if for_voting else facts.excuses(view, self.seat)
        return [*witnessed, *excuses, *case_for(self, self.seat), *untried]

    def fresh(self, found: Iterable[Evidence]) -> Evidence | None:
        """The first that the table has not heard from anyone."""
        return next((fact for fact in found if _point(fact) not in self._made), None)

    def reason(self, found: Sequence[Evidence]) -> Evidence:
        """The weightiest, or another fact that the table has heard less often."""
        given = Counter(_point(r.phrase.evidence) for r in self.heard if r.phrase.evidence)
        alike = [] if found[0].kind in PERSONAL else [f for f in found if f.kind not in PERSONAL]
        return min(alike[:_ALIKE], key=lambda fact: given[_point(fact)], default=found[0])

    def further(self, found: Iterable[Evidence]) -> Evidence | None:
        """The first that it has not just given itself."""
        given = [remark.phrase.evidence for remark in self.recent if remark.seat == self.seat]
        return next((fact for fact in found if fact not in given), None)

    def said(self, *kinds: str, target: int | None = None, lately: bool = True) -> list[Remark]:
        """By anyone, in this round and the last, or ever."""
        remarks = self.recent if lately else self.heard
        return [r for r in remarks if r.phrase.kind in kinds and target in (None, r.phrase.target)]

    def said_itself(
        self, *kinds: str, target: int | None = None, lately: bool = True
    ) -> list[Remark]:
        return [r for r in self.said(*kinds, target=target, lately=lately) if r.seat == self.seat]

    def has_blamed(self, seat: int) -> bool:
        return bool(self.said_itself("suspect", "dispute", "hit_back", target=seat))

    @cached_property
    def _made(self) -> set[object]:
        made = {_point(remark.phrase.evidence) for remark in self.heard if remark.phrase.evidence}
        disputes = [r.phrase for r in self.said_itself("dispute")]
        return made | {
            Evidence("lied_about_me", dispute.target, round=dispute.round)
            for dispute in disputes
            if dispute.target is not None
        }


def _point(fact: Evidence) -> object:
    """A conflict is one point, from whichever side it is told."""
    return ("conflict", fact.round) if fact.kind == "conflict" else fact
