"""Profiles and the leaderboard."""

import secrets

from fastapi import APIRouter, Request, Response

from ...protocol import http
from ...store.profiles import Holder
from ...table.commands.validation import clean_name
from ...table.errors import Refused
from ...table.model.changes import Erased
from .. import credentials
from ..http.chat import exported
from ..http.requests import address, bearer, body, guessing, hub_of, json
from ..tables.hub import Hub
from . import queries

router = APIRouter(prefix="/api")


@router.post("/profiles")
async def create(request: Request) -> Response:
    hub = hub_of(request)
    name = clean_name((await body(request, http.NewProfile)).name)
    hub.limits.profiles.spend(address(request))
    recovery = credentials.spoken_code(groups=5)
    await hub.store.profiles.create(secrets.token_hex(8), credentials.hashed_spoken(recovery), name)
    return json(http.Recovery(recovery))


@router.get("/profile")
async def read(request: Request) -> Response:
    return json(await _own(request))


@router.get("/profile/export")
async def export(request: Request) -> Response:
    profile = await _own(request)
    said = await hub_of(request).store.log.said_under(profile.id)
    return json(http.Export(profile, exported(said)))


@router.delete("/profile")
async def delete(request: Request) -> Response:
    hub, profile = hub_of(request), await holder(request, bearer(request))
    # Through each table's log, so that the chat also leaves the screens that show it.
    for code, member in await hub.store.log.speakers_under(profile.id):
        await _erase(hub, code, member)
    await hub.store.profiles.delete(profile.id)
    return Response(status_code=204)


@router.get("/leaderboard")
async def leaderboard(request: Request) -> Response:
    return json(await queries.leaderboard(hub_of(request).store.database))


async def holder(request: Request, recovery: str) -> Holder:
    with guessing(request):
        found = await hub_of(request).store.profiles.recover(credentials.hashed_spoken(recovery))
        if found is None:
            raise _no_profile()
    return found


async def _own(request: Request) -> http.Profile:
    profile = await queries.record(
        hub_of(request).store.database, (await holder(request, bearer(request))).id
    )
    if profile is None:
        raise _no_profile()
    return profile


async def _erase(hub: Hub, code: str, member: int) -> None:
    try:
        await (await hub.table(code)).submit(lambda *_: [Erased(member)])
    except Refused as refused:
        # A table that is gone shows nothing, and its rows go with the profile.
        if refused.code not in ("no_table", "table_closed"):
            raise


def _no_profile() -> Refused:
    return Refused("bad_profile", "No profile has that recovery code.")
