"""The clubs' requests. The bearer, if there is one, is a profile's recovery code."""

import asyncio
import time
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from starlette import requests
from starlette.responses import Response

from ...club import commands, decide, limits, membership, story, tables, views
from ...club.evening import Occasion
from ...club.model import Club, Member, SeatedTable
from ...club.spreadsheet import as_csv
from ...host import credentials
from ...host.api.request import Request, no_profile
from ...host.protocol.http import Admitted
from ...host.tables.live import RANDOM
from ...table.errors import Refused
from ..http.api import request_of
from ..hub import Hub
from ..store.clubs import Stored
from . import protocol, watching
from .office import no_club

_WAIT_SECONDS = 20  # under the time after which proxies drop a silent request


class _Query(Struct):
    after: str = ""
    season: int = 0
    member: int | None = None
    before: int | None = None


class _Visit(NamedTuple):
    stored: Stored
    profile: str | None
    member: Member | None


async def found(request: Request[Hub]) -> views.ClubView:
    hub, asked = request.host, await request.body(protocol.FoundClub)
    profile = await _joining_profile(request)
    hub.limits.clubs.spend(request.address)
    club = decide.found(asked.name, time.time(), RANDOM)
    device = credentials.hashed_device(asked.device)
    membership.join(club, asked.organiser, profile, device).organiser = True
    await hub.store.clubs.create(club)
    return await _view(hub, Stored(club, 1, 0), profile)


async def listed(request: Request[Hub]) -> list[protocol.ClubCard]:
    return [protocol.ClubCard(*club) for club in await request.host.store.clubs.listed()]


async def own(request: Request[Hub]) -> list[protocol.ClubCard]:
    profile, now = (await request.holder(request.credential)).id, time.time()
    return [
        protocol.ClubCard(
            club.link, club.name, len(one.present) if (one := club.tonight(now)) else 0
        )
        for club in await request.host.store.clubs.of_profile(profile)
        if club.member_with(profile)
    ]


async def read(request: Request[Hub]) -> views.ClubView:
    """With `after`, it waits a while for a version other than that one."""
    hub, visit, after = request.host, await _visit(request), request.query(_Query).after
    if after == visit.stored.version:
        loop = asyncio.get_running_loop()
        until = loop.time() + _WAIT_SECONDS
        while loop.time() < until and not hub.draining:
            if await hub.clubs.next_look(visit.stored.club.id) != after:
                visit = await _visit(request)
                break
    view = await _view(hub, visit.stored, visit.profile)
    if after:
        await watching.wait_for_unmaskings(hub, visit.stored)
    return view


async def command(request: Request[Hub]) -> views.ClubView | None:
    hub, visit = request.host, await _visit(request)
    asked: commands.ClubCommand = await request.body(commands.ClubCommand)  # type: ignore[arg-type]
    joining = asked if isinstance(asked, commands.JoinClub) and not visit.member else None
    profile = await _joining_profile(request) if joining else visit.profile
    hub.limits.club_commands.spend(profile or request.address)
    if isinstance(asked, commands.SeatRound):
        hub.limits.tables.spend(request.address)

    def carry_out(club: Club, occasion: Occasion) -> None:
        member = club.member_with(profile)
        if joining and profile and club.link == visit.stored.club.link:
            device = credentials.hashed_device(joining.device)
            member = membership.join(club, joining.name, profile, device)
        if member is None:
            raise Refused("no_member", "Join the club first.")
        decide.decide(club, member, asked, occasion)

    stored = await hub.clubs.change(visit.stored.club.id, carry_out)
    return stored and await _view(hub, stored, profile)


async def delete(request: Request[Hub]) -> None:
    visit = await _visit(request)
    if not (visit.member and visit.member.organiser):
        raise decide.not_organiser()
    await request.host.store.clubs.delete(visit.stored.club.id)


