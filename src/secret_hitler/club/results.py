"""How a game becomes a club's result, and how an organiser amends one in everybody's sight."""

from msgspec.structs import replace

from ..engine.roles import is_liberal
from ..engine.terms import MAX_PLAYERS, MIN_PLAYERS
from ..table.errors import Refused
from ..table.model.club_game import ClubGame, ClubSeat
from . import commands as c
from . import limits, membership
from .evening import Occasion
from .model import Amendment, Club, Member, Result, ScoredSeat, Scoresheet


def from_table(club: Club, game: ClubGame, earlier: Result | None) -> Result | None:
    """None if nothing is to be kept. A box's roles can be taken back, and then come again."""
    if earlier and len(earlier.amendments) >= limits.AMENDMENTS:
        return None
    if earlier and any(one.by is not None for one in earlier.amendments):
        return None  # an organiser has had the last word
    if game.outcome is None:
        return earlier and _amended(earlier, Amendment("voided", game.at, None), void=True)
    members = [_member_at(club, seat) for seat in game.seats]
    # Somebody's second seat in one game is a guest's.
    once = [None if one in members[:seat] else one for seat, one in enumerate(members)]
    seats = zip(once, game.outcome.roles, (seat.bot for seat in game.seats), strict=True)
    score = Scoresheet(tuple(ScoredSeat(*seat) for seat in seats), game.outcome.reason)
    if earlier:
        corrected = Amendment("corrected", game.at, None, earlier.score)
        return _amended(earlier, corrected, score=score, nominations=game.nominations, void=False)
    tonight = club.tonight(game.at)
    # A table outlives its evening, but only its first game belongs to the club then.
    if not game.first and not (tonight and tonight.number == game.evening):
        return None
    return Result(
        game.id, game.at, club.season, score, game.evening, game.code, game.replay, game.nominations
    )


def enter(club: Club, by: Member, asked: c.EnterResult, occasion: Occasion) -> Result | None:
    _check(club, asked.score)
    if earlier := _find(asked.id, occasion):
        if earlier.score == asked.score:
            return None
        corrected = Amendment("corrected", occasion.now, by.number, earlier.score)
        same_seats = len(earlier.score.seats) == len(asked.score.seats)
        nominations = earlier.nominations if same_seats else ()
        return _amended(earlier, corrected, score=asked.score, nominations=nominations)
    if len(occasion.results) >= limits.GAMES:
        raise Refused("club_full", f"A club keeps at most {limits.GAMES} games.")
    evening = club.tonight(occasion.now)
    codes = [table.code for round in evening.rounds for table in round.tables] if evening else []
    if asked.table not in (None, *codes):
        raise Refused("no_table", "That is not one of tonight's tables.")
    entered = (Amendment("entered", occasion.now, by.number),)
    number = evening.number if evening else None
    return Result(
        asked.id, occasion.now, club.season, asked.score, number, asked.table, amendments=entered
    )


def void(by: Member, asked: c.VoidResult, occasion: Occasion) -> Result | None:
    if not (result := _find(asked.id, occasion)):
        raise Refused("not_found", "This club has no such result.")
    amendment = Amendment("voided" if asked.void else "restored", occasion.now, by.number)
    return None if result.void == asked.void else _amended(result, amendment, void=asked.void)


def _find(id: str, occasion: Occasion) -> Result | None:
    return next((result for result in reversed(occasion.results) if result.id == id), None)


def _amended(result: Result, amendment: Amendment, **changed: object) -> Result:
    # An organiser can always void, however often a table has changed its mind.
    if len(result.amendments) >= limits.AMENDMENTS and amendment.kind != "voided":
        raise Refused("club_full", f"A result is amended at most {limits.AMENDMENTS} times.")
    return replace(result, amendments=(*result.amendments, amendment), **changed)


def _member_at(club: Club, seat: ClubSeat) -> int | None:
    """Whoever was seated there, or came in later with a member's profile or on a shared device."""
    if seat.member is not None:
        return seat.member
    found = membership.named(club, seat.sharer) if seat.sharer else club.member_with(seat.profile)
    return found.number if found and found.membership == "member" else None


def _check(club: Club, score: Scoresheet) -> None:
    roles = [seat.role for seat in score.seats]
    members = [club.member(seat.member).number for seat in score.seats if seat.member is not None]
    liberals = sum(map(is_liberal, roles))
    if not MIN_PLAYERS <= len(roles) <= MAX_PLAYERS:
        raise Refused("bad_result", f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players.")
    if roles.count("hitler") != 1 or 2 * liberals < len(roles):
        raise Refused("bad_result", "A game has one Hitler, and at least half are Liberals.")
    if len(members) != len({*members}) or any(s.bot and s.member is not None for s in score.seats):
        raise Refused("bad_result", "A member has one seat, and is no bot.")
