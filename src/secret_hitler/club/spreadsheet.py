"""A club's results as CSV, with a row for each member in each game."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime

from .model import Club, Result
from .standings import points
from .story import odds_in

# The name comes first, where its quotes hold even if a spreadsheet splits at semicolons.
_HEAD = ("name", "date", "season", "game", "players", "role", "won", "points", "ending", "status")
# What a spreadsheet could take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[\W_]|.*\d|(true|false|wahr|falsch|vrai|faux|verdadero|falso)$", re.I)


def as_csv(club: Club, results: Sequence[Result]) -> bytes:
    odds = {season: odds_in(season, results) for season in {result.season for result in results}}
    names = [f"'{one.name}" if _NOT_TEXT.match(one.name) else one.name for one in club.members]
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEAD)
    for number, result in enumerate(results, 1):
        score, date = (
            result.score,
            datetime.fromtimestamp(result.at, UTC).strftime("%Y-%m-%d %H:%M"),
        )
        amended = result.amendments[-1].kind if result.amendments else "played"
        counts, status = result.counts, "voided" if result.void else amended
        for seat in score.seats:
            if seat.member is not None:
                earned = points(score, seat, odds[result.season]) if counts else 0
                game = date, result.season, number, len(score.seats)
                own = seat.role, int(score.won(seat)), earned
                writer.writerow((names[seat.member], *game, *own, score.reason, status))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
