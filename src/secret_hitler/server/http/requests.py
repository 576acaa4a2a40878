"""What every route needs: the hub, the caller, bodies in and JSON out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from fastapi import Request, Response
from fastapi.requests import HTTPConnection
from starlette.requests import ClientDisconnect

from ...table.errors import Refused
from ...table.model.member import Member
from .. import credentials, limits
from ..decoding import decode
from ..tables.hub import Hub
from ..tables.live import LiveTable

_T = TypeVar("_T")
_GUESSES = {"no_table", "bad_token", "bad_transfer", "bad_profile"}


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


def address(connection: HTTPConnection) -> str:
    return limits.address_of(connection.client)


def bearer(request: Request) -> str:
    scheme, _, credential = request.headers.get("authorization", "").partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else ""


@contextmanager
def guessing(connection: HTTPConnection) -> Iterator[None]:
    """Counts wrong codes. Past the limit a right one is refused too, or guessing would go on."""
    wrong_codes = hub_of(connection).limits.wrong_codes
    wrong_codes.check(address(connection))
    try:
        yield
    except Refused as refused:
        if refused.code in _GUESSES:
            wrong_codes.spend(address(connection))
        raise


async def raw_body(request: Request, most: int) -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise Refused("too_large", f"This request's body has at most {most} bytes.")
    except ClientDisconnect:
        raise Refused("malformed", "The body was cut short.") from None
    return bytes(data)


async def body(request: Request, kind: type[_T], most: int = limits.FRAME_BYTES) -> _T:
    return decode(msgspec.json.Decoder(kind), await raw_body(request, most), most)


def json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


async def table_at(request: Request, code: str) -> LiveTable:
    with guessing(request):
        return await hub_of(request).table(code)


async def member_at(
    request: Request, code: str, spends_chat: bool = True
) -> tuple[LiveTable, Member]:
    live = await table_at(request, code)
    await live.catch_up()
    member = live.table.owner_of(credentials.hashed(bearer(request)))
    if member is None:
        raise Refused("bad_token", "Send your token as `Authorization: Bearer TOKEN`.")
    if spends_chat:
        hub_of(request).limits.chat.spend((live.table.code, member.id))
    return live, member
