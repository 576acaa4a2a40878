"""Replays of a finished game or of a file that is sent, and the talk that went with them."""

from functools import lru_cache, partial

from msgspec import Raw, Struct

from ...caching import room_for
from ...study.game_files import replay_file
from ...study.replay.box import box_replay
from ...study.replay.model import Talk
from ...study.replay.talk import Reader, talk_of
from ...table.errors import Refused, damaged_log
from ...talk.kinds import language_of
from .. import credentials
from ..host import Host
from ..log import LogGap
from ..protocol.http import AskForTalk, ReplayTalk
from .game_files import from_sent_file, stored_file, unless_failed
from .request import Request

# Everyone at a table asks for the same replay as the game ends.
_stored_replay = lru_cache(maxsize=room_for(64))(replay_file)


class _Query(Struct):
    seat: int | None = None
    index: int = 0


async def of_stored_game(request: Request[Host]) -> Raw:
    host, seat, file = request.host, request.query(_Query).seat, await stored_file(request)
    host.limits.replays.spend(request.address)
    # A stored game is small and valid, so no sent file need hold up an end screen.
    return Raw(unless_failed(await host.workers.study(partial(_stored_replay, file, 0, seat))))


async def of_sent_file(request: Request[Host]) -> Raw:
    asked = request.query(_Query)
    work = partial(replay_file, index=asked.index, seat=asked.seat)
    told: bytes = await from_sent_file(request, work)
    return Raw(told)


async def of_the_box(request: Request[Host]) -> object:
    recording = (await request.table_to_tell_of()).table.recording
    if not recording or not (result := (game := recording.game).result):
        raise Refused("not_found", "No game with the real cards has just ended at this table.")
    request.host.limits.replays.spend(request.address)
    work = partial(box_replay, game.at.rules, game.rounds, result.roles)
    return await request.host.workers.study(work)


async def talk(request: Request[Host]) -> ReplayTalk:
    host, asked = request.host, await request.body(AskForTalk)
    await stored_file(request)
    host.limits.replays.spend(request.address)
    tokens = {credentials.hashed(token) for token in asked.tokens}
    reader = Reader(tokens, await _profile(request, asked), language_of(asked.language))
    said = await _talk(host, request.parameters["id"], reader)
    return ReplayTalk(said, host.settings.expire_days)


async def _profile(request: Request[Host], asked: AskForTalk) -> str | None:
    try:
        return (await request.holder(asked.profile)).id if asked.profile else None
    except Refused:
        if asked.tokens:  # a profile that was deleted elsewhere does not spoil a seat's token
            return None
        raise


async def _talk(host: Host, id: str, reader: Reader) -> Talk:
    """Never cached, so that what is erased is gone at once, whichever process erased it."""
    if (code := await host.archive.table_of(id)) is None:
        return Talk("deleted")
    if not reader.tokens and not reader.profile:
        return Talk("private")
    async with host.reading_talk:
        try:
            entries = await host.log.read(code)
        except LogGap:
            raise damaged_log() from None
        return await host.workers.study(partial(talk_of, id, code, entries, reader))
