"""Points that are fair between the sides and the sizes of table, and the order that they give."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from ..engine.endings import WINNERS
from ..engine.roles import is_liberal
from ..engine.terms import MAX_PLAYERS, MIN_PLAYERS
from .model import Odds, Result, ScoredSeat, Scoresheet, Tournament

# As if each side had already won this many games of each size, so that early ones swing little.
_PRIOR_WINS = 10


class ClubStanding(Struct):
    member: int
    points: int = 0
    wins: int = 0
    games: int = 0


def odds_from(results: Iterable[Result]) -> Odds:
    """How often the Liberals have won in this club, in games among people."""
    games = (r.score for r in results if r.counts and not any(s.bot for s in r.score.seats))
    wins = Counter((len(game.seats), WINNERS[game.reason]) for game in games)
    return {
        size: (wins[size, "liberal"] + _PRIOR_WINS)
        / (wins[size, "liberal"] + wins[size, "fascist"] + 2 * _PRIOR_WINS)
        for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    }


def points(score: Scoresheet, seat: ScoredSeat, odds: Odds) -> int:
    """Out of 100, how much better the seat did than its side usually does. On average, 0."""
    liberals = round(100 * odds[len(score.seats)])
    return 100 * score.won(seat) - (liberals if is_liberal(seat.role) else 100 - liberals)


def standings(results: Iterable[Result], odds: Odds) -> list[ClubStanding]:
    """Best first: by points, then wins, and then fewer games."""
    rows: dict[int, ClubStanding] = {}
    for result in results:
        for seat in result.score.seats if result.counts else ():
            if seat.member is not None:
                row = rows.get(seat.member) or rows.setdefault(
                    seat.member, ClubStanding(seat.member)
                )
                row.points += points(result.score, seat, odds)
                row.wins += result.score.won(seat)
                row.games += 1
    return sorted(rows.values(), key=lambda row: (-row.points, -row.wins, row.games, row.member))


def first_results(results: Iterable[Result], evening: int) -> dict[str, Result]:
    """By table. A table that plays again within its round adds nothing to a tournament."""
    first: dict[str, Result] = {}
    for result in results:
        if result.evening == evening and result.table and not result.void:
            first.setdefault(result.table, result)
    return first


def qualifying(tournament: Tournament, results: Sequence[Result]) -> list[ClubStanding]:
    """By points, wins, the points of those whom one has played with, and last by lot."""
    played = first_results(results, tournament.evening)
    codes = [code for round in tournament.tables[: tournament.rounds] for code in round]
    games = [played[code] for code in codes if code in played]
    rows = standings(games, tournament.odds)
    earned, company = {row.member: row.points for row in rows}, defaultdict[int, list[int]](list)
    for game in games:
        members = [seat.member for seat in game.score.seats if seat.member in earned]
        for member in members:
            company[member] += [earned[other] for other in members if other != member]

    def rank(row: ClubStanding) -> tuple[float, ...]:
        met, lot = company[row.member], Random(f"{tournament.lot} {row.member}").random()
        return -row.points, -row.wins, -sum(met) / max(1, len(met)), lot

    return sorted(rows, key=rank)


def final_of(tournament: Tournament, results: Sequence[Result]) -> Result | None:
    if not tournament.finalists:
        return None
    return first_results(results, tournament.evening).get(tournament.tables[-1][0])


def placings(tournament: Tournament, results: Sequence[Result]) -> list[ClubStanding]:
    """The final's winners, its losers, and the rest, each in the order in which they qualified."""
    rows = qualifying(tournament, results)
    rows += [ClubStanding(n) for n in tournament.finalists if n not in {r.member for r in rows}]
    winners = _winners(tournament, results)
    finalists = {member: place for place, member in enumerate(tournament.finalists)}
    return sorted(
        rows, key=lambda row: (row.member not in winners, finalists.get(row.member, MAX_PLAYERS))
    )


def champion(tournament: Tournament, results: Sequence[Result]) -> int | None:
    return next(iter(_winners(tournament, results)), None)


def _winners(tournament: Tournament, results: Sequence[Result]) -> list[int]:
    """Of the final, as they qualified. Somebody who only sat in is none."""
    final = final_of(tournament, results)
    won = {seat.member for seat in final.score.seats if final.score.won(seat)} if final else ()
    return [member for member in tournament.finalists if member in won]
