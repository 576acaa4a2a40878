"""Applies a deal, its moves, its pauses and its handovers to a table."""

from ...engine.history import History
from ...engine.roles import has_won
from . import changes as c
from . import readings, scenes
from .lines import Notice
from .match import Consent, Match, Seat, Tenure
from .membership import line_up
from .posting import notice, post
from .table import Table, replay_path

_ALIASES_RESTED = 30
_PAUSES_KEPT = 50


def start(table: Table, started: c.Started, at: float) -> None:
    notice(table, "redealt" if table.running else "started")
    if table.running and table.running.rated and not started.rated:
        notice(table, "unrated")
    if not table.running:
        table.order = [*table.lineup]
    table.recording = None
    players = [table.members[member] for member in started.members]
    aliases = started.aliases or (None,) * len(players)
    seats = [
        Seat(p, alias, p.profile, p.device_owner.id)
        for p, alias in zip(players, aliases, strict=True)
    ]
    table.match = Match(History(started.dealt), seats, started.replay, started.rated, at, table.seq)
    _stage(table, scenes.deal(table.match.history.log[0]), at)
    table.match.variety.luck = sum(table.code.encode()) + table.games
    for seat in range(len(seats)):
        _begin_tenure(table.match, seat)
    table.aliases_used = (*table.aliases_used, *(started.aliases or ()))[-_ALIASES_RESTED:]
    table.games += 1
    table.epoch += 1
    for member in table.active_members:
        member.volunteer = False


def play(table: Table, played: c.Played, at: float) -> None:
    match = table.game()
    decision, last = match.decision(), match.tenures[-1]
    state = match.history.state
    deciding = state.alive if state.phase == "election" else state.pending
    # A game that is taken up from the middle has its past played with the deal.
    live = table.has_scenes and table.seq != match.dealt_after
    staged = (*scenes.scenes_of(state, match.history.log, played.events),) if live else ()
    match.history.apply(played.events)
    if last.stand_in and not match.seats[last.seat].stand_in:  # the move was made on a timeout
        _begin_tenure(match, last.seat)
    if match.decision() != decision:
        restart_clock(match, at)
        match.nudges.clear()
        readings.after_a_decision(match, deciding)
    _stage(table, staged, at)
    if outcome := match.history.state.outcome:
        table.last_replay, table.last_finished = replay_path(match.replay), table.games
        table.latecomers = 0
        table.results += 1
        for member in table.active_members:
            member.label = None
        for seat, role in enumerate(outcome.roles):
            if tenure := match.result_for(seat):
                table.score(tenure.member.person, has_won(role, outcome.reason))


def _stage(table: Table, staged: tuple[scenes.Scene, ...], at: float) -> None:
    """The next turn begins once the scenes have been played."""
    if staged and table.has_scenes and (match := table.match):
        seconds = sum(scene.seconds for scene in staged)
        match.scenes, match.scenes_end = staged, at + seconds
        match.asked_at += seconds


def time_out(table: Table, seat: int) -> None:
    notice(table, "timed_out", table.game().seats[seat].holder)
    table.game().tenures.append(tenure_now(table.game(), seat, stand_in=True))


def nudge(table: Table, nudged: c.Nudged, at: float) -> None:
    match = table.game()
    match.nudges.setdefault(nudged.seat, []).append(at)
    notice(table, "nudged", table.members[nudged.member], match.seats[nudged.seat].holder)


def restart_clock(match: Match, at: float) -> None:
    # A player who skips a scene and moves at once must not use up the time of one who watches it.
    match.asked_at = max(at, match.scenes_end) if match.paused_at is None else match.paused_at


def pause(table: Table, change: c.Paused, at: float) -> None:
    match = table.game()
    match.asked_at = at - match.waited(at)
    if match.paused_at is not None:
        match.pauses = [*match.pauses[-_PAUSES_KEPT:], (match.paused_at, at)]
    match.paused_at = at if change.paused else None
    notice(table, "paused" if change.paused else "resumed", table.members[change.member])


def stand_in(table: Table, change: c.BotStoodIn) -> None:
    match = table.game()
    seat = match.seats[change.seat]
    if not seat.stand_in:
        seat.stand_in, seat.seen_in_person = True, match.history.sightings(change.seat)
        if table.seq == match.dealt_after:  # dealt again without them
            match.tenures = [tenure for tenure in match.tenures if tenure.seat != change.seat]
        _change_hands(match, change.seat)
        notice(table, "bot_stands_in", seat.holder)
    seat.given_up = change.given_up
    if change.given_up:
        line_up(table, seat.holder, False)


def reclaim(table: Table, change: c.Reclaimed, at: float) -> None:
    match = table.game()
    seat = match.seats[change.seat]
    seat.stand_in, seat.given_up, seat.reclaimed_at = False, False, at
    _change_hands(match, change.seat)
    _forget_consents(match, change.seat)
    line_up(table, seat.holder, True)
    notice(table, "reclaimed", seat.holder)


def consent(table: Table, change: c.Consented, at: float) -> None:
    match, watcher = table.game(), table.members[change.watcher]
    match.consents[Consent(change.seat, change.watcher, change.member)] = at
    holder = match.seats[change.seat].holder
    line = Notice("proposed", watcher.label or watcher.name, table.public_identity(holder)[1])
    post(
        table, line, None, False, named=(None if watcher.label else watcher, table.unmasked(holder))
    )


def _forget_consents(match: Match, seat: int) -> None:
    match.consents = {given: at for given, at in match.consents.items() if given.seat != seat}


def take_over(table: Table, change: c.TookOver, at: float) -> None:
    match = table.game()
    seat, newcomer = match.seats[change.seat], table.members[change.member]
    newcomer.label = None
    _forget_consents(match, change.seat)
    notice(table, "took_over", newcomer, seat.holder)
    line_up(table, seat.holder, False)
    table.order = [newcomer if member is seat.holder else member for member in table.order]
    newcomer.portrait, newcomer.volunteer = seat.holder.portrait, False
    seat.holder, seat.stand_in, seat.given_up = newcomer, False, False
    seat.device = newcomer.id
    line_up(table, newcomer, True)
    _change_hands(match, change.seat)
    if match.history.state.pending == (change.seat,):
        restart_clock(match, at)


def tenure_now(match: Match, number: int, stand_in: bool) -> Tenure:
    seat, since = match.seats[number], len(match.history.log)
    holder, timed_out = seat.holder, stand_in and not seat.stand_in
    face, round = match.portrait(number), match.history.state.round
    return Tenure(number, since, holder, holder.name, face, stand_in, timed_out, round)


def _change_hands(match: Match, seat: int) -> None:
    _begin_tenure(match, seat)
    # Dropping one vote beside a named notice would show whose it was.
    match.redeal_votes.clear()


def _begin_tenure(match: Match, number: int) -> None:
    seat = match.seats[number]
    match.tenures.append(tenure_now(match, number, seat.stand_in))
    match.held |= {(fingerprint, number) for fingerprint in seat.holder.fingerprints()}
