"""Who belongs to a club, and under which name."""

from ..table.commands.names import as_read
from ..table.commands.validation import clean_name
from ..table.errors import Refused
from . import limits
from .model import Club, Member, Membership


def check_not_barred(club: Club, profile: str | None, device: str | None = None) -> None:
    barred = (member for member in club.members if member.membership == "barred")
    known_by = {key for member in barred for key in (member.profile, member.device) if key}
    # An organiser who bars somebody at their own browser keeps their own place.
    if known_by & {profile, device} and not club.member_with(profile):
        raise Refused("barred", "The organisers have barred you from this club.")


def named(club: Club, name: str) -> Member | None:
    """Those who were removed keep their names, since the standings show them."""
    wanted = as_read(name)
    return next((one for one in club.members if one.name and as_read(one.name) == wanted), None)


def join(club: Club, typed: str, profile: str, device: str | None) -> Member:
    check_not_barred(club, profile, device)
    if member := club.member_with(profile):
        return member
    name = clean_name(typed)
    namesake = named(club, name)
    member = next((one for one in club.members if one.profile == profile), None)
    if not member and namesake and namesake.name_is_free and namesake.membership == "member":
        member = namesake
    if member is None:
        member = add(club, name)
    elif member.membership != "member":
        _check_room(club)
    rename(club, member, name)
    member.profile, member.device, member.membership = profile, device, "member"
    member.name_is_free = False
    return member


def add(club: Club, typed: str) -> Member:
    _check_room(club)
    member = Member(len(club.members), "", None)
    rename(club, member, typed)
    club.members.append(member)
    return member


def rename(club: Club, member: Member, typed: str) -> None:
    name = clean_name(typed)
    if named(club, name) not in (None, member):
        raise Refused("name_taken", "Somebody in this club already has that name.")
    member.name = name


def promote(club: Club, member: Member, organiser: bool) -> None:
    if organiser and not (member in club.active and member.profile):
        raise Refused("no_member", "Only a member who has joined on a device can organise.")
    if not organiser:
        _keep_an_organiser_besides(club, member)
    member.organiser = organiser


def free_name(club: Club, member: Member) -> None:
    if member not in club.active:
        raise Refused("no_member", "They are no longer a member.")
    promote(club, member, False)
    member.profile, member.name_is_free = None, True  # the device is kept, for a bar


def remove(club: Club, member: Member, how: Membership) -> None:
    if member.membership != "erased":
        promote(club, member, False)
        _depart(club, member, how)


def erase(club: Club, profile: str) -> None:
    """The club passes to its earliest member if it must. A bar outlasts the name."""
    for member in club.members:
        if member.profile == profile:
            barred = member.membership == "barred"
            _depart(club, member, "barred" if barred else "erased")
            member.name, member.organiser, member.profile = "", False, None
            member.device = member.device if barred else None
    heirs = [member for member in club.active if member.profile]
    if heirs and not any(member.organiser for member in heirs):
        heirs[0].organiser = True


def _depart(club: Club, member: Member, how: Membership) -> None:
    member.membership = how
    if club.evening and member.number in club.evening.present:
        club.evening.present.remove(member.number)


def _keep_an_organiser_besides(club: Club, member: Member) -> None:
    if not any(other.organiser for other in club.active if other is not member):
        raise Refused("last_organiser", "A club needs an organiser. Make another first.")


def _check_room(club: Club) -> None:
    if len(club.active) >= limits.MEMBERS or len(club.members) >= limits.MEMBERS_EVER:
        most = f"{limits.MEMBERS} members, and {limits.MEMBERS_EVER} in all its life"
        raise Refused("club_full", f"A club has at most {most}.")
