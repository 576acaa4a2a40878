"""What a Liberal in this seat, whose claims were all true, means to do. It holds no secret.

That is a Liberal's own intention, and a Fascist's cover.
"""

from collections.abc import Sequence
from hashlib import blake2b
from math import log
from typing import NamedTuple

from ...caching import cached_property
from ...deduction.beliefs import Suspicion
from ...deduction.speech import Hearsay, hearsay, standing
from ...engine.position import eligible
from ...engine.terms import Phase
from ...engine.view import View
from ...talk.phrases import Remark
from ..advice import Push, ballot_push, even_odds, pick_pushes
from ..testimony import as_told
from . import moments
from .judgement import CachedJudgement
from .promises import Promise, promises
from .words import Word, Words

# What its own word adds, as a share of its `pride`.
_NAMED_BALLOT = 0.25  # and much more after each change of side, so that it does not dither
_SAID_OF_A_PLAYER = 0.4
_DEAL = 2.0
CLOSE_CALL = 2.0  # the most log-odds that luck makes up for, so that it never makes a silly move


class Lean(NamedTuple):
    """The log-odds of a choice, by where they come from."""

    judged: float
    advice: float
    word: float
    luck: float

    @property
    def total(self) -> float:
        return sum(self)


class Intention:
    def __init__(
        self, view: View, heard: Sequence[Remark], judgement: CachedJudgement, seed: int
    ) -> None:
        assert view.seat is not None
        self.view, self.seat = as_told(view), view.seat
        self.heard, self.judgement, self._seed = heard, judgement, seed
        self.even = even_odds(view)
        self.pride = max(judgement.heed, 2 * CLOSE_CALL)  # or luck would often outweigh its word

    def at(self, round: int, phase: Phase) -> "Intention":
        """As it was before that nomination, ballot or power."""
        rounds = self.judgement.ledgers.get((round, phase), self.view.rounds)
        view = moments.view_after(self.view.rules, self.seat, moments.until(rounds, round, phase))
        return Intention(
            view, moments.heard_by(self.heard, round, phase), self.judgement, self._seed
        )

    def supposing(self, chancellor: int) -> "Intention":
        view = moments.supposing(self.view, chancellor)
        return Intention(view, self.heard, self.judgement, self._seed)

    @cached_property
    def standing(self) -> Sequence[Remark]:
        return standing(self.heard)

    @cached_property
    def hearsay(self) -> Hearsay:
        return hearsay(self.view.rounds, self.standing, self.seat)

    @cached_property
    def promises(self) -> list[Promise]:
        """Everybody's, and what has come of each."""
        return promises(self.view, self.heard, self.standing)

    @cached_property
    def due(self) -> list[Promise]:
        """Its own that bear on the decision now open."""
        return [p for p in self.promises if p.by == self.seat and p.state == "due"]

    @cached_property
    def words(self) -> Words:
        return Words(self.heard, self.seat, self.view.round)

    @cached_property
    def suspicion(self) -> Suspicion:
        return self.judgement.suspicions(self.view, self.hearsay)

    @property
    def fascist(self) -> Sequence[float]:
        return self.suspicion.fascist

    @cached_property
    def by_the_record(self) -> Sequence[float]:
        """Without anybody's opinion, so that nobody can talk themselves into being believed."""
        return self.judgement.suspicions(self.view, self.hearsay._replace(opinions=())).fascist

    def doubts(self, seat: int, by: float = 0.05) -> bool:
        return self.fascist[seat] > self.even + by

    def trusts(self, seat: int, by: float = 0.05) -> bool:
        return self.fascist[seat] < self.even - by

    def luck(self, *about: object) -> float:
        """Between 0 and 1, and the same however often it is asked in one round."""
        occasion = repr((self._seed, self.seat, self.view.round, about)).encode()
        return (int.from_bytes(blake2b(occasion, digest_size=6).digest()) + 0.5) / 2**48

    def logistic_noise(self, *about: object) -> float:
        luck = self.luck(*about)
        return log(luck / (1 - luck))

    def gumbel_noise(self, *about: object) -> float:
        return -log(-log(self.luck(*about)))

    @property
    def government(self) -> tuple[int, int]:
        assert self.view.chancellor is not None
        return self.view.president, self.view.chancellor

    @cached_property
    def push(self) -> Push:
        return ballot_push(self.view, self.standing, self.by_the_record)

    @cached_property
    def given_words(self) -> list[Word]:
        """Those that bear on this election."""
        # Naming its ballot settles a deal too, since it then says why it goes back on it.
        dealt = [] if self.words.ballots else self.due
        return [
            *self.words.on_government(*self.government),
            *(Word(promise.move == "ja", None) for promise in dealt),
        ]

    @cached_property
    def for_ja(self) -> Lean:
        named, heed = self.words.ballots, self.judgement.heed
        turns = sum(ja != before for ja, before in zip(named, [None, *named], strict=False))
        word = _SAID_OF_A_PLAYER * sum(_side(w.ja) for w in self.words.on_members(*self.government))
        word += _DEAL * sum({_side(promise.move == "ja") for promise in self.due})
        if named:
            word += _NAMED_BALLOT * turns**2 * _side(named[-1])
        return Lean(
            self.judgement.ballot(self.view, self.hearsay),
            heed * self.push.weight,
            self.pride * word,
            _within(-CLOSE_CALL, self.logistic_noise("ballot", self.view.chancellor), CLOSE_CALL),
        )

    @property
    def ballot(self) -> bool:
        return self.for_ja.total > 0

    @cached_property
    def urged(self) -> list[Push]:
        return pick_pushes(self.view, self.standing, self.by_the_record)

    @cached_property
    def for_pick(self) -> dict[int, Lean]:
        """For each seat that the President may pick now."""
        view, heed = self.view, self.judgement.heed
        logits = self.judgement.picks(view, self.hearsay)
        barred = {"nomination": view.term_limited, "investigation": view.investigated}
        return {
            seat: Lean(
                logits[seat],
                heed * self.urged[seat].weight,
                self.pride * self._word_on(seat),
                _within(0, 0.5 + self.gumbel_noise(view.phase, seat), CLOSE_CALL),
            )
            for seat in eligible(view.alive, view.president, barred.get(view.phase, ()))
        }

    def would_vote(self, ja: bool) -> bool:
        """In this election, if it had made a deal to."""
        return _side(ja) * self.for_ja.total + self.pride * _DEAL > 2 * CLOSE_CALL

    def _word_on(self, seat: int) -> float:
        dealt = {_side(promise.move != "spare") for promise in self.due if seat in promise.whom}
        return _SAID_OF_A_PLAYER * self.words.on_pick(self.view.phase, seat) + _DEAL * sum(dealt)

    @property
    def choices(self) -> list[int]:
        """For the pick now open, its first choice first."""
        return sorted(self.for_pick, key=lambda seat: -self.for_pick[seat].total)


def _side(ja: bool) -> int:
    return 1 if ja else -1


def _within(least: float, value: float, most: float) -> float:
    return min(max(least, value), most)
