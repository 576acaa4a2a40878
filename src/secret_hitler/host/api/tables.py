"""Opening, finding and joining tables, and what a member does outside the socket."""

import time
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ...table.commands import admission, play, sharing, validation
from ...table.errors import Refused, lost_place, refusal_of
from ...table.model.changes import Change, TransferOffered
from ...table.model.context import Context
from ...table.model.table import Table
from ...table.views import muted_names
from ...table.views.turns import awaited, awaited_names
from .. import credentials
from ..host import Host
from ..protocol import http
from ..tables import results
from .request import Request


class _Seat(Struct):
    seat: int


class _Mover(Struct):
    member: int | None = None


async def open_table(request: Request[Host]) -> http.Opened:
    asked = await request.body(http.Open)
    token, visitor = await _visitor(request, asked)
    request.host.limits.tables.spend(request.address)
    return http.Opened(await request.host.open(visitor, asked.seated), token)


async def refused_names(request: Request[Host]) -> http.Names:
    """Lets a form that seats several people point at a bad name before any table is opened."""
    names = (await request.body(http.Names)).names
    return http.Names(
        tuple(one for one in names if refusal_of(partial(validation.clean_name, one)))
    )


async def listing(request: Request[Host]) -> http.Listing:
    return results.listing((await request.table_to_tell_of()).table)


async def door(request: Request[Host]) -> http.Door:
    asked = await request.body(http.Knock)
    live = await request.table()
    await live.catch_up()
    _, visitor = await _visitor(request, http.Join("Anybody", asked.profile, asked.device))
    if why := admission.exclusion(live.table, visitor.device, visitor.profile):
        raise admission.excluded(why)
    no_seat, no_watching = (
        refusal_of(partial(admission.admit, live.table, visitor, seated, live.context()))
        for seated in (True, False)
    )
    return http.Door(results.listing(live.table), no_seat, no_watching)


async def nudging(request: Request[Host]) -> http.Nudging:
    live, _ = await request.member(spends_chat=False)
    at = play.nudge_from(live.table, live.table.game(), request.query(_Seat).seat)
    return http.Nudging(None if at is None else max(0.0, at - live.context().now))


async def turn(request: Request[Host]) -> http.Turn:
    live, member = await request.member(spends_chat=False)
    table, match = live.table, live.table.running
    round = match.history.state.round if match else None
    left = play.seconds_left(table, time.time())
    yours, paused = member in awaited(table), bool(match and match.paused_at is not None)
    names = muted_names.in_game(table, member, awaited_names(table))
    listed = results.listing(table)
    listed = replace(listed, host=muted_names.of_host(table, member, listed.host))
    return http.Turn(listed, round, yours, left, names, paused)


async def take_seat(request: Request[Host]) -> http.Admitted:
    return await _admit(request, seated=True)


async def watch(request: Request[Host]) -> http.Admitted:
    return await _admit(request, seated=False)


async def offer_transfer(request: Request[Host]) -> http.Transfer:
    live, owner = await request.member()
    token, number = request.credential, request.query(_Mover).member
    member = owner if number is None else sharing.on_device(live.table, owner, number)

    def offer(_: Table, context: Context) -> list[Change]:
        if member.device_owner is not owner:
            raise Refused("no_member", "They have moved to their own device.")
        open_ = member.transfer
        if open_ and open_.salt and not open_.used_by and context.now < open_.expires_at:
            return []
        salt = credentials.token()
        code = credentials.transfer_code(token, salt)
        return [TransferOffered(member.id, credentials.hashed_spoken(code), salt)]

    await live.submit(offer)
    if not member.transfer or not member.transfer.salt:
        raise lost_place()
    seconds_left = round(member.transfer.expires_at - live.context().now)
    return http.Transfer(credentials.transfer_code(token, member.transfer.salt), seconds_left)


async def arrive(request: Request[Host]) -> http.Admitted:
    asked = await request.body(http.Arrival)
    live, token = await request.table(), credentials.token()
    device = credentials.hashed_device(asked.device)
    hashes = credentials.hashed_spoken(asked.transfer), credentials.hashed(token), device
    with request.host.limits.guessing(request.address):
        await live.submit(lambda table, context: admission.arrive(table, *hashes, context))
    return http.Admitted(token)


async def sit_as(request: Request[Host]) -> None:
    asked = await request.body(http.SeatProfile)
    live, member = await request.member(spends_chat=False)
    profile = await request.playing_as(asked.profile)
    await live.submit(lambda table, _: admission.change_profile(table, member, profile))


async def _admit(request: Request[Host], seated: bool) -> http.Admitted:
    asked = await request.body(http.Join)
    live = await request.table()
    token, visitor = await _visitor(request, asked)
    await live.submit(lambda table, context: admission.admit(table, visitor, seated, context))
    return http.Admitted(token)


async def _visitor(request: Request[Host], asked: http.Join) -> tuple[str, admission.Visitor]:
    profile = await request.playing_as(asked.profile)
    token, device = credentials.token(), credentials.hashed_device(asked.device)
    return token, admission.Visitor(asked.name, credentials.hashed(token), profile, device)
