"""What one seat knows, as numbers: a row for each seat, and one for the table.

In both, the columns that only the Fascist team could fill come last. With those at zero, what is
left is what a Liberal in that seat would see.
"""

from typing import NamedTuple

import numpy as np

from . import layout as at
from .layout import NONE, Flags, Floats, Ints, Row
from .offers import is_term_limited, next_alive
from .record import liberals_in

ALL_SEEING = -1  # in place of a seat

# A seat's columns.
ALIVE, PRESIDENT, CHANCELLOR, NEXT_PRESIDENT, ME, TARGET = range(6)
LOOKS_FASCIST, LOOKS_HITLER, TERM_LIMITED, INVESTIGATED, NOT_HITLER, TURNS_AWAY = range(6, 12)
PUBLIC_FASCIST, PUBLIC_HITLER, OF_PRESIDENT, OF_CHANCELLOR, TO_PRESIDENT, OF_ME = range(12, 18)
QUARREL_ME, QUARREL_PRESIDENT, QUARREL_CHANCELLOR, I_VOUCHED, VOUCHED_ME = range(18, 23)
VOTED_AS_ME, VOTED_AS_PRESIDENT, AFTER_NEXT, TALLIES = range(23, 27)
SEAT_SECRETS = TEAM = TALLIES + at.TALLIES
IS_HITLER, IS_LIBERAL, TO_LIBERALS, HITLER_TO_LIBERALS, SEAT_COLUMNS = range(TEAM + 1, TEAM + 6)

# The table's. Each name is the first column of a one-hot group, up to `ROUND`.
PHASE, LIBERAL_POLICIES, FASCIST_POLICIES, TRACKER, PLAYERS, NEXT_POWER = 0, 13, 18, 24, 27, 33
DRAWN, PASSED, POLICY, DRAWN_CLAIM, PASSED_CLAIM, PEEK_CLAIM = 37, 41, 44, 46, 50, 53
SAW, DRAW_ODDS = 57, 65  # `SAW` is the true story of the open claim
ROUND, LIVING, EVEN, PILE, SHORT_DECK, VETO_REFUSED, SPECIAL, PEEK_CLAIM_TOP = range(69, 77)
TABLE_SECRETS = AM_FASCIST = 77
AM_HITLER, PEEKED = 78, 79
TABLE_COLUMNS = PEEKED + 4


class Observations(NamedTuple):
    """A row per decision."""

    seats: Floats
    table: Floats
    legal: Flags

    @property
    def phase(self) -> Ints:
        phases: Ints = self.table[:, PHASE:LIBERAL_POLICIES].argmax(axis=1)
        return phases

    def take(self, rows: Flags | Ints) -> "Observations":
        return Observations(self.seats[rows], self.table[rows], self.legal[rows])

    def as_a_liberal(self) -> "Observations":
        seats, table = self.seats.copy(), self.table.copy()
        seats[..., SEAT_SECRETS:] = table[:, TABLE_SECRETS:] = 0
        return Observations(seats, table, self.legal)


def empty(rows: int, players: int) -> Observations:
    return Observations(
        np.empty((rows, players, SEAT_COLUMNS), np.float32),
        np.empty((rows, TABLE_COLUMNS), np.float32),
        np.empty((rows, at.CHOICES), np.bool_),
    )


def observe(game: Row, me: int, seats: Floats, table: Floats) -> None:
    seats[:] = 0
    table[:] = 0
    _see_seats(game, me, seats)
    _see_table(game, me, table)
    if me == ALL_SEEING or game["roles"][me] != at.LIBERAL:
        _see_secrets(game, me, seats, table)


