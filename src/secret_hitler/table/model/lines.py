"""The lines of a table's chat."""

from typing import Literal

from msgspec import Struct

from ...talk.phrases import Phrase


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
]


class Notice(Struct, frozen=True, tag_field="type", tag="notice"):
    kind: NoticeKind
    name: str | None = None
    other: str | None = None


Line = Message | Notice
