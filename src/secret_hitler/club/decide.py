"""Carries out one command on a copy of the club. If it raises `Refused`, the copy is dropped."""

from random import Random
from typing import assert_never

from msgspec import UNSET

from ..table.commands.validation import clean_name
from ..table.errors import Refused
from . import commands as c
from . import evening, limits, membership, results
from .evening import Occasion
from .model import Club, Member, Season

_LINK_LETTERS, _LINK_LENGTH = "bcdfghjklmnpqrstvwxz", 16  # 69 bits


def found(name: str, now: float, random: Random) -> Club:
    """It has yet to be joined by its first organiser."""
    return Club(random.randbytes(12).hex(), _link(random), clean_name(name), [Season("", now)])


def decide(club: Club, member: Member, command: c.ClubCommand, occasion: Occasion) -> None:
    own = isinstance(command, c.Attend | c.RenameMember) and command.member in (None, member.number)
    if not (own or member.organiser or isinstance(command, c.JoinClub | c.LeaveClub)):
        raise not_organiser()

    def meant(number: int | None) -> Member:
        return member if number is None else club.member(number)

    match command:
        case c.JoinClub():
            pass  # whoever asks has been let in by now
        case c.LeaveClub():
            assert member.profile
            membership.erase(club, member.profile)
        case c.Attend():
            evening.attend(club, meant(command.member), command.here, occasion.now)
        case c.RenameMember():
            if not meant(command.member).name:
                raise Refused("no_member", "They have had their name erased.")
            membership.rename(club, meant(command.member), command.name)
        case c.AddMember():
            added = membership.add(club, command.name)
            if club.tonight(occasion.now):
                evening.attend(club, added, True, occasion.now)
        case c.FreeName():
            membership.free_name(club, meant(command.member))
        case c.Promote():
            membership.promote(club, meant(command.member), command.organiser)
        case c.RemoveMember():
            membership.remove(club, meant(command.member), "barred" if command.bar else "removed")
        case c.ConfigureClub():
            club.name = club.name if command.name is UNSET else clean_name(command.name)
            club.listed = club.listed if command.listed is UNSET else command.listed
            club.preset = club.preset if command.preset is UNSET else command.preset
        case c.ReplaceLink():
            club.link = _link(occasion.random)
        case c.BeginSeason():
            _begin_season(club, command, occasion.now)
        case c.BeginTournament():
            evening.begin_tournament(club, command, occasion)
        case c.SeatRound():
            evening.seat_round(club, command, occasion)
        case c.EndEvening():
            evening.end(club)
        case c.EnterResult():
            occasion.result = results.enter(club, member, command, occasion)
        case c.VoidResult():
            occasion.result = results.void(member, command, occasion)
        case _:
            assert_never(command)


def not_organiser() -> Refused:
    return Refused("not_organiser", "Only an organiser can do that.")


def _link(random: Random) -> str:
    return "".join(random.choices(_LINK_LETTERS, k=_LINK_LENGTH))


def _begin_season(club: Club, asked: c.BeginSeason, now: float) -> None:
    if asked.after != club.season:
        raise Refused("stale_prompt", "Another season has begun since then.")
    if club.season >= limits.SEASONS:
        raise Refused("club_full", f"A club has at most {limits.SEASONS} seasons.")
    club.seasons.append(Season(asked.name.strip() and clean_name(asked.name), now))
