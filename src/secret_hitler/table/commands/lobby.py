"""Who belongs to a table, who hosts it, and how a game begins."""

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from ...engine.chance import deal
from ...engine.errors import InvalidRules
from ...engine.terms import MAX_PLAYERS, MIN_PLAYERS
from .. import limits
from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.options import BotKind, Options
from ..model.table import Table
from . import types as commands
from . import validation

_CHANGEABLE_IN_A_GAME = {"listed", "turn_seconds"}


class Visitor(Struct):
    """Someone at the door. The token and the device are hashed."""

    name: str
    token: str
    profile: str | None = None
    device: str | None = None


def admit(table: Table, visitor: Visitor, seated: bool, context: Context) -> list[c.Change]:
    name = validation.distinct(
        validation.clean_name(visitor.name), (m.name for m in table.active_members)
    )
    if table.barred & {visitor.profile, visitor.device}:
        raise Refused("barred", "The host has barred you from this table.")
    changes: list[c.Change] = []
    if seated:
        _need_free_seat(table)
    else:
        changes += _make_room_to_watch(table, context)
    member = _next_member(table)
    changes.append(
        c.Joined(member, name, seated, None, visitor.token, visitor.profile, visitor.device)
    )
    if table.host is None and (seated or not table.members):
        changes.append(c.HostChanged(member))
    return changes


def add_bot(table: Table, kind: BotKind) -> list[c.Change]:
    _need_free_seat(table)
    member = _next_member(table)
    name = validation.BOT_NAMES[table.free_portrait(member)]
    return [
        c.Joined(
            member, validation.distinct(name, (m.name for m in table.active_members)), True, kind
        )
    ]


def sit(table: Table, member: Member, seated: bool) -> list[c.Change]:
    need_no_game(table)
    if seated:
        if member in table.lineup:
            raise Refused("already_seated", "You already have a seat.")
        _need_free_seat(table)
    elif member not in table.lineup:
        raise Refused("not_seated", "You have no seat to give up.")
    return [c.Sat(member.id, seated)]


def change_portrait(table: Table, member: Member) -> list[c.Change]:
    need_no_game(table)
    if member not in table.lineup:
        raise Refused("not_seated", "Only a seat has a portrait.")
    return [c.PortraitChanged(member.id, table.next_free_portrait(member.portrait))]


def arrange(table: Table, order: tuple[int, ...]) -> list[c.Change]:
    need_no_game(table)
    if sorted(order) != sorted(member.id for member in table.lineup):
        raise Refused("no_member", "The order must name every seated member exactly once.")
    return [c.Arranged(order)]


def configure(table: Table, command: commands.Configure) -> list[c.Change]:
    named = {name: value for name, value in asdict(command).items() if value is not UNSET}
    del named["id"]
    if not named.keys() <= _CHANGEABLE_IN_A_GAME:
        need_no_game(table)
    options = replace(table.options, **named)
    # The largest table allows the most; what depends on the count is checked at the start.
    _need_playable(replace(options, preset="custom"), MAX_PLAYERS)
    return [c.Configured(options)]


def check_start(table: Table) -> None:
    need_no_game(table)
    players = table.lineup
    if len(players) < MIN_PLAYERS:
        raise Refused(
            "too_few_players", f"A game needs {MIN_PLAYERS} players; {len(players)} are seated."
        )
    _need_playable(table.options, len(players))
    if table.options.rated and not _rateable(table, players):
        raise Refused(
            "not_rateable",
            "A rated game needs the official or rebalanced rules, no bots, and a different "
            "profile in every seat.",
        )


def deal_to(table: Table, players: list[Member], context: Context) -> c.Started:
    random, count, aliases = context.random, len(players), None
    if table.options.anonymous:
        # The lobby's order would give the names away.
        players = random.sample(players, count)
        aliases = tuple(random.sample(validation.ALIASES, count))
    return c.Started(
        dealt=deal(table.options.rules(count), random),
        members=tuple(player.id for player in players),
        aliases=aliases,
        replay=random.randbytes(12).hex(),
        rated=table.options.rated and _rateable(table, players),
    )


def need_no_game(table: Table) -> None:
    if table.running:
        raise Refused("game_running", "A game is running; you can watch until it ends.")


def _rateable(table: Table, players: list[Member]) -> bool:
    profiles = {player.profile for player in players if player.profile}
    return table.options.preset != "custom" and len(profiles) == len(players)


def _need_playable(options: Options, players: int) -> None:
    try:
        options.rules(players)
    except InvalidRules as error:
        raise Refused(error.problem, str(error)) from None


def _need_free_seat(table: Table) -> None:
    need_no_game(table)
    if len(table.lineup) >= MAX_PLAYERS:
        raise Refused("table_full", f"All {MAX_PLAYERS} seats are taken; you can watch.")


def _make_room_to_watch(table: Table, context: Context) -> list[c.Change]:
    playing = [seat.holder for seat in table.running.seats] if table.running else []
    watchers = [m for m in table.active_members if m not in (*table.lineup, *playing, table.host)]
    if len(watchers) < limits.WATCHERS:
        return []
    for watcher in watchers:
        since = context.away_since(watcher)
        if since is not None and context.now - since >= context.patience:
            return [c.Departed(watcher.id, "left")]
    raise Refused("too_many_watchers", f"A table has at most {limits.WATCHERS} named watchers.")


def _next_member(table: Table) -> int:
    if len(table.members) >= limits.MEMBERS:
        raise Refused("too_large", f"{limits.MEMBERS} have come to this table; open a new one.")
    return len(table.members)
