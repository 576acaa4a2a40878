"""Profiles and the leaderboard."""

import secrets
from contextlib import suppress

from ...host import credentials, limits
from ...host.api.chat import exported
from ...host.api.request import Request, no_profile
from ...host.profiles import drop_lapsed_profiles
from ...host.protocol import http
from ...study.progress import Progress
from ...table.commands.validation import clean_name
from ...table.errors import Refused
from ...table.model.changes import Erased
from ..clubs import routes as clubs
from ..clubs.protocol import ExportWithClubs
from ..hub import Hub
from . import queries


async def create(request: Request[Hub]) -> http.Recovery:
    hub = request.host
    name = clean_name((await request.body(http.NewProfile)).name)
    hub.limits.profiles.spend(request.address)
    recovery = credentials.spoken_code(groups=5)
    await hub.store.profiles.create(secrets.token_hex(8), credentials.hashed_spoken(recovery), name)
    return http.Recovery(recovery)


async def read(request: Request[Hub]) -> http.Profile:
    holder = await request.holder(request.credential)
    profile = await queries.record(request.host.store.database, holder.id)
    if profile is None:
        raise no_profile()
    return profile


async def export(request: Request[Hub]) -> ExportWithClubs:
    store, profile = request.host.store, await read(request)
    said = await store.log.said_under(profile.id)
    progress = await store.profiles.add_progress(profile.id, Progress())
    own_clubs = await clubs.exported(request.host, profile.id)
    return ExportWithClubs(profile, exported(said), progress, own_clubs)


async def add_progress(request: Request[Hub]) -> Progress:
    hub, profile = request.host, await request.holder(request.credential)
    hub.limits.progress.spend(request.address)
    more = await request.body(Progress, limits.PROGRESS_BYTES)
    return await hub.store.profiles.add_progress(profile.id, more)


async def delete(request: Request[Hub]) -> None:
    hub, profile = request.host, await request.holder(request.credential)
    # Through each table's log, so that the chat also leaves the screens that show it.
    for code, member in await hub.store.log.speakers_under(profile.id):
        await _erase(hub, code, member)
    await hub.clubs.erase(profile.id)
    await hub.store.profiles.delete(profile.id)
    # Tables in other processes, or in none, find out before their next deal.
    for driver in list(hub.drivers.values()):
        if any(member.profile == profile.id for member in driver.live.table.active_members):
            with suppress(Refused):
                await drop_lapsed_profiles(hub.store.profiles, driver.live)


async def leaderboard(request: Request[Hub]) -> list[http.Standing]:
    return await queries.leaderboard(request.host.store.database)


async def _erase(hub: Hub, code: str, member: int) -> None:
    try:
        await (await hub.table(code)).submit(lambda *_: [Erased(member)])
    except Refused as refused:
        # A table that is gone shows nothing, and its rows go with the profile.
        if refused.code not in ("no_table", "table_closed"):
            raise
