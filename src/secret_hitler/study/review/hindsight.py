"""Adds what came of each move, and what decided the game. No grade depends on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...deduction.contradictions import in_conflict
from ...engine import actions as a
from ...engine.history import History
from ...engine.ledger import Round
from ...engine.roles import has_won, is_liberal
from ...engine.terms import Outcome, Party
from ...formats.record import Record
from ..replay.model import Testimony
from ..replay.testimony import testimony
from .model import Decider, DeciderKind, GradedMove, Review, Sequel, SequelKind, TrueRole


def with_hindsight(review: Review, record: Record) -> Review:
    history = record.history
    assert history
    outcome = history.state.outcome
    won = has_won(outcome.roles[review.seat], outcome.reason) if outcome else None
    told = replace(review, won=won)
    told = replace(told, moves=tuple(_followed(move, told, history) for move in review.moves))
    hands = list(testimony(history, record.imported))
    return replace(
        told,
        turning_point=_turning_point(told),
        decider=_decider(outcome, history.rounds(), hands) if outcome else None,
    )


def _turning_point(review: Review) -> int | None:
    """A loser's worst mistake. For a winner, the move that ended the game, or else the best."""
    if not review.won:
        return review.costliest
    last = [
        at
        for at, move in enumerate(review.moves)
        if move.sequel and move.sequel.ended and move.grade.verdict != "fine"
        if not isinstance(move.grade.action, a.Claim)
    ]
    found = (*last[-1:], review.best, review.costliest)
    return next((at for at in found if at is not None), None)


def _followed(move: GradedMove, review: Review, history: History) -> GradedMove:
    action, rounds, roles = move.grade.action, history.rounds(), history.dealt.roles
    row = rounds[move.grade.round - 1]
    government = () if row.chancellor is None else (row.president, row.chancellor)
    concerned: tuple[int, ...] = government if isinstance(action, a.Vote) else ()
    if isinstance(action, a.Pick):
        concerned = (action.target,)
    outcome = history.state.outcome if row.number == len(rounds) else None
    sequel = Sequel(
        kind=_what_followed(action, row, outcome),
        unmasked=tuple(TrueRole(seat, roles[seat]) for seat in concerned if seat != review.seat),
        ended=outcome is not None,
    )
    return replace(move, government=government, sequel=sequel)


def _what_followed(action: a.Action, row: Round, outcome: Outcome | None) -> SequelKind | None:
    if isinstance(action, a.Claim):
        if action.about in ("president_hand", "chancellor_hand"):
            return "conflict" if in_conflict(row) else "no_conflict"
        return None
    if isinstance(action, a.Pick) and not isinstance(action, a.Nominate):
        return None
    if outcome and outcome.reason == "hitler_elected":
        return "hitler_elected"
    if row.chaos:
        return "liberal_chaos" if row.chaos == "liberal" else "fascist_chaos"
    if row.policy:
        return "liberal_policy" if row.policy == "liberal" else "fascist_policy"
    if row.veto == "agreed":
        return "vetoed"
    return "rejected" if row.elected is False else None


def _decider(outcome: Outcome, rounds: Sequence[Round], hands: Sequence[Testimony]) -> Decider:
    last, roles = rounds[-1], outcome.roles
    match outcome.reason:
        case "hitler_elected":
            ballots = zip(last.ballots or (), roles, strict=False)
            fooled = sum(bool(ja) and is_liberal(role) for ja, role in ballots)
            return Decider("hitler_elected", last.number, last.president, last.chancellor, fooled)
        case "hitler_executed":
            return Decider("hitler_executed", last.number, last.president, last.target)
        case "merlin_assassinated":
            return Decider("merlin_found", last.number, last.assassin, last.assassinated)
        case "deadlock":
            return Decider("deadlock", last.number)
    party = outcome.winner
    sources = [_source(row, party, hands) for row in rounds if party in (row.policy, row.chaos)]
    kind = sources[-1]
    seat = last.chancellor if kind == "chancellor_chose" else last.president
    luck = sum(source in ("chaos", "forced") for source in sources)
    return Decider(
        kind,
        last.number,
        None if kind == "chaos" else seat,
        party=party,
        by_luck=luck,
        by_choice=len(sources) - luck,
    )


def _source(row: Round, party: Party, hands: Sequence[Testimony]) -> DeciderKind:
    """Who last could have kept this round's policy off the board."""
    if row.chaos:
        return "chaos"
    mixed = {one.about for one in hands if one.round == row.number and {*one.saw} != {party}}
    if "chancellor_hand" in mixed:
        return "chancellor_chose"
    return "president_chose" if "president_hand" in mixed else "forced"
