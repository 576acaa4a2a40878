"""Applies what is said, erased and muted to a table's chat."""

from ...talk.phrases import Remark
from .. import limits
from . import changes as c
from .lines import Line, Message, Notice, NoticeKind, Post
from .member import Member
from .person import Mute
from .table import Table


def speak(table: Table, spoke: c.Spoke) -> None:
    if (speech := spoke.speech) is None:
        return
    match, member = table.running, table.members[spoke.member]
    seat = table.match.seat_of(member) if table.match else None
    round = match.history.state.round if match else None
    author = None if spoke.by_stand_in else member
    member.has_spoken |= author is member
    if match and round and seat is not None and speech.phrase:
        match.remarks += (Remark(seat, round, speech.phrase),)
        match.speakers += (author,)
    number, name = table.public_identity(member)
    gallery = match is not None and seat is None
    said = Message(
        number,
        name,
        seat,
        table.games,
        round,
        speech.text,
        speech.phrase,
        gallery,
        spoke.by_stand_in,
    )
    post(table, said, author, gallery)


def erase(table: Table, member: Member) -> None:
    table.posts = [post for post in table.posts if post.author is not member]
    if match := table.match:
        kept = [n for n, speaker in enumerate(match.speakers) if speaker is not member]
        match.remarks = tuple(match.remarks[n] for n in kept)
        match.speakers = tuple(match.speakers[n] for n in kept)
    member.has_spoken = False
    table.epoch += 1


def mute(table: Table, change: c.Muted) -> None:
    mutes, other = table.members[change.member].person.mutes, table.members[change.other].person
    if change.muted:
        mutes[change.known_as] = Mute(other, table.posted)
        return
    mutes.pop(change.known_as, None)
    # Lifting a mute by way of an alias would show who is behind it.
    if change.known_as == change.other:
        for number in [number for number, mute in mutes.items() if mute.person is other]:
            del mutes[number]


def notice(
    table: Table, kind: NoticeKind, member: Member | None = None, other: str | None = None
) -> None:
    name = table.public_identity(member)[1] if member else None
    post(table, Notice(kind, name, other), None, member is not None and member.came_during_game)


def post(table: Table, line: Line, author: Member | None, from_watchers: bool) -> None:
    table.posts.append(Post(table.posted, line, author, table.games if from_watchers else 0))
    table.posted += 1
    del table.posts[: -limits.CHAT_KEPT]
