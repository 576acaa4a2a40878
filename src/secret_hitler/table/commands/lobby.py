"""The seats and options between games, and how a game begins."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from ...engine.chance import deal
from ...engine.errors import InvalidRules
from ...engine.terms import MAX_PLAYERS, MIN_PLAYERS
from ...talk.characters import CHARACTERS
from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.member import Member
from ..model.options import BotKind, Options
from ..model.table import Table
from . import admission, names, ratings, validation
from . import types as commands

_CHANGEABLE_IN_A_GAME = {"listed", "turn_seconds", "screens", "talk", "locked"}
_FIXED_IN_A_TOURNAMENT = {"preset", "custom", "box"}


def add_bot(table: Table, kind: BotKind) -> list[c.Change]:
    admission.check_free_seat(table, None)
    member = len(table.members)
    name = names.distinct(CHARACTERS[table.free_portrait(member)].name, table)
    return [c.Joined(member, name, True, kind)]


def rename(table: Table, member: Member, typed: str) -> list[c.Change]:
    table.need_no_game()
    name = names.distinct(validation.clean_name(typed), table, besides=member)
    return [] if name == member.name else [c.Renamed(member.id, name)]


def sit(table: Table, member: Member, seated: bool) -> list[c.Change]:
    table.need_no_game()
    if seated:
        if member in table.lineup:
            raise Refused("already_seated", "You already have a seat.")
        admission.check_free_seat(table, member.device)
    elif member not in table.lineup:
        raise Refused("not_seated", "You have no seat to give up.")
    return [c.Sat(member.id, seated)]


def change_portrait(table: Table, member: Member) -> list[c.Change]:
    table.need_no_game()
    if member not in table.lineup:
        raise Refused("not_seated", "Only a seat has a portrait.")
    return [c.PortraitChanged(member.id, table.next_free_portrait(member.portrait))]


def arrange(table: Table, order: tuple[int, ...]) -> list[c.Change]:
    table.need_no_game()
    if sorted(order) != sorted(member.id for member in table.lineup):
        raise Refused("no_member", "The order must name every seated member exactly once.")
    return [] if order == tuple(member.id for member in table.lineup) else [c.Arranged(order)]


def configure(table: Table, command: commands.Configure, context: Context) -> list[c.Change]:
    named = {name: value for name, value in asdict(command).items() if value is not UNSET}
    del named["id"]
    if not named.keys() <= _CHANGEABLE_IN_A_GAME:
        table.need_no_game()
    options = replace(table.options, **named)
    if table.club and table.club.tournament and named.keys() & _FIXED_IN_A_TOURNAMENT:
        raise Refused("not_organiser", "A tournament's rules are the club's.")
    # The largest table allows the most; what depends on the count is checked at the start.
    _need_playable(replace(options, preset="custom"), MAX_PLAYERS)
    ratings.check_timer(table, options)
    if options.locked and not table.options.locked:
        return [c.Configured(options), c.ScreensKept(context.screens)]
    return [] if options == table.options else [c.Configured(options)]


def check_start(table: Table) -> None:
    table.need_no_game()
    players = table.lineup
    if len(players) < MIN_PLAYERS:
        raise Refused(
            "too_few_players", f"A game needs {MIN_PLAYERS} players; {len(players)} are seated."
        )
    _need_playable(table.options, len(players))
    if table.options.box and any(player.bot for player in players):
        raise Refused("box_bots", "A bot cannot play with the real cards.")
    ratings.check_start(table)


def deal_to(
    table: Table, players: list[Member], context: Context, rateable: bool = True
) -> c.Started:
    random, count, aliases = context.random, len(players), None
    if table.options.anonymous:
        # The lobby's order would give the names away.
        players = random.sample(players, count)
        aliases = names.draw_aliases(table, count, random)
    return c.Started(
        dealt=deal(table.options.rules(count), random),
        members=tuple(player.id for player in players),
        aliases=aliases,
        replay=random.randbytes(12).hex(),
        rated=rateable and ratings.is_rated(table, players),
    )


def _need_playable(options: Options, players: int) -> None:
    try:
        options.rules(players)
    except InvalidRules as error:
        raise Refused(error.problem, str(error)) from None
