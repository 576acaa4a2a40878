"""Finished games: their files, their talk, and reviews of them or of a file that is sent."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial

from fastapi import APIRouter, Request, Response

from ...protocol.http import AskForTalk, FileProblem, ReplayTalk
from ...review.files import Failure, review_file
from ...review.model import Talk
from ...review.talk import Reader, talk_of
from ...store.errors import LogGap
from ...table.errors import Refused
from ...talk.kinds import language_of
from .. import credentials, limits
from ..monitoring import REFUSALS
from ..profiles.routes import holder
from ..worker import in_worker
from .requests import address, body, hub_of, json, raw_body

router = APIRouter()

_ID = re.compile(r"[0-9a-f]{24}")
_READING_SECONDS = 20
_WAITING_SECONDS = 30
# A stored game is small and valid, so a thread will do, and no sent file holds up an end screen.
_reviewer = ThreadPoolExecutor(1, "review")
_reading = asyncio.Lock()
# One table's log in memory at a time.
_reading_log = asyncio.Lock()
# Everyone at a table asks for the same review as the game ends.
_stored_review = lru_cache(maxsize=64)(review_file)


@router.get("/replays/{id}.json")
async def game_file(request: Request, id: str) -> Response:
    file = await _file(request, id)
    named = {"Content-Disposition": f'inline; filename="secret-hitler-{id[:8]}.json"'}
    return Response(file, headers=named, media_type="application/json")


@router.get("/api/replays/{id}")
async def stored_review(request: Request, id: str, seat: int | None = None) -> Response:
    file = await _file(request, id)
    hub_of(request).limits.reviews.spend(address(request))
    return _answer(await asyncio.wrap_future(_reviewer.submit(_stored_review, file, 0, seat)))


@router.post("/api/replays/{id}/talk")
async def talk(request: Request, id: str) -> Response:
    hub, asked = hub_of(request), await body(request, AskForTalk)
    await _file(request, id)
    hub.limits.reviews.spend(address(request))
    tokens = {credentials.hashed(token) for token in asked.tokens}
    reader = Reader(tokens, await _profile(request, asked), language_of(asked.language))
    return json(ReplayTalk(await _talk(request, id, reader), hub.settings.expire_days))


@router.post("/api/replays")
async def sent_review(request: Request, seat: int | None = None, index: int = 0) -> Response:
    hub_of(request).limits.reviews.spend(address(request))
    with hub_of(request).limits.upload(address(request)):
        file = await raw_body(request, limits.GAME_FILE_BYTES)
        return _answer(await _sent_review(file, index, seat))


async def _file(request: Request, id: str) -> bytes:
    file = await hub_of(request).store.game_file(id) if _ID.fullmatch(id) else None
    if file is None:
        raise Refused("not_found", "There is no finished game at this link.")
    return file


async def _profile(request: Request, asked: AskForTalk) -> str | None:
    try:
        return (await holder(request, asked.profile)).id if asked.profile else None
    except Refused:
        if asked.tokens:  # a profile that was deleted elsewhere does not spoil a seat's token
            return None
        raise


async def _talk(request: Request, id: str, reader: Reader) -> Talk:
    """Never cached, so that what is erased is gone at once, whichever process erased it."""
    store = hub_of(request).store
    if (code := await store.table_of(id)) is None:
        return Talk("deleted")
    async with _reading_log:
        try:
            entries = await store.log.read(code)
        except LogGap:
            raise Refused("internal", "This table's stored record is damaged.") from None
        return await asyncio.to_thread(talk_of, id, code, entries, reader)


async def _sent_review(file: bytes, index: int, seat: int | None) -> bytes | Failure:
    """One file at a time, so that sent files never take more than one core."""
    try:
        async with asyncio.timeout(_WAITING_SECONDS):
            await _reading.acquire()
    except TimeoutError:
        raise Refused("rate_limited", "Other files are being read; try again shortly.") from None
    try:
        return await in_worker(partial(review_file, file, index, seat), _READING_SECONDS)
    except TimeoutError:
        return Failure("too_large", f"The file takes over {_READING_SECONDS} s to read; split it.")
    finally:
        _reading.release()


def _answer(told: bytes | Failure) -> Response:
    if isinstance(told, bytes):
        return Response(told, media_type="application/json")
    if told.fault is None:
        raise Refused("malformed", told.message)
    REFUSALS.labels("bad_file").inc()
    return json(FileProblem("bad_file", told.message, told.fault), 400)