def _see_seats(game: Row, me: int, seats: Floats) -> None:
    players, president, chancellor = game["players"], game["president"], game["chancellor"]
    fascist, hitler, quarrels = game["looks_fascist"], game["looks_hitler"], game["quarrels"]
    viewer, living = players if me == ALL_SEEING else me, game["alive"].sum()
    alike, tallies, rounds = game["voted_alike"], game["tallies"], game["round"] + 2
    for seat in range(players):
        row = seats[seat]
        row[ALIVE], row[ME] = game["alive"][seat], seat == me
        row[PRESIDENT], row[CHANCELLOR] = seat == president, seat == chancellor
        row[TARGET], row[TERM_LIMITED] = seat == game["target"], is_term_limited(game, seat, living)
        row[INVESTIGATED], row[NOT_HITLER] = game["investigated"][seat], game["not_hitler"][seat]
        row[LOOKS_FASCIST], row[LOOKS_HITLER] = fascist[viewer, seat], hitler[viewer, seat]
        row[PUBLIC_FASCIST], row[PUBLIC_HITLER] = fascist[players, seat], hitler[players, seat]
        row[OF_PRESIDENT], row[TO_PRESIDENT] = fascist[seat, president], fascist[president, seat]
        row[QUARREL_PRESIDENT] = quarrels[seat, president]
        row[VOTED_AS_PRESIDENT] = alike[seat, president] / rounds
        if chancellor != NONE:
            row[OF_CHANCELLOR] = fascist[seat, chancellor]
            row[QUARREL_CHANCELLOR] = quarrels[seat, chancellor]
        if me != ALL_SEEING:
            row[OF_ME], row[QUARREL_ME] = fascist[seat, me], quarrels[seat, me]
            row[I_VOUCHED], row[VOUCHED_ME] = game["vouched"][me, seat], game["vouched"][seat, me]
            row[VOTED_AS_ME] = alike[seat, me] / rounds
        for tally in range(at.TALLIES):
            row[TALLIES + tally] = tallies[seat, tally] / (2 if tally < at.JAS else rounds)
    seat = president if game["phase"] == at.SPECIAL_ELECTION else game["rotation"]
    for turn in range(living):
        seat = next_alive(game, seat)
        seats[seat, TURNS_AWAY] = 1 - turn / 8
        seats[seat, NEXT_PRESIDENT], seats[seat, AFTER_NEXT] = turn == 0, turn == 1


def _see_table(game: Row, me: int, table: Floats) -> None:
    phase, power, living = (
        game["phase"],
        game["powers"][game["fascist_policies"]],
        game["alive"].sum(),
    )
    table[PHASE + phase] = table[TRACKER + game["tracker"]] = 1
    table[LIBERAL_POLICIES + game["liberal_policies"]] = 1
    table[FASCIST_POLICIES + game["fascist_policies"]] = table[PLAYERS + game["players"] - 5] = 1
    _mark(table, NEXT_POWER, 0 if power == at.PEEK else power)
    _mark(table, POLICY, game["policy"])
    _mark(table, DRAWN_CLAIM, game["president_claim"])
    _mark(table, PASSED_CLAIM, game["chancellor_claim"])
    presides = (me == ALL_SEEING) | (me == game["president"])
    # Seen from outside, a hand that has only just been drawn is still luck.
    if presides and (me != ALL_SEEING or phase != at.DISCARD):
        _mark(table, DRAWN, game["drawn"])
    if presides or me == game["chancellor"]:
        _mark(table, PASSED, game["passed"])
    if presides and phase == at.CLAIM_PARTY:
        table[SAW + (game["found_out"][game["president"], game["target"]] < 0)] = 1
    if presides and phase == at.CLAIM_PEEK:
        table[SAW + game["peeked"]] = 1
    if game["peek_claim"] != NONE:
        table[PEEK_CLAIM + liberals_in(game["peek_claim"])] = 1
        table[PEEK_CLAIM_TOP] = 2 * (game["peek_claim"] >> 2) - 1
    for drawn in range(4):
        table[DRAW_ODDS + drawn] = game["draw_odds"][drawn]
    table[ROUND], table[LIVING], table[EVEN] = game["round"] / 20, living / 10, living % 2 == 0
    table[PILE], table[SHORT_DECK] = game["weighed_pile"] / 10, game["fascist_tiles"] < 11
    table[VETO_REFUSED], table[SPECIAL] = (
        game["veto_refused"],
        game["rotation"] != game["president"],
    )


def _see_secrets(game: Row, me: int, seats: Floats, table: Floats) -> None:
    players, roles = game["players"], game["roles"]
    if me != ALL_SEEING:
        table[AM_FASCIST], table[AM_HITLER] = roles[me] == at.FASCIST, roles[me] == at.HITLER
    if game["peeked"] != NONE and (me == ALL_SEEING) | (me == game["peeker"]):
        table[PEEKED + liberals_in(game["peeked"])] = 1
    if me != ALL_SEEING and roles[me] == at.HITLER and not game["hitler_knows"]:
        for seat in range(players):
            seats[seat, TEAM] = seat == me or game["found_out"][me, seat] > 0
            seats[seat, IS_LIBERAL] = game["found_out"][me, seat] < 0
        seats[me, IS_HITLER] = 1
        return
    for seat in range(players):
        seats[seat, TEAM] = roles[seat] != at.LIBERAL
        seats[seat, IS_HITLER] = roles[seat] == at.HITLER
        seats[seat, IS_LIBERAL] = roles[seat] == at.LIBERAL
        if roles[seat] == at.LIBERAL and game["alive"][seat]:
            for other in range(players):
                seats[other, TO_LIBERALS] += game["looks_fascist"][seat, other] / 4
                seats[other, HITLER_TO_LIBERALS] += game["looks_hitler"][seat, other] / 4


def _mark(table: Floats, first: int, value: int) -> None:
    if value != NONE:
        table[first + value] = 1
