"""Finished games: their files, and reviews of them or of a file that is sent."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import msgspec
from fastapi import APIRouter, Request, Response

from ...formats.reading import UnreadableFile, read_game
from ...review.build import review
from ...table.errors import Refused
from .. import limits
from .requests import address, hub_of, raw_body

router = APIRouter()

_ID = re.compile(r"[0-9a-f]{24}")
# Off the event loop, so that no review holds up a game, and no sent file an end screen.
_reviewer = ThreadPoolExecutor(1, "review")
_reader = ThreadPoolExecutor(1, "sent-file")


@router.get("/replays/{id}.json")
async def game_file(request: Request, id: str) -> Response:
    return Response(await _file(request, id), media_type="application/json")


@router.get("/api/replays/{id}")
async def stored_review(request: Request, id: str, seat: int | None = None) -> Response:
    file = await _file(request, id)
    hub_of(request).limits.reviews.spend(address(request))
    told = await asyncio.wrap_future(_reviewer.submit(_stored_review, file, seat))
    return Response(told, media_type="application/json")


@router.post("/api/replays")
async def sent_review(request: Request, seat: int | None = None, index: int = 0) -> Response:
    hub_of(request).limits.reviews.spend(address(request))
    with hub_of(request).limits.upload(address(request)):
        file = await raw_body(request, limits.GAME_FILE_BYTES)
        told = await asyncio.wrap_future(_reader.submit(_review, file, index, seat))
    return Response(told, media_type="application/json")


async def _file(request: Request, id: str) -> bytes:
    file = await hub_of(request).store.game_file(id) if _ID.fullmatch(id) else None
    if file is None:
        raise Refused("not_found", "There is no finished game at this link.")
    return file


# Everyone at a table asks for the same review as the game ends.
@lru_cache(maxsize=64)
def _stored_review(file: bytes, seat: int | None) -> bytes:
    return _review(file, 0, seat)


def _review(file: bytes, index: int, seat: int | None) -> bytes:
    try:
        record = read_game(file, index)
    except UnreadableFile as error:
        raise Refused("bad_file", str(error)) from None
    if record.error or record.history is None:
        raise Refused("bad_file", record.error or "The file holds no game.")
    if seat is not None and seat not in range(len(record.names)):
        raise Refused("malformed", f"Seats run from 0 to {len(record.names) - 1}.")
    return msgspec.json.encode(review(record.history, record.names, seat, record.imported))
