"""A plausible, beatable player. It goes by the record at a glance, and partly by chance."""

from collections.abc import Sequence
from math import exp
from typing import assert_never

from ..deduction.contradictions import disproved
from ..engine import actions as a
from ..engine.ledger import party_seen
from ..engine.roles import is_liberal
from ..engine.terms import FAILURES_TO_CHAOS, FASCIST_POLICIES_TO_WIN, LIBERAL_POLICIES_TO_WIN
from ..engine.view import View
from . import variant_play
from .advice import ballot_push, even_odds, kept_word, pick_push
from .conversation.speaker import TalkingBot
from .opinions import opinions
from .testimony import known_fascists, seen, truth, without_liberals

_NOISE = 0.6  # the spread of the noise in each judgement
_TOLERANCE = 1.0  # a government that looks worse than this gets a Nein
_CERTAIN = 5.0
_HEARSAY = 0.3
_ADVICE = 0.9  # from a wholly trusted player
# How often it plays a Fascist tile with little at stake.
_BOLDNESS = 0.65
_HITLER_BOLDNESS = 0.3
_ACCUSES = 0.3
_MERLINS_LEAN = 0.1
_MERLINS_LEAN_LATE = 0.7
_WARY_OF_HITLER = 1.0


class Impressions:
    def suspicions(self, view: View) -> list[float]:
        odds = even_odds(view) / (1 - even_odds(view))
        return [odds / (odds + exp(-score)) for score in _impressions(view)]

    def appeal(self, view: View) -> float:
        if view.seat in (view.president, view.chancellor):
            return _CERTAIN
        return _leeway(view, _impressions(view)) / _ADVICE


class CasualBot(TalkingBot):
    _judgement = Impressions()

    def act(self, view: View, actions: Sequence[a.Action]) -> a.Action:
        seats = [action.target for action in actions if isinstance(action, a.Pick)]
        match view.phase:
            case "election":
                return a.Vote(self._approves(view))
            case "discard" | "enact" | "veto":
                wishes = self._legislation(view)
                return next((wish for wish in wishes if wish in actions), actions[0])
            case "nomination" | "special_election":
                return self._pick(view, actions, suspect=False)
            case "investigation" | "execution":
                return self._pick(view, actions, suspect=True)
            case "peek":
                return a.Peek()
            case "show_loyalty":
                return variant_play.show_loyalty(view, seats, self._dislike(view))
            case "peek_and_drop":
                return variant_play.keep_or_drop(view, self.rng)
            case "assassination":
                return variant_play.assassinate(view, self.heard, seats, self.rng, _NOISE)
            case "ended":
                raise ValueError("The game is over.")
            case _:
                assert_never(view.phase)

    def claim(self, view: View, claims: Sequence[a.Claim]) -> a.Claim | None:
        true = truth(view, claims)
        if is_liberal(view.role):
            return true
        match true.about:
            case "peek":
                return true
            case "top_tile":
                return variant_play.top_tile_story(view, true)
            case "investigation":
                accuses = true.saw == ("liberal",) and self.rng.random() < _ACCUSES
                return a.Claim(true.round, true.about, ("fascist" if accuses else "liberal",))
            case "president_hand" | "chancellor_hand":
                liberal = view.rounds[true.round - 1].policy == "liberal"
                return true if liberal else without_liberals(true)
            case _:
                assert_never(true.about)

    def _pick(self, view: View, actions: Sequence[a.Action], suspect: bool) -> a.Action:
        picks = [action for action in actions if isinstance(action, a.Pick)]
        dislike = self._dislike(view)
        urged = pick_push(view, self.heard, self._judgement.suspicions(view))
        sign = 1 if suspect else -1
        return max(picks, key=lambda p: sign * dislike[p.target] + _ADVICE * urged[p.target])

    def _approves(self, view: View) -> bool:
        if (forced := variant_play.forced_ballot(view)) is not None:
            return forced
        if (word := kept_word(view, self.heard)) is not None:
            return word
        if view.seat in (view.president, view.chancellor):
            return True
        push = ballot_push(view, self.heard, self._judgement.suspicions(view))
        return _leeway(view, self._dislike(view)) + _ADVICE * push.toward_ja > 0

    def _legislation(self, view: View) -> list[a.Action]:
        boldness = _HITLER_BOLDNESS if view.role == "hitler" else _BOLDNESS
        at_stake = (
            view.liberal_policies == LIBERAL_POLICIES_TO_WIN - 1
            or view.fascist_policies == FASCIST_POLICIES_TO_WIN - 1
        )
        passed = seen(view, view.round, "chancellor_hand") or ()
        if not is_liberal(view.role) and (at_stake or self.rng.random() < boldness):
            agree = a.AnswerVeto("liberal" in passed)
            return [a.Discard("liberal"), a.Enact("fascist"), a.ProposeVeto(), agree]
        agree = a.AnswerVeto("liberal" not in passed)
        return [a.Discard("fascist"), a.Enact("liberal"), a.ProposeVeto(), agree]

    def _dislike(self, view: View) -> list[float]:
        dislike = [score + self.rng.gauss(0, _NOISE) for score in _impressions(view)]
        for _, target, leaning in opinions(self.heard, view.seat):
            dislike[target] += _HEARSAY * leaning
        if is_liberal(view.role):
            return _with_secrets(view, dislike)
        if view.role == "monarchist" and (view.hitler_zone or view.phase == "execution"):
            for seat, roles in enumerate(view.possible_roles):
                dislike[seat] += _WARY_OF_HITLER * (
                    "hitler" in roles and seat not in view.not_hitler
                )
        for seat in known_fascists(view):
            if view.known_roles[seat] == "hitler" and (
                view.hitler_zone or view.phase == "execution"
            ):
                dislike[seat] = -4 * _CERTAIN
            else:
                dislike[seat] = min(dislike[seat], 1) - (
                    _CERTAIN if view.phase == "execution" else 1
                )
        return dislike


