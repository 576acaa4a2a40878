"""What a club's results say: a season's honours, and each member's record."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from ..engine.roles import is_liberal, party_of
from ..engine.terms import Role
from ..table.errors import Refused
from . import standings
from .model import Club, Odds, Result
from .standings import ClubStanding

HonourKind = Literal["champion", "liberal", "fascist", "hitler", "deceiver", "regular"]
_NAMED = 5


class Honour(Struct):
    kind: HonourKind
    members: list[int]  # several, in a tie
    count: int  # points for the first three; then wins as Hitler, nominations won, and games


class TournamentWon(Struct):
    at: float
    member: int


class SeasonStory(Struct):
    standings: list[ClubStanding]
    honours: list[Honour]
    tournaments: list[TournamentWon]
    liberal_chances: list[int]  # in percent, for five players to ten


class RoleRecord(Struct):
    role: Role
    wins: int = 0
    games: int = 0


class Pairing(Struct):
    member: int
    count: int


class MemberRecord(Struct):
    """Over all seasons."""

    roles: list[RoleRecord]
    wins_with: list[Pairing]
    fools: list[Pairing]
    fooled_by: list[Pairing]


def odds_in(season: int, results: Sequence[Result]) -> Odds:
    """Later seasons never change an earlier one's points."""
    return standings.odds_from(result for result in results if result.season <= season)


def season_story(club: Club, season: int, results: Sequence[Result]) -> SeasonStory:
    if not 1 <= season <= club.season:
        raise Refused("not_found", f"This club has seasons 1 to {club.season}.")
    odds = odds_in(season, results)
    games = [result for result in results if result.season == season and result.counts]
    rows = [row for row in standings.standings(games, odds) if club.members[row.member].name]
    counts: dict[HonourKind, Counter[int]] = defaultdict(Counter)
    for row in rows:
        counts["champion"][row.member], counts["regular"][row.member] = row.points, row.games
    for game in games:
        for seat in game.score.seats:
            if seat.member is not None:
                counts[party_of(seat.role)][seat.member] += standings.points(game.score, seat, odds)
                if seat.role == "hitler":
                    counts["hitler"][seat.member] += game.score.won(seat)
        counts["deceiver"].update(fascist for fascist, _ in _deceptions(game))
    kinds: tuple[HonourKind, ...] = (
        "champion",
        "liberal",
        "fascist",
        "hitler",
        "deceiver",
        "regular",
    )
    honours = [_honour(club, kind, counts[kind]) for kind in kinds]
    won = [
        TournamentWon(one.began_at, champion)
        for one in club.tournaments
        if one.season == season and (champion := standings.champion(one, results)) is not None
    ]
    chances = [round(100 * chance) for chance in odds.values()]
    return SeasonStory(rows, [one for one in honours if one.count > 0], won, chances)


def member_record(club: Club, member: int, results: Sequence[Result]) -> MemberRecord:
    roles: dict[Role, RoleRecord] = {}
    wins_with, fools, fooled_by = Counter[int](), Counter[int](), Counter[int]()
    for game in results:
        own = next((seat for seat in game.score.seats if seat.member == member), None)
        if not own or not game.counts:
            continue
        record = roles.setdefault(own.role, RoleRecord(own.role))
        record.games += 1
        if game.score.won(own):
            record.wins += 1
            winners = (seat.member for seat in game.score.seats if game.score.won(seat))
            wins_with.update(one for one in winners if one is not None and one != member)
        fools.update(liberal for fascist, liberal in _deceptions(game) if fascist == member)
        fooled_by.update(fascist for fascist, liberal in _deceptions(game) if liberal == member)

    def most(counts: Counter[int]) -> list[Pairing]:
        return [Pairing(*one) for one in counts.most_common() if club.members[one[0]].name][:_NAMED]

    by_games = sorted(roles.values(), key=lambda record: -record.games)
    return MemberRecord(by_games, most(wins_with), most(fools), most(fooled_by))


def _deceptions(game: Result) -> Iterator[tuple[int, int]]:
    """Each member of the Fascist team, with each Liberal who nominated them."""
    for seats in {*game.nominations}:
        president, chancellor = (game.score.seats[seat] for seat in seats)
        fooled = is_liberal(president.role) and not is_liberal(chancellor.role)
        if fooled and chancellor.member is not None and president.member is not None:
            yield chancellor.member, president.member


def _honour(club: Club, kind: HonourKind, counts: Counter[int]) -> Honour:
    named = {member: count for member, count in counts.items() if club.members[member].name}
    best = max(named.values(), default=0)
    return Honour(kind, sorted(member for member in named if named[member] == best), best)
