"""One seat's graded decisions, in a finished game or in a file that is sent."""

from functools import partial

import msgspec

from ...study.game_files import completed, review_of, reviews_of
from ...study.review.model import Review
from ...table.errors import Refused
from ..host import Host
from .game_files import from_sent_file, stored_file, unless_busy, unless_failed
from .request import Request


class _Query(msgspec.Struct):
    seat: int
    index: int = 0


async def of_stored_game(request: Request[Host]) -> Review:
    host, id, seat = request.host, request.parameters["id"], request.query(_Query).seat
    file = await stored_file(request)
    if not _is_whole(reviews := await _kept(host, id)):
        host.limits.replays.spend(request.address)
        if not host.settings.grades_all_seats:
            return unless_failed(await host.workers.files(partial(review_of, file, 0, seat)))
        reviews = await _graded(host, id, file)
    if seat not in range(len(reviews)):
        raise Refused("malformed", f"Seats run from 0 to {len(reviews) - 1}.")
    return reviews[seat]


async def of_sent_file(request: Request[Host]) -> Review:
    asked = request.query(_Query)
    return await from_sent_file(request, partial(review_of, index=asked.index, seat=asked.seat))


async def _kept(host: Host, id: str) -> list[Review]:
    return msgspec.json.decode(await host.archive.reviews(id) or "[]", type=list[Review])


def _is_whole(reviews: list[Review]) -> bool:
    return bool(reviews) and reviews[0].decider is not None


async def _graded(host: Host, id: str, file: bytes) -> list[Review]:
    """Everyone at a table asks as the game ends, and the first request grades every seat."""
    async with unless_busy(), host.grading:
        if not _is_whole(reviews := await _kept(host, id)):
            work = partial(completed, file, reviews) if reviews else partial(reviews_of, file, 0)
            reviews = unless_failed(await host.workers.files(work))
            await host.archive.keep_reviews(id, msgspec.json.encode(reviews).decode())
    return reviews
