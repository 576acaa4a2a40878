"""A plausible, beatable player. It goes by the record at a glance, and partly by chance."""

from collections.abc import Sequence
from math import exp
from typing import assert_never

from ..deduction.beliefs import Suspicion
from ..deduction.contradictions import disproved, in_conflict
from ..deduction.speech import Hearsay
from ..engine import actions as a
from ..engine.ledger import party_seen
from ..engine.roles import is_liberal
from ..engine.rules import Rules
from ..engine.terms import FAILURES_TO_CHAOS, LEGISLATION, LIBERAL_POLICIES_TO_WIN, tiles
from ..engine.view import View
from . import variant_play
from .advice import even_odds
from .conversation.speaker import TalkingBot
from .facts import is_match_point, needs_testing, rival_of
from .intention.judgement import SURE, Judgement
from .intention.words import PROMOTIONS
from .testimony import known_fascists, seen, truth, without_liberals

# Impressions are scores, in which a Fascist policy counts 0.5 against each member.
_TEMPERATURE = 0.33  # the score that is worth one unit of log-odds in a choice
_GUESS_NOISE = 0.6
_TOLERANCE = 1.0  # a government that looks worse than this gets a Nein
_CERTAIN = 5.0
_HEARSAY = 0.3
_BROKEN_WORD = 0.5
_CURIOSITY = 0.1  # for giving office to somebody untested
_ADVICE = 0.9  # from a wholly trusted player
_MATCH_POINT = 2.5  # how much harder a Fascist leans when the next policy may end the game
# How often it plays a Fascist tile with little at stake.
_BOLDNESS = 0.65
_HITLER_BOLDNESS = 0.3
_ACCUSES = 0.3
_MERLINS_LEAN = 0.1
_MERLINS_LEAN_LATE = 0.7
_WARY_OF_HITLER = 1.0
_NO_CHOICE = tiles(liberal=0, fascist=3)


class Impressions:
    heed = _ADVICE / _TEMPERATURE
    second_thoughts = 0.4
    looks_ahead = False

    def suspicions(self, told: View, said: Hearsay) -> Suspicion:
        odds = even_odds(told) / (1 - even_odds(told))
        fascist = [odds / (odds + exp(-score)) for score in _impressions(told, said)]
        fascist = [chance * (seat != told.seat) for seat, chance in enumerate(fascist)]
        hitler = [
            chance * (seat in told.alive and seat not in told.not_hitler)
            for seat, chance in enumerate(fascist)
        ]
        return Suspicion(tuple(fascist), tuple(chance / (sum(hitler) or 1) for chance in hitler))

    def ballot(self, view: View, said: Hearsay) -> float:
        assert view.chancellor is not None
        government = (view.president, view.chancellor)
        if (forced := variant_play.forced_ballot(view)) is not None:
            return SURE if forced else -SURE
        if view.seat in government:
            return SURE
        leeway = _TOLERANCE / 2 if view.hitler_zone else _TOLERANCE
        if view.tracker == FAILURES_TO_CHAOS - 1:
            leeway += 2 * _TOLERANCE
        if not is_liberal(view.role) and is_match_point(view):
            if {*government} & {*known_fascists(view)}:
                leeway += _MATCH_POINT
            elif view.liberal_policies == LIBERAL_POLICIES_TO_WIN - 1:
                leeway -= _MATCH_POINT
        dislike = _dislike(view, said)
        return (leeway - sum(dislike[seat] for seat in government)) / _TEMPERATURE

    def picks(self, view: View, said: Hearsay) -> list[float]:
        sign = -1 if view.phase in PROMOTIONS else 1
        return [sign * score / _TEMPERATURE for score in _dislike(view, said)]


class CasualBot(TalkingBot):
    def judgement_under(self, rules: Rules) -> Judgement:
        return Impressions()

    def act_alone(self, view: View, actions: Sequence[a.Action]) -> a.Action:
        if view.phase in LEGISLATION:
            return next((wish for wish in self._legislation(view) if wish in actions), actions[0])
        fascist = self.intention(view).fascist
        return variant_play.act(view, actions, self.heard, fascist, self.rng, _GUESS_NOISE)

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
                target = view.rounds[true.round - 1].target
                accuses = any(rival_of(row, view.seat) == target for row in view.rounds) or (
                    true.saw == ("liberal",) and self.rng.random() < _ACCUSES
                )
                return a.Claim(true.round, true.about, ("fascist" if accuses else "liberal",))
            case "president_hand" | "chancellor_hand":
                liberal = view.rounds[true.round - 1].policy == "liberal"
                return true if liberal else without_liberals(true)
            case _:
                assert_never(true.about)

    def _legislation(self, view: View) -> list[a.Action]:
        boldness = _HITLER_BOLDNESS if view.role == "hitler" else _BOLDNESS
        passed = seen(view, view.round, "chancellor_hand") or ()
        if not is_liberal(view.role) and (is_match_point(view) or self.rng.random() < boldness):
            agree = a.AnswerVeto("liberal" in passed)
            return [a.Discard("liberal"), a.Enact("fascist"), a.ProposeVeto(), agree]
        agree = a.AnswerVeto("liberal" not in passed)
        return [a.Discard("fascist"), a.Enact("liberal"), a.ProposeVeto(), agree]


def _dislike(view: View, said: Hearsay) -> list[float]:
    dislike = _impressions(view, said)
    for seat in view.alive if view.phase in ("nomination", "election") else ():
        dislike[seat] -= _CURIOSITY * needs_testing(view, seat)
    if is_liberal(view.role):
        return _with_secrets(view, dislike)
    shooting = view.phase == "execution"
    if view.role == "monarchist" and (view.hitler_zone or shooting):
        for seat, roles in enumerate(view.possible_roles):
            dislike[seat] += _WARY_OF_HITLER * ("hitler" in roles and seat not in view.not_hitler)
    for seat in known_fascists(view):
        if view.known_roles[seat] == "hitler" and (view.hitler_zone or shooting):
            dislike[seat] = -4 * _CERTAIN
        else:
            dislike[seat] = min(dislike[seat], 1) - (_CERTAIN if shooting else 1)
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


def _impressions(view: View, said: Hearsay) -> list[float]:
    """How bad each seat looks."""
    scores = [0.0] * view.rules.players
    liberal = is_liberal(view.role)
    for round in view.rounds:
        president, chancellor = round.president, round.chancellor
        if round.policy and chancellor is not None:
            for seat, partner in ((president, chancellor), (chancellor, president)):
                if partner == president == view.seat and round.president_claim == _NO_CHOICE:
                    continue
                scores[seat] += 0.5 if round.policy == "fascist" else -0.5
                if in_conflict(round):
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
    for opinion in said.opinions:
        scores[opinion.target] += _HEARSAY * opinion.leaning
    for word in said.broken_words:
        scores[word.seat] += _BROKEN_WORD
    return scores
