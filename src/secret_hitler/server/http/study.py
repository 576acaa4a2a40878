"""Puzzles and lessons. Each comes with its answer, since solving one ranks nobody."""

import asyncio
import time

from fastapi import APIRouter, Response

from ...study import collection
from ...study.lessons import lessons
from ...table.errors import Refused
from .requests import json

router = APIRouter(prefix="/api")


@router.get("/puzzles")
async def puzzle_index() -> Response:
    return json(await asyncio.to_thread(collection.index, time.time()))


@router.get("/puzzles/{id}")
async def puzzle(id: str) -> Response:
    return _found((await asyncio.to_thread(collection.shipped)).get(id), "puzzle")


@router.get("/lessons/{id}")
async def lesson(id: str) -> Response:
    return _found(lessons().get(id), "lesson")


def _found(one: object, what: str) -> Response:
    if one is None:
        raise Refused("not_found", f"There is no such {what}.")
    return json(one)