def _with_secrets(view: View, dislike: list[float]) -> list[float]:
    """Merlin leans on what he knows only a little, until it matters. Percival compares his two."""
    if view.role == "merlin":
        for seat in known_fascists(view):
            urgent = view.hitler_zone and seat not in view.not_hitler
            dislike[seat] += _MERLINS_LEAN_LATE if urgent else _MERLINS_LEAN
    elif view.role == "percival":
        one, other = (seat for seat, roles in enumerate(view.possible_roles) if "merlin" in roles)
        dislike[one], dislike[other] = dislike[one] - dislike[other], dislike[other] - dislike[one]
    return dislike


def _leeway(view: View, dislike: Sequence[float]) -> float:
    """How much worse the government could look and still get a Ja."""
    assert view.chancellor is not None
    tolerance = _TOLERANCE / 2 if view.hitler_zone else _TOLERANCE
    if view.tracker == FAILURES_TO_CHAOS - 1:
        tolerance += 2 * _TOLERANCE
    return tolerance - dislike[view.president] - dislike[view.chancellor]


def _impressions(view: View) -> list[float]:
    """How bad each seat looks."""
    scores = [0.0] * view.rules.players
    liberal = is_liberal(view.role)
    for round in view.rounds:
        president, chancellor = round.president, round.chancellor
        if round.policy and chancellor is not None:
            conflict = round.policy == "fascist" and "liberal" in (round.president_claim or ())
            for seat, partner in ((president, chancellor), (chancellor, president)):
                scores[seat] += 0.5 if round.policy == "fascist" else -0.5
                if conflict:
                    scores[seat] += _CERTAIN if liberal and partner == view.seat else 1
        for seat in disproved(round):
            scores[seat] += _CERTAIN / 2
        if round.power_claim and (saw := party_seen(round)):
            seer, shown = saw
            accused = round.power_claim == ("fascist",)
            weight = _CERTAIN if liberal and view.seat in saw else 1
            if accused:
                scores[seer] += weight
                scores[shown] += weight
            else:
                scores[shown] -= weight
    if view.hitler_zone:
        for seat in view.not_hitler:
            scores[seat] -= 0.7
    return scores
