"""Reads what clients send, within the limits of size and nesting."""

import re
from contextlib import suppress
from itertools import accumulate
from typing import TypeVar

import msgspec

from ..table.errors import Refused, too_large
from ..table.model.changes import CommandId
from . import limits

_T = TypeVar("_T")
# An unterminated string matches too, which keeps the search linear.
_STRING = re.compile(rb'"(?:[^"\\]|\\.?)*+"?', re.DOTALL)
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_TOKEN = re.compile(_STRING.pattern + rb"|[][{}]", re.DOTALL)
_VALUE = re.compile(rb"\s*:\s*(" + _STRING.pattern + rb"|[^\s,}]+)", re.DOTALL)


class _WithId(msgspec.Struct):
    id: CommandId


_ID = msgspec.json.Decoder(_WithId)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def decode(decoder: msgspec.json.Decoder[_T], data: bytes, most: int = limits.FRAME_BYTES) -> _T:
    if len(data) > most:
        raise too_large(most)
    if _too_deep(data):
        raise Refused("too_large", f"A message nests at most {limits.NESTING} levels deep.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("malformed", str(error)[:200]) from None


def command_id(frame: bytes) -> CommandId | None:
    """That of a refused frame, however large, deep or badly written the rest of it is."""
    with suppress(*_UNREADABLE):
        return _ID.decode(frame).id
    with suppress(*_UNREADABLE):
        return _ID.decode(_id_alone(frame[: limits.FRAME_BYTES])).id
    return None


def _id_alone(frame: bytes) -> bytes:
    """A JSON parser stops at bad UTF-8 or half a surrogate pair, even in a field that it skips."""
    depth = 0
    for token in _TOKEN.finditer(frame):
        depth += _STEP.get(token[0][0], 0)
        if depth == 1 and token[0] == b'"id"' and (value := _VALUE.match(frame, token.end())):
            return b'{"id":%b}' % value[1]
    return b""


def _too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= limits.NESTING:
        return False
    steps = (_STEP.get(byte, 0) for byte in _STRING.sub(b"", data))
    return max(accumulate(steps), default=0) > limits.NESTING
