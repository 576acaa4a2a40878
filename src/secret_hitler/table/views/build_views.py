"""Builds what members see of a table. Nothing else reads a table on a client's behalf."""

from collections.abc import Callable

from ...engine import view
from ...engine.briefing import briefings
from ...engine.errors import InvalidRules
from ...engine.rules import Rules, is_standard
from ...engine.terms import MIN_PLAYERS
from ..commands import chat, handover, lobby, play, ratings, redeal, sharing
from ..errors import refusal_of
from ..model.context import Context
from ..model.match import Match
from ..model.member import Member
from ..model.table import Table, replay_path
from .hearing import muted_numbers
from .types import (
    Named,
    RemovalCost,
    Result,
    Score,
    SeatInfo,
    Secrets,
    Sharer,
    TableInfo,
    WatcherInfo,
    You,
)


def table_info(table: Table, context: Context, for_watchers: bool = False) -> TableInfo:
    match, shown = table.running, table.seated
    host = None if table.host is None or (table.masked and table.host in shown) else table.host.id
    rules = _rules(table)
    return TableInfo(
        code=table.code,
        stage=table.stage,
        game=table.games,
        host=host,
        seats=tuple([_seat_info(table, n, member, context) for n, member in enumerate(shown)]),
        watchers=tuple(
            [
                _watcher_info(match, m, context, for_watchers)
                for m in table.active_members
                if m not in shown
            ]
        ),
        options=table.options,
        was_listed=table.was_listed,
        rules=rules,
        cards=rules.roles if rules else (),
        briefings=briefings(rules) if rules else (),
        graded=bool(rules and is_standard(rules)),
        cannot_start=refusal_of(lambda: lobby.check_start(table)),
        paused=match is not None and match.paused_at is not None,
        redeal=redeal.tally(table, match, context) if match else None,
        consents_needed=handover.consents_needed(table, match, context) if match else 0,
        scores=() if table.masked else _scores(table),
        last_replay=table.last_replay,
        rated=bool(table.match and table.match.rated),
        rating_problem=ratings.problem(table, table.lineup)
        if table.options.rated and not match
        else None,
        screens=len(context.screens),
        expert_for_master=any(member.bot == "master" for member in shown)
        and table.options.preset == "custom"
        and not (rules and is_standard(rules)),
        language_model=context.language_model,
        has_scenes=table.has_scenes,
        club=table.club.club if table.club else None,
    )


def you(table: Table, member: Member | None, covered: bool = False) -> You:
    """While a game runs, a `covered` view of a shared device is that of no seat."""
    match, shown = table.running, table.seated
    sharers = _sharers(table, member) if member else ()
    covered = covered and bool(match and sharers)
    seat = shown.index(member) if member and member in shown and not covered else None
    dealt = table.match.seats if table.match else ()

    def passes(check: Callable[[Table, Member], object]) -> bool:
        return member is not None and refusal_of(lambda: check(table, member)) is None

    return You(
        member=table.public_identity(member)[0] if member else None,
        seat=seat,
        in_next_game=member in table.lineup,
        host=member is not None and member is table.host,
        silenced="covered" if covered else chat.silenced(table, member),
        wants_redeal=bool(match and member and member.id in match.redeal_votes),
        can_reclaim=bool(match and seat is not None and match.seats[seat].stand_in),
        result_seat=_result_seat(table.match, member),
        muted=muted_numbers(table, member),
        stood_in=any(one.stand_in and one.holder is member for one in dealt),
        sharers=sharers,
        can_sit=not match and passes(lambda table, member: lobby.sit(table, member, True)),
        can_share=not match and passes(sharing.check_sharing),
        can_steer=passes(play.need_stake),
    )


def _sharers(table: Table, member: Member) -> tuple[Sharer, ...]:
    if len(on_device := table.on_device_of(member)) == 1:
        return ()
    match = table.running
    return tuple(
        Sharer(
            one.id,
            one.name,
            seat,
            sharing.open_claims(table, match, one) if match else (),
            one is on_device[0],
        )
        for seat, one in enumerate(table.seated)
        if one in on_device
    )


def secrets(match: Match, seat: int) -> Secrets:
    state = match.history.state
    return Secrets(
        role=state.roles[seat],
        known_roles=view.known_roles(state, seat),
        hand=view.hand(state, seat),
        ballot=view.ballot(state, seat),
        sightings=match.history.sightings(seat),
        narrowed_roles=view.narrowed_roles(state, seat),
    )


def result(match: Match) -> Result | None:
    outcome = match.history.state.outcome
    if outcome is None:
        return None
    return Result(outcome.winner, outcome.reason, outcome.roles, replay_path(match.replay))


def _seat_info(table: Table, number: int, member: Member, context: Context) -> SeatInfo:
    match = table.running
    seat = match.seats[number] if match else None
    to_bot = handover.open_to_bot_from(table, match, number, context) if match else None
    to_watcher = handover.open_to_watcher_from(table, match, number, context) if match else None
    return SeatInfo(
        *table.public_identity(member),
        portrait=match.portrait(number) if match else member.portrait,
        bot=seat.bot if seat else member.bot,
        stand_in=seat is not None and seat.stand_in,
        present=context.away_since(member) is None,
        to_bot=context.reached(to_bot),
        to_watcher=context.reached(to_watcher),
        needs_profile=table.options.rated and table.match is None and member.profile is None,
        removed=member not in table.active_members,
        shares_profile=table.options.rated
        and not match
        and ratings.shares_profile(member, table.lineup),
        alias=table.match.seats[number].alias if table.match and not match else None,
        result_for=_result_for(table, number),
        handed_over=bool(table.match and table.match.dealt_to(number).member is not member),
        shares_with=member.shares_with.name if member.shares_with and not table.masked else None,
        proposals=handover.proposals(table, match, number, context)
        if match and context.reached(to_watcher)
        else (),
        removal_cost=_removal_cost(table.match, number),
    )


def _removal_cost(match: Match | None, seat: int) -> RemovalCost | None:
    if not (match and match.rated and (outcome := match.history.state.outcome)):
        return None
    removers = ratings.removals(match)
    return ratings.removal_cost(outcome, seat, removers[seat]) if seat in removers else None


def _result_for(table: Table, seat: int) -> Named | None:
    if not table.match or not (tenure := table.match.result_for(seat)):
        return None
    if table.masked:
        return Named(*table.public_identity(table.match.seats[seat].holder))
    return Named(tenure.member.id, tenure.name)


def _result_seat(match: Match | None, member: Member | None) -> int | None:
    if match is None or member is None:
        return None
    for tenure in match.tenures:
        if tenure.member.person is member.person and match.result_for(tenure.seat) is tenure:
            return tenure.seat
    return None


def _watcher_info(
    match: Match | None, member: Member, context: Context, named: bool
) -> WatcherInfo:
    only_seat = min(match.seats_held(member.fingerprints()), default=None) if match else None
    present = context.away_since(member) is None
    name = member.label if member.label and not named else member.name
    return WatcherInfo(member.id, name, present, member.volunteer, only_seat, member.label)


def _rules(table: Table) -> Rules | None:
    try:
        return table.rules_shown or table.options.rules(max(MIN_PLAYERS, len(table.lineup)))
    except InvalidRules:
        return None


def _scores(table: Table) -> tuple[Score, ...]:
    scores = [Score(p.member, p.name, p.games, p.wins) for p in table.scored if p.games]
    return tuple(sorted(scores, key=lambda score: (-score.wins, score.games)))
