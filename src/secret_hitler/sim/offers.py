"""Who must choose now, and what they may choose."""

from . import layout as at
from .layout import Flags, Row


def is_pending(game: Row, seat: int) -> bool:
    phase = game["phase"]
    if phase == at.ELECTION:
        return bool(game["alive"][seat])
    chooser = game["chancellor"] if phase in (at.ENACT, at.CLAIM_PASSED) else game["president"]
    return bool(phase != at.ENDED and seat == chooser)


def is_term_limited(game: Row, seat: int, living: int) -> bool:
    return bool(seat == game["last_chancellor"] or (living > 5 and seat == game["last_president"]))


def next_alive(game: Row, seat: int) -> int:
    players: int = game["players"]
    seat = (seat + 1) % players
    while not game["alive"][seat]:
        seat = (seat + 1) % players
    return seat


def offer(game: Row, legal: Flags) -> None:
    phase = game["phase"]
    legal[:] = False
    if phase <= at.EXECUTION:
        living = game["alive"].sum()
        for seat in range(game["players"]):
            limited = phase == at.NOMINATION and is_term_limited(game, seat, living)
            spared = phase == at.INVESTIGATION and game["investigated"][seat] == 1
            barred = limited or spared or seat == game["president"]
            legal[seat] = game["alive"][seat] == 1 and not barred
    elif phase == at.DISCARD:
        legal[at.FASCIST_TILE], legal[at.LIBERAL_TILE] = game["drawn"] < 3, game["drawn"] > 0
    elif phase == at.ENACT:
        legal[at.FASCIST_TILE], legal[at.LIBERAL_TILE] = game["passed"] < 2, game["passed"] > 0
        legal[at.ASK_VETO] = game["fascist_policies"] >= at.VETO_ZONE and not game["veto_refused"]
    elif phase in (at.ELECTION, at.VETO):
        legal[:2] = True
    elif phase == at.PEEK:
        legal[0] = True
    elif phase != at.ENDED:
        legal[: (4, 3, 2, 8)[phase - at.CLAIM_DRAWN]] = True
        legal[at.SILENCE] = True
