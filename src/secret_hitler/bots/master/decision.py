"""One open decision of a real game, as the master's network and filter see it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ...caching import cached_property, room_for
from ...deduction.deals import ROLES, Floats, basic_role
from ...deduction.filter import Filter
from ...deduction.hidden import NUMBER, Spot
from ...deduction.inference import Beliefs
from ...deduction.steps import Done, beliefs_after, story_number
from ...engine.actions import Action, Claim, ProposeVeto
from ...engine.roles import is_liberal
from ...engine.view import View
from ...sim import layout as at
from . import anchors, policy
from .features import common_features, with_own_filter
from .league import shipped_league
from .network import Forecast
from .spots import spot_of

# What has been weighed when each of the network's phases begins.
_DONE = {at.NOMINATION: Done.NOTHING, at.ELECTION: Done.NOMINATION, at.DISCARD: Done.ELECTION}
_DONE |= dict.fromkeys((at.CLAIM_PARTY, at.CLAIM_PEEK, at.PEEK), Done.PICK)


class Decision:
    """The one that is open in the view, or that was when a claim could first be made."""

    def __init__(self, view: View, claim: Claim | None = None) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.phase = at.PHASES.index(f"claim_{claim.about}" if claim else view.phase)
        if self.phase in (at.ENACT, at.VETO, at.CLAIM_DRAWN, at.CLAIM_PASSED):
            self.phase = at.DISCARD  # a session is forecast as a whole
        rounds = view.rounds[: claim.round if claim else view.round]
        self.row, league = rounds[-1], shipped_league()
        done = _DONE.get(self.phase, Done.POLICY)
        self.public = beliefs_after(view.rules, rounds, league, done)
        self._style, self.table = league.style_at(self.public.public), plain_beliefs(self.public)

    @cached_property
    def ahead(self) -> Forecast:
        return _forecast(self.public, at.CLAIM_PEEK if self.phase == at.PEEK else self.phase)

    def as_a_liberal(self, weights: Floats) -> Floats:
        """The log-odds of Ja, or of picking each seat, for a Liberal who so weighs the deals."""
        public, style = self.public.public, self._style
        if self.phase == at.ELECTION:
            anchor = anchors.ballot_anchor(public, _acted_on(self.public))
            gains = policy.ballot_gains(self.ahead)
            for_ja = policy.liberal_ballots(self.ahead, gains, anchor, weights[None, None], style)
            return np.asarray(for_ja[0, 0, self.seat])
        logits = policy.liberal_picks(self.ahead.picks(), self._pick_anchor, weights[None], style)
        return np.asarray(logits[0, 0, :, 0])

    def as_a_fascist(self, cover: Floats, weights: Floats) -> Floats:
        """The same, where `cover` is what a Liberal would do."""
        style = self._style
        if self.phase == at.ELECTION:
            gain = policy.ballot_gains(self.ahead)[:, :, self.seat] @ weights
            return np.asarray(policy.fascist_ballots(cover, gain, style)[0, 0])
        gains = self.ahead.picks() @ weights[:, None]
        return np.asarray(
            policy.fascist_picks(cover[:, None], gains, self._pick_anchor, style)[0, 0, :, 0]
        )

    def unseen(self, actions: Sequence[Action], weights: Floats) -> tuple[Floats, Floats]:
        """For tiles, a veto or stories: the master's log-odds, and the Liberals' gains."""
        assert self.view.role
        side = -1 if is_liberal(self.view.role) else 1
        gains = self.ahead.hidden(weights[None, None])
        anchor = anchors.hidden_anchor(self.public.public, careful=True)[..., [self._pair(weights)]]
        logits = policy.hidden(side * gains, anchor, self._style)
        by_action = []
        for action in actions:
            spot, choice = self.spot_of(action)
            made = [(NUMBER[spot], choice)]
            if spot.decision == "enact" and ProposeVeto() in actions:
                made.append((NUMBER[spot._replace(decision="ask_veto")], 0))
            by_action.append(
                [sum(each[0, 0, s, c, 0] for s, c in made) for each in (logits, gains)]
            )
        chances, gained = np.array(by_action).T
        return chances, gained

    def spot_of(self, action: Action) -> tuple[Spot, int]:
        """After a Liberal policy, a Fascist President goes along with the Chancellor's story."""
        spot, choice = spot_of(self.view, self.row, action)
        got = story_number("chancellor_hand", self.row.chancellor_claim)
        told_first = spot.decision == "president_hand" and self.row.policy == "liberal" and got > 0
        if told_first and not is_liberal(self.view.role):
            spot = spot._replace(drawn=min(max(spot.drawn, got), got + 1), passed=got)
        return spot, choice

    @cached_property
    def _pick_anchor(self) -> Floats:
        public, pick = self.public.public, at.PHASES[self.phase]
        return anchors.pick_anchor(public, _acted_on(self.public), pick)[:, self.seat]  # type: ignore[arg-type]

    def _pair(self, weights: Floats) -> int:
        """Its own role, and the likeliest of the player whom it deals with."""
        assert self.view.role
        row = self.row
        other = row.president if self.seat != row.president else row.chancellor
        other = row.target if self.phase == at.CLAIM_PARTY else other
        likeliest = int((self.public.deals.dealt[other] @ weights).argmax())
        return len(ROLES) * ROLES.index(basic_role(self.view.role)) + likeliest


def plain_beliefs(beliefs: Beliefs) -> Beliefs:
    """Those that it acts on."""
    return beliefs.given(shipped_league().plainer(beliefs.public)[0])


def _acted_on(beliefs: Beliefs) -> Filter:
    return beliefs.public.filters[-1].given(shipped_league().plainer(beliefs.public))


# It depends on the public ledger alone, so every seat of a table shares it.
@lru_cache(maxsize=room_for(256))
def _forecast(beliefs: Beliefs, phase: int) -> Forecast:
    seen = with_own_filter(common_features(beliefs.public, phase), beliefs.public)
    return Forecast(shipped_league().networks.master, seen, beliefs.deals.dealt)