async def claim_seat(request: Request[Hub]) -> Admitted:
    visit, asked = await _visit(request), await request.body(protocol.ClaimSeat)
    club = visit.stored.club
    seated = next((table for table in _tables_of(club) if table.code == asked.code), None)
    if not visit.member or not seated:
        raise Refused("no_table", "That is not one of this round's tables.")
    number, anyway = visit.member.number, asked.anyway
    if number not in seated.own_devices:
        # A table that shares one device may use anybody's, but that takes no seat from its owner.
        host, organiser = club.members[seated.members[0]], visit.member.organiser
        if not (organiser or number in seated.members) or len(seated.own_devices) > 1:
            raise Refused("not_seated", "You have no device of your own at that table.")
        number, anyway = host.number, anyway and organiser and not host.profile
    live, token = await request.host.table(seated.code), credentials.token()
    if not live.table.club or live.table.club.club != club.id:  # its code has gone to another
        raise Refused("no_table", "That table has expired.")
    hashed = credentials.hashed(token)
    await live.submit(lambda table, _: tables.hand_over(table, number, hashed, anyway))
    return Admitted(token)


async def progress(request: Request[Hub]) -> list[protocol.TableProgress]:
    club = (await _visit(request)).stored.club
    return await watching.progress(request.host, club, [one.code for one in _tables_of(club)])


async def season(request: Request[Hub]) -> story.SeasonStory:
    hub, stored = request.host, (await _visit(request)).stored
    number = request.query(_Query).season or stored.club.season
    results = await hub.store.clubs.results(stored)
    return await hub.clubs.worker(partial(story.season_story, stored.club, number, results))


async def games(request: Request[Hub]) -> list[views.GameView]:
    hub, stored, asked = request.host, (await _visit(request)).stored, request.query(_Query)
    results = await hub.store.clubs.results(stored)
    return await hub.clubs.worker(partial(views.game_views, results, asked.before, asked.member))


async def record(request: Request[Hub]) -> story.MemberRecord:
    hub, stored = request.host, (await _visit(request)).stored
    member = stored.club.member(request.query(_Query).member or 0)
    results = await hub.store.clubs.results(stored) if member.name else ()
    return await hub.clubs.worker(partial(story.member_record, stored.club, member.number, results))


async def spreadsheet(sent: requests.Request) -> Response:
    request = request_of(sent)
    hub, stored = request.host, (await _visit(request)).stored
    hub.limits.replays.spend(request.address)
    file = await hub.clubs.worker(
        partial(as_csv, stored.club, await hub.store.clubs.results(stored))
    )
    saving = {"Content-Disposition": 'attachment; filename="secret-hitler-results.csv"'}
    return Response(file, media_type="text/csv; charset=utf-8", headers=saving)


async def link_of(request: Request[Hub]) -> str:
    return (await _visit(request)).stored.club.link


async def exported(hub: Hub, profile: str) -> tuple[protocol.OwnClub, ...]:
    clubs = []
    for club in await hub.store.clubs.of_profile(profile):
        member = next(one for one in club.members if one.profile == profile)
        stored = await hub.store.clubs.find(club.id)
        results = await hub.store.clubs.results(stored) if stored else ()
        own_games = partial(views.game_views, results, None, member.number, limits.GAMES)
        games = await hub.clubs.worker(own_games)
        clubs.append(protocol.OwnClub(club.name, member.number, member.name, games))
    return tuple(clubs)


async def _visit(request: Request[Hub]) -> _Visit:
    """A club opens to its link, and to its id only for a member."""
    key, profile = request.parameters["link"].lower(), await request.playing_as(request.credential)
    with request.host.limits.guessing(request.address):
        stored = await request.host.store.clubs.find(key) if key.isalnum() else None
        member = stored and stored.club.member_with(profile)
        if not stored or not (member or key == stored.club.link):
            raise no_club()
    membership.check_not_barred(stored.club, profile)
    return _Visit(stored, profile, member)


async def _joining_profile(request: Request[Hub]) -> str:
    if not (profile := await request.playing_as(request.credential)):
        raise no_profile()
    clubs = await request.host.store.clubs.of_profile(profile)
    if sum(bool(club.member_with(profile)) for club in clubs) >= limits.CLUBS_OF_A_PROFILE:
        raise Refused("club_full", f"A profile is in at most {limits.CLUBS_OF_A_PROFILE} clubs.")
    return profile


async def _view(hub: Hub, stored: Stored, profile: str | None) -> views.ClubView:
    member = stored.club.member_with(profile)
    return replace(await hub.clubs.view(stored), you=member.number if member else None)


def _tables_of(club: Club) -> tuple[SeatedTable, ...]:
    evening = club.tonight(time.time())
    return evening.rounds[-1].tables if evening and evening.rounds else ()
