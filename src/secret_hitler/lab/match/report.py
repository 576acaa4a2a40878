"""What the finished games of a match show about each entrant."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import get_args

from msgspec import Struct

from ...bots.arena.results import Played, add_up
from ...bots.arena.transcript import Call
from ...bots.model.replies import CUT_OFF, REFUSED
from ...engine.history import History
from ...engine.roles import is_liberal
from ...engine.terms import Role
from ...formats.game_reader import read_file
from ...study.replay.testimony import testimony
from ...study.review.build import received
from ...study.review.decisions import decisions_of
from ...study.review.grades import grade
from .folder import VERSION, Folder, Notes
from .intervals import ByDeal, Estimate, Share, mean_of, share_of
from .plan import BadMatch, Plan
from .rating import Contest, anchor_contests, ratings


class RoleScores(Struct, frozen=True):
    """Brier scores on the same questions: lower is better."""

    asked: int
    model: Estimate | None
    deduction: Estimate | None
    no_evidence: Estimate | None


class Entrant(Struct, frozen=True):
    model: str | None  # None for a bot
    wins: dict[Role, Share]
    lies: Share  # of its claims
    believed: Share  # of the rounds with a lie that play went on from
    role_reading: RoleScores
    decisions: int
    loss_per_decision: Estimate | None
    unusable_replies: Share  # of its calls
    cut_off: int  # of those, at `reply_tokens`
    refused: int  # of those, by the service
    defaults: int
    tokens: int

    @property
    def causes(self) -> str:
        """Of unusable replies, where the cause was not the model's own words."""
        counts = {
            "cut off at `reply_tokens`": self.cut_off,
            "refused by the service": self.refused,
        }
        return "".join(f", {count:,} {cause}" for cause, count in counts.items() if count)


class Report(Struct, frozen=True):
    version: int
    players: int
    rules: str
    seed: int
    games: int
    planned: int
    uneven: int  # games from deals that have not been played from every seat
    ratings: dict[str, Estimate]
    entrants: dict[str, Entrant]


def _by_deal() -> ByDeal:
    return defaultdict(list)


@dataclass
class _Tally:
    """Figures are kept a deal apart, since the games of one deal share its luck."""

    wins: dict[Role, ByDeal] = field(default_factory=lambda: defaultdict(_by_deal))
    unusable: ByDeal = field(default_factory=_by_deal)
    lied: ByDeal = field(default_factory=_by_deal)
    believed: ByDeal = field(default_factory=_by_deal)
    losses: ByDeal = field(default_factory=_by_deal)
    errors: list[ByDeal] = field(default_factory=lambda: [_by_deal() for _ in range(3)])
    calls: list[Call] = field(default_factory=list)


def build_report(plan: Plan, folder: Folder) -> Report:
    tallies = {name: _Tally() for name in plan.line_up}
    by_deal = defaultdict[str, list[Contest]](list)
    for file, notes in folder.finished():
        [record] = read_file(file)
        if not (record.history and (outcome := record.history.state.outcome)):
            raise BadMatch(f"{file} is damaged ({record.error}). Delete it, and it is made again.")
        deal = file.stem.partition("-turn")[0]
        for name, scores in add_up([Played(notes.entrants, outcome, None)]).scores.items():
            for role, score in scores.items():
                tallies[name].wins[role][deal].append(score.wins)
        seated = [*zip(notes.entrants, map(is_liberal, outcome.roles), strict=True)]
        liberals, fascists = (tuple(n for n, of in seated if of == side) for side in (True, False))
        by_deal[deal].append(Contest(liberals, fascists, int(outcome.winner == "liberal"), 1))
        for seat, name in enumerate(notes.entrants):
            _count(tallies[name], deal, record.history, notes, seat)
    deals = [*by_deal.values()]
    return Report(
        version=VERSION,
        players=plan.players,
        rules=plan.rules,
        seed=plan.seed,
        games=sum(map(len, deals)),
        planned=plan.deals * plan.players,
        uneven=sum(len(games) for games in deals if len(games) < plan.players),
        ratings=ratings(anchor_contests(plan, folder), deals) if deals else {},
        entrants={name: _entrant(tally, plan, name) for name, tally in tallies.items()},
    )


def _count(tally: _Tally, deal: str, history: History, notes: Notes, seat: int) -> None:
    calls = [call for call in notes.calls if call.seat == seat]
    tally.calls += calls
    tally.unusable[deal] += [bool(call.exchange.problem) for call in calls]
    claims = [told for told in testimony(history, False) if told.seat == seat and told.claimed]
    tally.lied[deal] += [told.lie for told in claims]
    rounds = sorted({told.round for told in claims if told.lie})
    tally.believed[deal] += [lie.believed for lie in received(history, seat, rounds)]
    by_default = {c.after for c in calls if c.exchange.default and c.exchange.job == "move"}
    for made in decisions_of(history, seat):
        if made.move not in by_default:
            tally.losses[deal].append(grade(made).loss)
    for reading in (reading for reading in notes.readings if reading.seat == seat):
        truth = [not is_liberal(history.dealt.roles[other]) for other in reading.others]
        guesses = reading.chances, reading.deduced, [reading.prior] * len(truth)
        for errors, chances in zip(tally.errors, guesses, strict=True):
            errors[deal].append(fmean((c - t) ** 2 for c, t in zip(chances, truth, strict=True)))


def _entrant(tally: _Tally, plan: Plan, name: str) -> Entrant:
    exchanges = [call.exchange for call in tally.calls]
    return Entrant(
        model=plan.models[name].model if name in plan.models else None,
        wins={role: share_of(tally.wins[role]) for role in get_args(Role) if role in tally.wins},
        lies=share_of(tally.lied),
        believed=share_of(tally.believed),
        role_reading=RoleScores(
            sum(map(len, tally.errors[0].values())),
            *(mean_of(errors) for errors in tally.errors),
        ),
        decisions=sum(map(len, tally.losses.values())),
        loss_per_decision=mean_of(tally.losses),
        unusable_replies=share_of(tally.unusable, by_luck=False),
        cut_off=sum(one.problem == CUT_OFF for one in exchanges),
        refused=sum(one.problem == REFUSED for one in exchanges),
        defaults=sum(bool(one.default) for one in exchanges),
        tokens=sum(one.tokens for one in exchanges),
    )
