"""What is shown of a club. No profile or device ever leaves it."""

from collections.abc import Sequence

from msgspec import Struct

from ..table.model.table import replay_path
from . import standings
from .model import (
    Amendment,
    Club,
    ClubPreset,
    Evening,
    Membership,
    Result,
    Scoresheet,
    Season,
    SeatedTable,
    Way,
)
from .standings import ClubStanding
from .story import odds_in

_GAMES_A_PAGE = 20


class MemberView(Struct):
    name: str  # empty once erased
    organiser: bool
    has_device: bool
    name_is_free: bool
    membership: Membership


class TableView(Struct):
    code: str
    members: tuple[int, ...]
    own_devices: tuple[int, ...]
    bots: int
    score: Scoresheet | None
    entered: bool  # by an organiser, so the table itself knows nothing of it


class TournamentView(Struct):
    rounds: int
    final_seats: int
    finalists: tuple[int, ...]
    liberal_chances: list[int]
    over: bool
    champion: int | None


class EveningView(Struct):
    began_at: float
    present: list[int]
    round: int  # 0 before the first
    way: Way
    tables: list[TableView]  # of that round
    standings: list[ClubStanding]
    tournament: TournamentView | None


class ClubView(Struct):
    id: str  # members can use it in place of the link, and it never changes
    link: str
    version: str  # changes whenever anything here or in the results does
    name: str
    listed: bool
    preset: ClubPreset
    members: list[MemberView]  # by number
    seasons: list[Season]
    evening: EveningView | None
    games: int
    you: int | None = None


class GameView(Struct):
    id: str
    number: int  # from 1
    at: float
    score: Scoresheet
    points: list[int]  # by seat
    replay: str | None  # its path
    counts: bool
    void: bool
    amendments: tuple[Amendment, ...]


def club_view(club: Club, version: str, results: Sequence[Result], now: float) -> ClubView:
    evening = club.tonight(now)
    return ClubView(
        id=club.id,
        link=club.link,
        version=version,
        name=club.name,
        listed=club.listed,
        preset=club.preset,
        members=[
            MemberView(one.name, one.organiser, bool(one.profile), one.name_is_free, one.membership)
            for one in club.members
        ],
        seasons=club.seasons,
        evening=_evening_view(club, evening, results) if evening else None,
        games=len(results),
    )


def game_views(
    results: Sequence[Result], before: int | None, member: int | None, most: int = _GAMES_A_PAGE
) -> list[GameView]:
    """The latest first."""
    numbered = [*enumerate(results, 1)][: None if before is None else max(0, before - 1)]
    if member is not None:
        numbered = [(n, r) for n, r in numbered if any(s.member == member for s in r.score.seats)]
    page = numbered[::-1][:most]
    odds = {season: odds_in(season, results) for season in {result.season for _, result in page}}
    return [
        GameView(
            id=result.id,
            number=number,
            at=result.at,
            score=result.score,
            points=[
                standings.points(result.score, seat, odds[result.season]) * result.counts
                for seat in result.score.seats
            ],
            replay=result.replay and replay_path(result.replay),
            counts=result.counts,
            void=result.void,
            amendments=result.amendments,
        )
        for number, result in page
    ]


def _evening_view(club: Club, evening: Evening, results: Sequence[Result]) -> EveningView:
    games = [result for result in results if result.evening == evening.number]
    played = standings.first_results(games, evening.number)
    last, shown = evening.rounds[-1] if evening.rounds else None, None
    if tournament := club.tournament:
        rows, over = standings.placings(tournament, games), standings.final_of(tournament, games)
        chances = [round(100 * chance) for chance in tournament.odds.values()]
        shown = TournamentView(
            tournament.rounds,
            tournament.final_seats,
            tournament.finalists,
            chances,
            bool(over),
            standings.champion(tournament, games),
        )
    else:
        rows = standings.standings(games, odds_in(club.season, results))
    return EveningView(
        began_at=evening.began_at,
        present=evening.present,
        round=len(evening.rounds),
        way=last.way if last else "phones",
        tables=[_table_view(one, played.get(one.code)) for one in (last.tables if last else ())],
        standings=[row for row in rows if club.members[row.member].name],
        tournament=shown,
    )


def _table_view(table: SeatedTable, result: Result | None) -> TableView:
    entered = bool(result and result.amendments and result.amendments[0].kind == "entered")
    score = result.score if result else None
    return TableView(table.code, table.members, table.own_devices, table.bots, score, entered)
