"""Clubs. Each is one document, which is replaced only if nobody else has changed it meanwhile."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, delete, func, insert, or_, select, update

from ...club import limits, results
from ...club.model import Club, Result
from ...host.log import Conflict
from ...table.model.changes import Entry
from ...table.model.club_game import ClubGame
from .database import Database
from .rows import log_row, to_json
from .schema import club_members, club_results, clubs, tables

_MOST_LISTED = 200
_RESULTS_KEPT = 100_000  # in memory, over all clubs
_club, _result = msgspec.json.Decoder(Club), msgspec.json.Decoder(Result)


class Stored(NamedTuple):
    club: Club  # the reader's own copy
    changed: int
    scored: int

    @property
    def version(self) -> str:
        return f"{self.changed}.{self.scored}"


class Clubs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._results: OrderedDict[str, tuple[int, list[Result]]] = OrderedDict()

    async def create(self, club: Club) -> None:
        def write(connection: Connection) -> None:
            connection.execute(insert(clubs).values(id=club.id, changed=1, scored=0, **_row(club)))
            _index_members(connection, club)

        await self._database.run(write)

    async def find(self, key: str) -> Stored | None:
        """By its link or its id."""
        wanted = select(clubs.c.body, clubs.c.changed, clubs.c.scored)
        rows = await self._database.read(wanted.where(or_(clubs.c.link == key, clubs.c.id == key)))
        return Stored(_club.decode(rows[0][0]), *rows[0][1:]) if rows else None

    async def version(self, id: str) -> str | None:
        rows = await self._database.read(
            select(clubs.c.changed, clubs.c.scored).where(clubs.c.id == id)
        )
        return "{}.{}".format(*rows[0]) if rows else None

    async def of_profile(self, profile: str) -> list[Club]:
        """Also those from which it was removed, since they still hold its name."""
        query = select(clubs.c.body).join(club_members, club_members.c.club == clubs.c.id)
        rows = await self._database.read(query.where(club_members.c.profile == profile))
        return sorted((_club.decode(body) for (body,) in rows), key=lambda club: club.name)

    async def listed(self) -> list[tuple[str, str]]:
        """Links and names, those with the most games first."""
        query = select(clubs.c.link, clubs.c.name).where(clubs.c.listed)
        query = query.order_by(clubs.c.scored.desc(), clubs.c.name).limit(_MOST_LISTED)
        return [(link, name) for link, name in await self._database.read(query)]

    async def busiest(self, most: int) -> list[Club]:
        query = select(clubs.c.body).order_by(clubs.c.scored.desc(), clubs.c.name).limit(most)
        return [_club.decode(body) for (body,) in await self._database.read(query)]

    async def results(self, stored: Stored) -> Sequence[Result]:
        """Oldest first. Only those that were written since the last call are read."""
        id = stored.club.id
        scored, known = self._results.get(id, (0, []))
        if scored < stored.scored:
            query = select(club_results.c.body).where(club_results.c.club == id)
            rows = await self._database.read(query.where(club_results.c.scored > scored))
            newer = [_result.decode(body) for (body,) in rows]
            by_id = {result.id: result for result in (*known, *newer)}
            known = sorted(by_id.values(), key=lambda result: (result.at, result.id))
        self._results[id] = max(scored, stored.scored), known
        self._results.move_to_end(id)
        while sum(len(kept) + 1 for _, kept in self._results.values()) > _RESULTS_KEPT:
            self._results.popitem(last=False)
        return known

    async def save(
        self, stored: Stored, opened: Mapping[str, Entry] = {}, result: Result | None = None
    ) -> None:
        """All or nothing, with the tables of a new round. Raises `Conflict` to be asked again."""
        club = stored.club
        same = clubs.c.id == club.id, clubs.c.changed == stored.changed
        # An amendment must not overwrite a result that has come from a table since.
        unscored = [clubs.c.scored == stored.scored] if result or opened else []
        change = (
            update(clubs).where(*same, *unscored).values(changed=stored.changed + 1, **_row(club))
        )

        def write(connection: Connection) -> None:
            if not connection.execute(change).rowcount:
                raise Conflict
            _index_members(connection, club)
            for code, entry in opened.items():
                if not self._database.insert_log([log_row(code, entry)], connection):
                    raise Conflict
                connection.execute(insert(tables).values(code=code))
            if result:
                _keep(connection, club.id, result)

        await self._database.run(write)

    async def delete(self, id: str) -> None:
        self._results.pop(id, None)
        await self._database.write(
            delete(clubs).where(clubs.c.id == id),
            delete(club_members).where(club_members.c.club == id),
            delete(club_results).where(club_results.c.club == id),
        )


def file(connection: Connection, game: ClubGame) -> None:
    """In the transaction of the game's last move, so that it counts exactly once."""
    body = connection.scalar(select(clubs.c.body).where(clubs.c.id == game.club).with_for_update())
    own, id = club_results.c.club == game.club, results.id_of(game.evening, game.code, game.number)
    earlier = connection.scalar(select(club_results.c.body).where(own, club_results.c.id == id))
    count = connection.scalar(select(func.count()).where(own)) or 0
    if body and (earlier or count < limits.GAMES):
        result = results.from_table(_club.decode(body), game, earlier and _result.decode(earlier))
        if result:
            _keep(connection, game.club, result)


def _keep(connection: Connection, club: str, result: Result) -> None:
    counting = update(clubs).where(clubs.c.id == club).values(scored=clubs.c.scored + 1)
    scored = connection.scalar(counting.returning(clubs.c.scored))
    row = {"scored": scored, "body": to_json(result)}
    own = club_results.c.club == club, club_results.c.id == result.id
    if not connection.execute(update(club_results).where(*own).values(row)).rowcount:
        connection.execute(insert(club_results).values(club=club, id=result.id, **row))


def _row(club: Club) -> dict[str, object]:
    return {"link": club.link, "name": club.name, "listed": club.listed, "body": to_json(club)}


def _index_members(connection: Connection, club: Club) -> None:
    own = club_members.c.club == club.id
    before = set(connection.scalars(select(club_members.c.profile).where(own)))
    now = {member.profile for member in club.members if member.profile}
    if gone := before - now:
        connection.execute(delete(club_members).where(own, club_members.c.profile.in_(gone)))
    if new := now - before:
        connection.execute(insert(club_members), [{"profile": one, "club": club.id} for one in new])
