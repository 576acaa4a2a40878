"""Exporting and erasing one's own chat."""

from collections.abc import Iterable

import msgspec
from fastapi import APIRouter, Request, Response

from ...protocol.http import Said
from ...store.log import StoredSpeech
from ...table.commands.chat import erase
from .requests import hub_of, json, member_at

router = APIRouter(prefix="/api/tables")


@router.get("/{code}/chat")
async def export_chat(request: Request, code: str) -> Response:
    live, member = await member_at(request, code)
    return json(exported(await hub_of(request).store.log.said_by(live.table.code, member.id)))


@router.delete("/{code}/chat")
async def erase_chat(request: Request, code: str) -> Response:
    live, member = await member_at(request, code)
    await live.submit(lambda *_: erase(member))
    return Response(status_code=204)


def exported(rows: Iterable[StoredSpeech]) -> list[Said]:
    return [
        Said(
            code,
            at,
            speech.text or msgspec.json.encode(speech.phrase or speech.understood).decode(),
        )
        for code, at, speech in rows
    ]
