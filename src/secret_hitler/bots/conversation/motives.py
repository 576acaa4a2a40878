"""What a speaker really saw, knew and meant, which it tells once the game is over."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...engine.ledger import claims_in
from ...engine.roles import is_liberal, party_of
from ...engine.view import View
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.phrases import Phrase, Term
from ..assassin import merlin_odds
from ..intention import reasons
from ..testimony import seen
from . import accounting, bargaining, owning_up
from .points import topic_of
from .standpoint import Standpoint

BACKING = ("trust", "side", "urge_nominate", "urge_special_election", "picked")
_BLAMING = ("suspect", "shot")
HANDS = ("president_hand", "chancellor_hand")


class Motives:
    def __init__(self, view: View, me: Standpoint) -> None:
        """`view` has its secrets, and `me` is what it thought without them."""
        assert view.outcome is not None
        self._view, self._me = view, me
        self._role = view.outcome.roles[me.seat]

    def own_up(self) -> Phrase:
        return Phrase("own_up", topic=self._role)

    def truths(self, round: int | None = None) -> Iterator[Phrase]:
        """What it really saw, the latest first."""
        for row in reversed(self._view.rounds):
            for seat, about, told in claims_in(row):
                truth = seen(self._view, row.number, about)
                if seat == self._me.seat and truth and round in (None, row.number):
                    yield Phrase(
                        "confess" if told and told != truth else "drew",
                        round=row.number,
                        topic=topic_of(about),
                        saw=truth,
                    )

    def for_its_tiles(self, truth: Phrase) -> Phrase:
        """Only a Fascist with a choice of tiles has one to tell."""
        assert truth.round
        presided = truth.topic == "president_hand"
        chose = truth.topic in HANDS and len(set(truth.saw or ())) > 1
        inherited = self._me.has_inherited(truth.round, "nomination" if presided else "election")
        if not chose or inherited or is_liberal(self._role):
            return truth
        passed = seen(self._view, truth.round, "chancellor_hand") or ()
        kept = passed if presided else (self._view.rounds[truth.round - 1].policy,)
        motive = Evidence("for_cover" if "liberal" in kept else "for_the_team", self._me.seat)
        return replace(truth, evidence=motive)

    def for_a_deed(self, asked: Phrase, asker: int) -> Phrase:
        """`asked` is a `why` or a `challenge`."""
        me, last = self._me, self._view.rounds[-1]
        guessed = last.assassinated if last.assassin == me.seat else None
        of_them = guessed in asked.seats and asked.topic in (None, "execution") and not asked.round
        if guessed is not None and (of_them or asked.topic == "merlin"):
            keen = merlin_odds(self._view, me.heard)[guessed] > 0
            fact = Evidence("saw_through", guessed) if keen else None
            return Phrase("took_for", guessed, evidence=fact, topic="merlin")
        if asked.topic == "merlin":
            return self.took_for(next(iter(asked.seats), asker))
        if asked.topic == "plan" and asked.kind == "challenge":
            return self._buried_tile(asker) or bargaining.to_a_debt(me, asker)
        if asked.topic == "plan":
            return bargaining.why_not(me, asker) or Phrase("never", asker, topic="plan")
        explain = accounting.why if asked.kind == "why" else owning_up.to_challenge
        answer = self._without_its_cover(explain(me, asked))
        if (asked.topic, answer.kind, answer.topic) == ("fascist", "took_for", "fascist"):
            return replace(answer, evidence=self._true_reason(replace(answer, kind="suspect")))
        return answer

    def took_for(self, seat: int) -> Phrase:
        if known := self.knowledge(seat):
            party: Topic = "liberal" if self._is_liberal(seat) else "fascist"
            return Phrase("took_for", seat, evidence=known, topic=party)
        last = self._view.rounds[-1]
        then = self._me.at(last.number, last.power or "election")
        backed = seat == last.chancellor and last.ballots and last.ballots[self._me.seat]
        if (backed and not last.power) or not then.doubts(seat):
            return Phrase("took_for", seat, topic="liberal")
        fact = reasons.for_suspicion(then, seat)[0] if is_liberal(self._role) else None
        return Phrase("took_for", seat, evidence=fact, topic="fascist")

    def knowledge(self, seat: int) -> Evidence | None:
        """What the deal showed it of that seat."""
        parties = {party_of(role) for role in self._view.possible_roles[seat]}
        if seat == self._me.seat or len(parties) > 1:
            return None
        return Evidence("knew_liberal" if "liberal" in parties else "knew_fascist", seat)

    def _buried_tile(self, creditor: int) -> Phrase | None:
        """The ledger cannot show that it broke a promise to keep a Liberal tile."""
        me = self._me
        for remark in me.said_itself("accept", target=creditor, lately=False):
            if Term("liberal", me.seat) in remark.phrase.terms:
                for told in map(self.for_its_tiles, self.truths()):
                    buried = told.evidence and told.evidence.kind == "for_the_team"
                    if buried and (told.round or 0) >= remark.round:
                        return Phrase("renege", creditor, told.round, told.evidence)
        return None

    def _without_its_cover(self, answer: Phrase) -> Phrase:
        """`answer` is what it would have said while the game went on."""
        me, target = self._me, answer.target
        if answer.evidence and answer.evidence.kind == "inherited":
            return answer
        if answer.kind in ("innocent", "deny", "consistent") and not is_liberal(self._role):
            return self.own_up()
        if answer.kind == "drew":
            return self.for_its_tiles(next(self.truths(answer.round), answer))
        if answer.kind in ("trust", "suspect", "unsure") and target is not None:
            said = me.said_itself(answer.kind, target=target, lately=False)
            rounds = [r.round for r in said if r.round <= me.view.round]
            if answer.kind == "unsure" or not (answer.round or rounds):
                return self.took_for(target)
            answer = replace(answer, round=answer.round or rounds[-1], topic=None)
        if answer.kind in ("ja", "nein") and answer.round:
            row = self._view.rounds[answer.round - 1]
            for seat in (row.president, row.chancellor):
                if seat is not None and self.knowledge(seat) == Evidence("knew_fascist", seat):
                    answer = replace(answer, target=seat)
        if target is not None and answer.kind in _BLAMING and self._is_liberal(target):
            took = self.took_for(target)
            if answer.kind == "suspect" and not is_liberal(self._role):
                return replace(took, evidence=self._true_reason(answer))
            if is_liberal(self._role) and not self.knowledge(target):
                return replace(took, evidence=answer.evidence, topic="fascist")
        return replace(answer, evidence=self._true_reason(answer))

    def _is_liberal(self, seat: int) -> bool:
        assert self._view.outcome
        return is_liberal(self._view.outcome.roles[seat])

    def _true_reason(self, deed: Phrase) -> Evidence | None:
        me, known = self._me, None if deed.target is None else self.knowledge(deed.target)
        cover = Evidence("for_cover", me.seat)
        if not known:
            return deed.evidence if is_liberal(self._role) or not deed.evidence else cover
        kindly = deed.kind in (*BACKING, "ja") and deed.topic != "investigation"
        if kindly != (known.kind == "knew_liberal"):
            if self._role == "merlin":
                return Evidence("to_stay_hidden", me.seat)
            return known if kindly or is_liberal(self._role) else Evidence("to_hinder", me.seat)
        return known if is_liberal(self._role) else cover
