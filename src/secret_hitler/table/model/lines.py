"""The lines of a table's chat."""

from typing import Literal

from msgspec import Struct

from ...talk.phrases import Phrase
from .member import Member


class Message(Struct, frozen=True, tag_field="type", tag="message"):
    """Either text or a phrase."""

    member: int
    name: str
    seat: int | None
    game: int  # a phrase's seats are those of this game
    round: int | None  # None between games
    text: str | None
    phrase: Phrase | None
    gallery: bool  # said by a watcher during a game, so no living player of that game gets it
    stand_in: bool = False  # said by the bot that stands in for `name`


NoticeKind = Literal[
    "joined",
    "watching",
    "left",
    "removed",
    "new_host",
    "started",
    "redealt",
    "paused",
    "resumed",
    "timed_out",  # a bot made one decision for `name`
    "bot_stands_in",  # for `name`
    "reclaimed",
    "took_over",  # `name` took the seat of `other`
    "renamed",  # `other` is now called `name`
]


class Notice(Struct, frozen=True, tag_field="type", tag="notice"):
    kind: NoticeKind
    name: str | None = None
    other: str | None = None


Line = Message | Notice


class Post(Struct, frozen=True):
    """A line, with what decides who gets it. Only the line is ever sent."""

    number: int
    line: Line
    author: Member | None
    from_watchers_in: int  # the game whose living players must not get it, or 0
