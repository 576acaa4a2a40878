"""Whom to investigate and whom to execute."""

import numpy as np
from msgspec.structs import replace

from .mind import Mind
from .outlook import outlook

_PER_SEAT_AWAY = 0.06  # knowing a seat is worth less the longer until it holds office
_ADVICE_SCALE = 3  # this merit is on a larger scale than a chance of winning


def investigate(mind: Mind, seats: list[int]) -> int:
    """The seat that a Liberal here could learn most from. A Fascist's game is in the report."""
    fascist = mind.suspicions
    players = mind.view.rules.players

    def merit(seat: int) -> float:
        turns = (seat - mind.seat) % players
        return float(fascist[seat] * (1 - fascist[seat]) * (1 - _PER_SEAT_AWAY * turns))

    return mind.best(seats, lambda seat: merit(seat) + _ADVICE_SCALE * mind.urged[seat], noise=0.01)


def execute(mind: Mind, seats: list[int]) -> int:
    hitler = mind.own.worlds.hitler

    def merit(seat: int) -> float:
        if mind.view.role == "monarchist":
            return float(mind.own.hitler[seat])
        if mind.public.hitler[seat] > 1 - 1e-9:
            return float(mind.gain(hitler[:, seat]))
        shot = replace(mind.view.rounds[-1], target=seat, power_used=True)
        return float(mind.gain(np.maximum(outlook(mind.public_if(shot)), hitler[:, seat])))

    return mind.best(seats, lambda seat: merit(seat) + mind.urged[seat])
