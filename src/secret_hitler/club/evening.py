"""Who is here tonight, and the rounds in which they are seated."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec import Struct, field

from ..engine.terms import MIN_PLAYERS
from ..table.errors import Refused
from ..table.model.changes import Entry
from . import commands as c
from . import limits, seating, standings
from .model import Club, Evening, Member, Result, SeatedRound, Tournament
from .tables import open_table

_EARLIER_GAMES = 200  # that seating looks back on
_EARLIER_WEIGHT = 0.02  # against 1 for a round of tonight


class Occasion(Struct):
    """What a command is decided on, and what it brings besides a changed club."""

    results: Sequence[Result]  # oldest first
    now: float
    random: Random
    new_code: Callable[[], str]
    tables: dict[str, Entry] = field(default_factory=dict)  # to open, by code
    result: Result | None = None  # to keep


def attend(club: Club, member: Member, here: bool, now: float) -> None:
    if member not in club.active:
        raise Refused("no_member", "They are no longer a member.")
    if not here and not club.tonight(now):
        return
    evening = _open(club, now)
    if not here:
        evening.present = [one for one in evening.present if one != member.number]
    elif member.number not in evening.present:
        if len(evening.present) >= limits.AT_AN_EVENING:
            raise Refused("club_full", f"An evening has at most {limits.AT_AN_EVENING} people.")
        evening.present.append(member.number)


def begin_tournament(club: Club, asked: c.BeginTournament, occasion: Occasion) -> None:
    """After rounds that were no part of it, it is an evening of its own with the same people."""
    now, evening = occasion.now, _open(club, occasion.now)
    if evening.rounds:
        if club.tournament and not club.tournament.finalists:
            raise Refused("stale_prompt", "A tournament is under way. End the evening first.")
        present, club.evening = evening.present, None
        (evening := _open(club, now)).present = present
    elif club.tournament:
        club.tournaments.pop()
    odds, lot = standings.odds_from(occasion.results), occasion.random.getrandbits(32)
    club.tournaments.append(
        Tournament(evening.number, club.season, now, asked.rounds, asked.final_seats, odds, lot)
    )


def end(club: Club) -> None:
    if (tournament := club.tournament) and not tournament.finalists:
        club.tournaments.pop()  # it has no winner to remember
    club.evening = None


def seat_round(club: Club, asked: c.SeatRound, occasion: Occasion) -> None:
    evening = _open(club, occasion.now)
    last = evening.rounds[-1].tables if evening.rounds else ()
    if asked.after != (last[0].code if last else ""):
        raise Refused("stale_prompt", "A round has been seated since then.")
    played, tournament = standings.first_results(occasion.results, evening.number), club.tournament
    finished = [table.code in played for table in last]
    if not all(finished) and not asked.anyway:
        raise Refused("round_running", "A table of this round has no result yet.")
    if last and not any(finished):
        evening.rounds.pop()
        if tournament:
            tournament.tables.pop()
            tournament.finalists = ()
    if tournament and tournament.finalists:
        raise Refused("stale_prompt", "The tournament is over. End the evening.")
    if len(evening.rounds) >= limits.ROUNDS:
        raise Refused("club_full", f"An evening has at most {limits.ROUNDS} rounds.")
    if len(evening.present) < (MIN_PLAYERS if asked.way == "box" else 2):
        raise Refused("too_few_here", "It takes two people, or five with the box.")

    if tournament and len(evening.rounds) == tournament.rounds:
        tournament.finalists = _finalists(tournament, evening, occasion)
        groups = [occasion.random.sample(tournament.finalists, len(tournament.finalists))]
    else:
        groups = seating.split(evening.present, _meetings(evening, occasion), occasion.random)
    tables = []
    for group in groups:
        code = occasion.new_code()
        table, occasion.tables[code] = open_table(club, code, group, asked.way, occasion.now)
        tables.append(table)
    evening.rounds.append(SeatedRound(tuple(tables), asked.way))
    if tournament:
        tournament.tables.append(tuple(table.code for table in tables))


def _open(club: Club, now: float) -> Evening:
    if not (evening := club.tonight(now)):
        club.evenings += 1
        evening = club.evening = Evening(club.evenings, now, now)
    evening.touched_at = now
    return evening


def _finalists(tournament: Tournament, evening: Evening, occasion: Occasion) -> tuple[int, ...]:
    """The best of those who are still here."""
    ranked = [row.member for row in standings.qualifying(tournament, occasion.results)]
    here = [one for one in dict.fromkeys([*ranked, *evening.present]) if one in evening.present]
    return tuple(here[: tournament.final_seats])


def _meetings(evening: Evening, occasion: Occasion) -> Iterator[seating.Meeting]:
    for round in evening.rounds:
        yield from ((table.members, 1.0) for table in round.tables)
    for result in occasion.results[-_EARLIER_GAMES:]:
        if result.evening != evening.number:
            members = [seat.member for seat in result.score.seats if seat.member is not None]
            yield members, _EARLIER_WEIGHT
