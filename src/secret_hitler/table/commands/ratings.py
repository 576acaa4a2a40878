"""Which deals are rated. Every deal asks here afresh."""

from collections.abc import Sequence

from ..errors import Refused
from ..model.member import Member
from ..model.options import Options
from ..model.table import Table
from ..views.types import RatingProblem

_NEEDS: dict[RatingProblem, str] = {
    "rules": "the official or rebalanced rules",
    "bots": "people in every seat, and no bots",
    "shared_device": "a device for each player",
    "no_profile": "a profile in every seat",
    "shared_profile": "a different profile in every seat, and one is seated twice",
}


def problem(table: Table, players: Sequence[Member]) -> RatingProblem | None:
    if table.options.preset == "custom" or table.options.box:
        return "rules"
    if any(player.bot for player in players):
        return "bots"
    if any(player.shares_with for player in players):
        return "shared_device"
    if not all(player.profile for player in players):
        return "no_profile"
    return "shared_profile" if any(shares_profile(p, players) for p in players) else None


def shares_profile(member: Member, players: Sequence[Member]) -> bool:
    return bool(member.profile) and sum(p.profile == member.profile for p in players) > 1


def is_rated(table: Table, players: Sequence[Member]) -> bool:
    return table.options.rated and problem(table, players) is None


def check_start(table: Table) -> None:
    if table.options.rated and (lack := problem(table, table.lineup)):
        raise Refused("not_rateable", f"A rated game needs {_NEEDS[lack]}.")


def check_timer(table: Table, options: Options) -> None:
    """A shorter timer would have bots decide for the host's opponents."""
    if not (table.running and table.running.rated):
        return
    now, seconds = table.options.turn_seconds, options.turn_seconds
    if seconds and (now is None or seconds < now):
        raise Refused("game_running", "The turn timer cannot be shortened in a rated game.")
    if options.slow != table.options.slow:
        raise Refused("game_running", "A rated game stays as slow or as live as it was dealt.")
