"""How a game becomes a club's result, and how an organiser amends one in everybody's sight."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..engine.roles import party_of
from ..engine.rules import Rules
from ..engine.terms import MAX_PLAYERS, MIN_PLAYERS, Party, Role
from ..table.errors import Refused
from ..table.model.club_game import ClubGame, ClubSeat
from . import commands as c
from . import limits, membership
from .evening import Occasion
from .model import Amendment, Club, Member, Result, ScoredSeat, Scoresheet


def id_of(evening: int, code: str, number: int) -> str:
    """The same whether a table files its game or an organiser enters it, so it counts once."""
    return f"{evening}-{code}-{number}"


def from_table(club: Club, game: ClubGame, earlier: Result | None) -> Result | None:
    """None if nothing is to be kept. A box's roles can be taken back, and then come again."""
    if earlier and (_is_settled(earlier) or len(earlier.amendments) >= limits.AMENDMENTS):
        return None
    if game.outcome is None:
        return earlier and _amended(earlier, Amendment("voided", game.at, None), void=True)
    members = [_member_at(club, game, seat) for seat in game.seats]
    # Somebody's second seat in one game is a guest's.
    once = [None if one in members[:seat] else one for seat, one in enumerate(members)]
    seats = zip(once, game.outcome.roles, (seat.bot for seat in game.seats), strict=True)
    score = Scoresheet(tuple(ScoredSeat(*seat) for seat in seats), game.outcome.reason)
    id = id_of(game.evening, game.code, game.number)
    result = Result(
        id, game.at, game.season, score, game.evening, game.code, game.replay, game.nominations
    )
    if earlier:
        corrected = Amendment("corrected", game.at, None, earlier.score)
        return replace(result, at=earlier.at, amendments=(*earlier.amendments, corrected))
    tonight = club.tonight(game.at)
    # A table outlives its evening, but only its first game belongs to the club then.
    return result if game.number == 1 or (tonight and tonight.number == game.evening) else None


def enter(club: Club, by: Member, asked: c.EnterResult, occasion: Occasion) -> Result | None:
    evening, id = club.tonight(occasion.now), asked.id
    if asked.table:
        tables = [table for round in evening.rounds for table in round.tables] if evening else []
        if not evening or asked.table not in [table.code for table in tables]:
            raise Refused("no_table", "That is not one of tonight's tables.")
        id = id_of(evening.number, asked.table, 1)
    earlier = _find(id, occasion)
    _check(club, asked.score, earlier)
    if earlier:
        void = earlier.void and not asked.table
        if (earlier.score, earlier.void) == (asked.score, void):
            return None
        corrected = Amendment("corrected", occasion.now, by.number, earlier.score)
        same_seats = len(earlier.score.seats) == len(asked.score.seats)
        nominations = earlier.nominations if same_seats else ()
        return _amended(earlier, corrected, score=asked.score, nominations=nominations, void=void)
    if len(occasion.results) >= limits.GAMES:
        raise Refused("club_full", f"A club keeps at most {limits.GAMES} games.")
    entered = (Amendment("entered", occasion.now, by.number),)
    number = evening.number if evening else None
    return Result(
        id, occasion.now, club.season, asked.score, number, asked.table, amendments=entered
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


def _is_settled(result: Result) -> bool:
    """An organiser has the last word, unless they only took back what they had entered."""
    taken_back = result.void and result.amendments[0].kind == "entered"
    return any(one.by is not None for one in result.amendments) and not taken_back


def _member_at(club: Club, game: ClubGame, seat: ClubSeat) -> int | None:
    """Whoever was seated there, or came in later with a member's profile or on a shared device."""
    if seat.member is not None:
        belongs = game.number == 1 or club.members[seat.member].membership == "member"
        return seat.member if belongs else None
    if not seat.sharer:
        return member.number if (member := club.member_with(seat.profile)) else None
    # Anybody can type a name, so it must be that of somebody who is here and at no other table.
    named, evening = membership.named(club, seat.sharer), club.tonight(game.at)
    if not named or not evening or named.number not in evening.present:
        return None
    tables = evening.rounds[-1].tables if evening.rounds else ()
    elsewhere = any(named.number in table.members for table in tables if table.code != game.code)
    return None if elsewhere else named.number


def _check(club: Club, score: Scoresheet, earlier: Result | None) -> None:
    roles = [seat.role for seat in score.seats]
    members = [club.member(seat.member).number for seat in score.seats if seat.member is not None]
    if not MIN_PLAYERS <= len(roles) <= MAX_PLAYERS:
        raise Refused("bad_result", f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players.")
    # A table may have played by its own rules, and its result can still be corrected.
    deals = [Rules.official(len(roles)).roles]
    deals += [tuple(seat.role for seat in earlier.score.seats)] if earlier else []
    if roles.count("hitler") != 1 or _parties(roles) not in map(_parties, deals):
        raise Refused("bad_result", "Those are not the roles that so many players are dealt.")
    if len(members) != len({*members}) or any(s.bot and s.member is not None for s in score.seats):
        raise Refused("bad_result", "A member has one seat, and is no bot.")


def _parties(roles: Iterable[Role]) -> list[Party]:
    return sorted(map(party_of, roles))
