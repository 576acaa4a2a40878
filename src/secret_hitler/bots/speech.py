"""What the built-in bots say.

Everything here starts from `as_told`, so a Fascist says exactly what a Liberal with the same
public record would. Bots ask no questions, so they cannot keep each other talking.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

from ..deduction.contradictions import accuses, in_conflict
from ..deduction.evidence import SUSPECT, TRUSTED, evidence_against, evidence_for
from ..engine.ledger import Round
from ..engine.view import View
from ..talk.evidence import Evidence
from ..talk.phrases import Phrase, Remark
from .testimony import as_told

# Each seat's probability of being on the Fascist team, by the speaker's own way of judging.
Judgement = Callable[[View], Sequence[float]]

_UNASKED_PER_ROUND = 2
_ANSWERS_TO_ALL = 2  # to a question put to the whole table
_NO_CASE = ("untested", "could_be_hitler")  # grounds for caution, but not for suspicion


class Speaker:
    def __init__(self, view: View, heard: Sequence[Remark], judge: Judgement) -> None:
        assert view.seat is not None
        self._view = view
        self._judge = judge
        self._seat = view.seat
        self._heard = heard
        self._recent = [remark for remark in heard if remark.round >= view.round - 1]

    @cached_property
    def _told(self) -> View:
        return as_told(self._view)

    @cached_property
    def _fascist(self) -> Sequence[float]:
        return self._judge(self._told)

    def speak(self) -> Phrase | None:
        if self._view.outcome is not None:
            return None
        if owed := self._answer() or self._dispute() or self._shot():
            return owed
        said = [remark for remark in self._recent if remark.round == self._view.round]
        if len(said) >= _UNASKED_PER_ROUND or any(r.seat == self._seat for r in said):
            return None
        return self._nein() or (None if said else self._opinion())

    def _answer(self) -> Phrase | None:
        replies = 0
        for index in reversed(range(len(self._recent))):
            remark = self._recent[index]
            kind, asked = remark.phrase.kind, remark.phrase.target
            if remark.seat == self._seat:
                break
            if kind == "whom":
                if asked == self._seat:
                    return self._prime_suspect()
                if asked is None and replies < _ANSWERS_TO_ALL:
                    answers = [answer.phrase for answer in self._recent[index + 1 :]]
                    own = self._prime_suspect(answers)
                    return None if own in answers else own
            elif kind == "why":
                earlier = [
                    r for r in self._heard[: index - len(self._recent)] if r.seat != remark.seat
                ]
                if asked == self._seat or (asked is None and self._spoke_last(earlier)):
                    return self._explain()
            else:
                replies += 1
        return None

    def _spoke_last(self, remarks: Sequence[Remark]) -> bool:
        return bool(remarks) and remarks[-1].seat == self._seat

    def _prime_suspect(self, answers: Sequence[Phrase] = ()) -> Phrase:
        """With a reason that is not among the answers so far, if there is one."""
        others = [seat for seat in self._view.alive if seat != self._seat]
        suspect = max(others, key=lambda seat: self._fascist[seat])
        case = [fact for fact in self._against(suspect) if fact.kind not in _NO_CASE]
        case.sort(key=lambda fact: any(answer.evidence == fact for answer in answers))
        return Phrase("suspect", suspect, evidence=case[0]) if case else Phrase("unsure")

    def _explain(self) -> Phrase:
        """Its last remark, with a new reason if it has one; or else its last deed."""
        own = [remark.phrase for remark in self._recent if remark.seat == self._seat]
        if own and (target := own[-1].target) is not None:
            last = own[-1]
            facts = self._for(target) if last.kind == "trust" else self._against(target)
            given = [phrase.evidence for phrase in own]
            fresh = [fact for fact in facts if fact not in given and fact.kind not in _NO_CASE]
            kind = "suspect" if last.kind == "dispute" else last.kind
            return Phrase(kind, target, last.round, next(iter(fresh + facts), last.evidence))
        for round in reversed(self._view.rounds[-2:]):
            if round.chancellor is None:
                continue
            if round.ballots and round.ballots[self._seat] is False:
                return self._objection(round)
            if round.ballots or round.president == self._seat:
                backed = round.president if round.chancellor == self._seat else round.chancellor
                return self._trust(backed) or Phrase("unsure")
        return self._prime_suspect()

    def _dispute(self) -> Phrase | None:
        for round in self._view.rounds[-2:]:
            accuser = None
            if in_conflict(round) and self._seat in (round.president, round.chancellor):
                accuser = round.president if self._seat == round.chancellor else round.chancellor
            elif accuses(round) and round.target == self._seat:
                accuser = round.president
            if accuser is not None and not self._has_said("dispute", round):
                return Phrase("dispute", accuser, round.number)
        return None

    def _shot(self) -> Phrase | None:
        for round in self._view.rounds[-2:]:
            mine = round.power == "execution" and round.president == self._seat
            if mine and round.target is not None and not self._has_said("shot", round):
                reasons = self._against(round.target) or [Evidence("elimination", round.target)]
                return Phrase("shot", round.target, round.number, reasons[0])
        return None

    def _nein(self) -> Phrase | None:
        """One of those who said Nein gives a reason, while that election is still the news."""
        view = self._view
        round = view.rounds[max(view.round - 2, 0) if view.phase == "nomination" else -1]
        if not round.ballots or round.policy or round.veto:
            return None
        government = (round.president, round.chancellor)
        against = [s for s, ja in enumerate(round.ballots) if ja is False and s not in government]
        if self._seat != _in_turn(against, round) or self._has_said("nein", round):
            return None
        phrase = self._objection(round)
        return phrase if phrase.evidence else None

    def _objection(self, round: Round) -> Phrase:
        assert round.chancellor is not None
        members = [seat for seat in (round.chancellor, round.president) if seat != self._seat]
        target = max(members, key=lambda seat: self._fascist[seat])
        cases = [(seat, fact) for seat in (target, *members) for fact in self._against(seat)]
        # A reason that the table has already heard is the last resort.
        told = [remark.phrase.evidence for remark in self._heard if remark.phrase.kind == "nein"]
        for seat, fact in sorted(cases, key=lambda case: case[1] in told):
            if fact.kind == "could_be_hitler":
                if seat == round.chancellor:
                    return Phrase("nein", seat, round.number, fact)
            elif self._fascist[seat] > TRUSTED:
                return Phrase("nein", seat, round.number, fact)
        return Phrase("nein", target, round.number)

    def _opinion(self) -> Phrase | None:
        """A word to the candidate, before the nomination."""
        view = self._view
        nominees = [s for s in view.alive if s != view.president and s not in view.term_limited]
        onlookers = [seat for seat in view.alive if seat != view.president]
        if view.phase != "nomination" or self._seat != _in_turn(onlookers, view.rounds[-1]):
            return None
        ideas = []
        if view.hitler_zone and self._seat in view.not_hitler and self._seat in nominees:
            ideas.append(Phrase("pick_me"))
        suspect = self._prime_suspect()
        if suspect.target is not None and self._fascist[suspect.target] > SUSPECT:
            ideas.append(suspect)
        for seat in sorted(nominees, key=lambda seat: self._fascist[seat]):
            if seat != self._seat and (trust := self._trust(seat, TRUSTED)):
                ideas.append(trust)
        said = {(r.phrase.kind, r.phrase.target) for r in self._heard if r.seat == self._seat}
        said |= {(r.phrase.kind, r.phrase.target) for r in self._recent}
        return next((idea for idea in ideas if (idea.kind, idea.target) not in said), None)

    def _trust(self, seat: int, below: float = SUSPECT) -> Phrase | None:
        facts = self._for(seat) if self._fascist[seat] < below else []
        return Phrase("trust", seat, evidence=facts[0]) if facts else None

    def _against(self, seat: int) -> list[Evidence]:
        return evidence_against(self._told, seat, self._fascist)

    def _for(self, seat: int) -> list[Evidence]:
        return evidence_for(self._told, seat, self._fascist)

    def _has_said(self, kind: str, round: Round) -> bool:
        said = (self._seat, kind, round.number)
        return any((r.seat, r.phrase.kind, r.phrase.round) == said for r in self._recent)


def _in_turn(seats: Sequence[int], round: Round) -> int | None:
    """The one seat that speaks up. Bots that think at the same moment cannot hear each other."""
    return seats[(round.president + round.number) % len(seats)] if seats else None
