"""A club's members, standings and tournaments, with no server."""

import csv
import io
from copy import deepcopy
from itertools import count
from random import Random

import pytest

from secret_hitler import Rules
from secret_hitler.club import commands as c
from secret_hitler.club import membership, results, standings, story, views
from secret_hitler.club.decide import decide, found
from secret_hitler.club.evening import Occasion
from secret_hitler.club.model import Result, ScoredSeat, Scoresheet
from secret_hitler.club.spreadsheet import as_csv
from secret_hitler.engine.terms import Outcome
from secret_hitler.table.model.club_game import ClubGame, ClubSeat
from tests.table.scenery import refusal

LIBERAL, FASCIST = "liberal_policies", "fascist_policies"


class Room:
    def __init__(self, people=14):
        self.now, self.random, self.results, self.codes = 1000, Random(1), [], count()
        self.club = found("Tuesdays", self.now, self.random)
        for n in range(people):
            membership.join(self.club, f"Player {n}", f"profile {n}", f"device {n}")
        self.club.members[0].organiser = True

    def do(self, command, by=0):
        self.now += 1
        occasion = Occasion(self.results, self.now, self.random, lambda: f"T{next(self.codes)}")
        club = deepcopy(self.club)
        decide(club, club.members[by], command, occasion)
        self.club = club
        if result := occasion.result:
            self.results = [*({r.id: r for r in self.results} | {result.id: result}).values()]

    @property
    def evening(self):
        return views.club_view(self.club, "", self.results, self.now).evening

    def gather(self):
        for member in self.club.active:
            self.do(c.Attend(), member.number)

    def seat(self, **more):
        self.do(c.SeatRound(next((table.code for table in self.evening.tables), ""), **more))

    def play_round(self):
        self.seat()
        for table in self.evening.tables:
            reason = self.random.choice([LIBERAL, FASCIST])
            self.do(c.EnterResult(table.code, sheet(table.members, reason), table.code))

    def points(self, season=1):
        rows = story.season_story(self.club, season, self.results).standings
        return {row.member: row.points for row in rows}


def sheet(members, reason=LIBERAL):
    """The Liberals sit first, and Hitler last."""
    roles = sorted(Rules.official(len(members)).roles, key=["liberal", "fascist", "hitler"].index)
    return Scoresheet(tuple(map(ScoredSeat, members, roles)), reason)


@pytest.mark.parametrize("typed", ["player 1", " PLAYER  1 ", "Рlayer\u200b 1", "Ｐlayer １"])
def test_a_name_is_taken_however_it_is_typed(typed):
    assert refusal(membership.join, Room().club, typed, "new", None) == "name_taken"


def test_only_a_freed_name_goes_with_its_record_to_whoever_joins_under_it():
    room = Room(3)
    room.do(c.AddMember("Grandma"))
    assert refusal(membership.join, room.club, "grandma", "a stranger's", None) == "name_taken"
    room.do(c.FreeName(1))
    room.do(c.FreeName(3))
    assert membership.join(room.club, "grandma", "hers", None).number == 3
    assert membership.join(room.club, "Player 1", "new phone", None).number == 1


def test_the_removed_can_come_back_and_the_barred_cannot_until_it_is_lifted():
    room = Room(3)
    room.do(c.RemoveMember(1))
    room.do(c.RemoveMember(2, bar=True))
    assert membership.join(room.club, "Again", "profile 1", None).number == 1
    for marks in [("profile 2", None), ("another", "device 2")]:
        assert refusal(membership.join, room.club, "Again too", *marks) == "barred"
    room.do(c.RemoveMember(2))
    assert membership.join(room.club, "Sorry", "profile 2", "device 2").number == 2


@pytest.mark.parametrize(
    "command",
    [
        *(c.Attend(member=2), c.RenameMember("X", 2), c.AddMember("X"), c.FreeName(2)),
        *(c.Promote(1), c.RemoveMember(2), c.ConfigureClub(listed=True), c.ReplaceLink()),
        *(c.BeginSeason("", 1), c.BeginTournament(1, 5), c.SeatRound(""), c.EndEvening()),
        *(c.EnterResult("a", sheet(range(5))), c.VoidResult("a")),
    ],
)
def test_only_an_organiser_runs_the_club(command):
    assert refusal(Room().do, command, by=1) == "not_organiser"


def test_a_club_always_has_an_organiser():
    room = Room(3)
    assert refusal(room.do, c.Promote(0, False)) == "last_organiser"
    assert refusal(room.do, c.RemoveMember(0)) == "last_organiser"
    room.do(c.LeaveClub())
    assert [(m.name, m.organiser) for m in room.club.members[:2]] == [
        ("", False),
        ("Player 1", True),
    ]


def test_latecomers_are_seated_leavers_are_not_and_a_second_tap_seats_nobody():
    room = Room(12)
    for member in range(11):
        room.do(c.Attend(), member)
    room.play_round()
    room.do(c.Attend(False), 3)
    room.do(c.Attend(), 11)
    again = c.SeatRound(room.evening.tables[0].code)
    room.do(again)
    assert {one for t in room.evening.tables for one in t.members} == {*range(12)} - {3}
    assert refusal(room.do, again) == "stale_prompt"
    assert refusal(room.seat) == "round_running"
    room.seat(anyway=True)
    assert room.evening.round == 2


def test_bots_sit_only_where_five_are_wanting_and_never_at_the_box():
    room = Room(3)
    room.gather()
    assert refusal(room.seat, way="box") == "too_few_here"
    room.seat()
    assert [table.bots for table in room.evening.tables] == [2]


def test_next_week_nobody_is_still_here_but_a_tournament_waits():
    room = Room()
    room.gather()
    room.now += 7 * 86_400
    room.do(c.Attend(), 4)
    assert room.evening.present == [4]
    room.do(c.BeginTournament(2, 5))
    room.now += 7 * 86_400
    assert (room.evening.present, room.evening.tournament.rounds) == ([], 2)


def test_no_side_or_size_of_table_pays_better_than_another():
    """The Liberals win 70% at five and 35% at nine, and each member always has the same seat."""
    room, sizes = Room(), [(range(5), 0.7), (range(5, 14), 0.35)]
    for n in range(4000):
        members, chance = sizes[n % 2]
        reason = LIBERAL if n // 2 % 20 < 20 * chance else FASCIST
        room.results.append(Result(f"{n}", n, 1, sheet(members, reason)))
    assert max(map(abs, room.points().values())) <= 2000  # a point a game, from rounding


def test_members_score_as_usual_beside_a_guest_and_a_bot_and_a_lone_member_earns_none():
    with_others, alone = Room(), Room()
    seats = [*sheet([0, None, 2, None, 4]).seats]
    seats[1] = ScoredSeat(None, "liberal", bot=True)
    with_others.do(c.EnterResult("a", Scoresheet(tuple(seats), LIBERAL)))
    alone.do(c.EnterResult("a", sheet([0, None, None, None, None])))
    assert with_others.points() == {0: 50, 2: 50, 4: -50}
    assert alone.points() == {}
    assert standings.odds_from(with_others.results) == standings.odds_from([])


def test_a_later_season_leaves_an_earlier_one_as_it_ended():
    room = Room()
    room.do(c.EnterResult("a", sheet(range(5))))
    before = room.points()
    room.do(c.BeginSeason("Spring", 1))
    assert refusal(room.do, c.BeginSeason("Spring", 1)) == "stale_prompt"
    room.do(c.EnterResult("b", sheet(range(5, 10))))
    assert (room.points(), room.points(2).keys()) == (before, {*range(5, 10)})


def test_a_correction_and_a_voiding_stay_in_sight():
    room = Room()
    room.do(c.Promote(1))
    for _ in range(2):
        room.do(c.EnterResult("a", sheet(range(5))))
    room.do(c.EnterResult("a", sheet(range(5), FASCIST)), by=1)
    assert room.points()[4] > 0 > room.points()[0]
    room.do(c.VoidResult("a"))
    [game] = views.game_views(room.results, None, None)
    assert [(a.kind, a.by) for a in game.amendments] == [
        ("entered", 0),
        ("corrected", 1),
        ("voided", 0),
    ]
    assert (game.amendments[1].before.reason, room.points()) == (LIBERAL, {})


@pytest.mark.parametrize(
    "seats",
    [
        sheet(range(5)).seats[1:],
        sheet([0, 0, 1, 2, 3]).seats,
        tuple(ScoredSeat(n, "liberal") for n in range(5)),
        tuple(ScoredSeat(n, "liberal" if n else "hitler") for n in range(6)),
    ],
)
def test_a_result_that_cannot_be_is_refused(seats):
    assert refusal(Room().do, c.EnterResult("a", Scoresheet(seats, LIBERAL))) == "bad_result"


def test_the_best_who_are_still_here_play_the_final_and_its_best_qualified_winner_wins():
    room = Room()
    room.gather()
    room.do(c.BeginTournament(2, 5))
    room.play_round()
    room.play_round()
    rows = room.evening.standings
    ranks = [(-row.points, -row.wins) for row in rows]
    assert ranks == sorted(ranks)
    room.do(c.Attend(False), rows[0].member)
    finalists = [row.member for row in rows[1:6]]
    room.seat()
    [final] = room.evening.tables
    assert sorted(final.members) == sorted(finalists)

    room.do(c.EnterResult("final", sheet(finalists, FASCIST), final.code))
    assert [row.member for row in room.evening.standings[:5]] == finalists[3:] + finalists[:3]
    assert refusal(room.seat) == "stale_prompt"
    room.do(c.EndEvening())
    [won] = story.season_story(room.club, 1, room.results).tournaments
    assert won.member == finalists[3]


def test_a_tie_goes_to_whoever_had_the_stronger_company():
    room = Room()
    room.do(c.BeginTournament(3, 5))
    tournament, games = (
        room.club.tournament,
        [(0, 2, 3, 8, 9), (1, 4, 5, 10, 11), (4, 5, 6, 12, 13)],
    )
    tournament.tables = [(f"{n}",) for n in range(3)]
    results = [Result(f"{n}", n, 1, sheet(one), 1, f"{n}") for n, one in enumerate(games)]
    for tournament.lot in range(5):
        order = [row.member for row in standings.qualifying(tournament, results)]
        assert order.index(1) < order.index(0)


def test_a_record_says_with_whom_one_wins_and_whom_one_fools():
    room = Room()
    room.results = [
        Result("a", 0, 1, sheet(range(5), FASCIST), nominations=((0, 4), (3, 4), (1, 2)))
    ]
    hitler, liberal = (story.member_record(room.club, n, room.results) for n in (4, 0))
    assert hitler.roles == [story.RoleRecord("hitler", 1, 1)]
    assert (hitler.wins_with, hitler.fools) == ([story.Pairing(3, 1)], [story.Pairing(0, 1)])
    assert (liberal.wins_with, liberal.fooled_by) == ([], [story.Pairing(4, 1)])
    honours = {h.kind: h.members for h in story.season_story(room.club, 1, room.results).honours}
    assert (honours["champion"], honours["deceiver"], "liberal" in honours) == ([3, 4], [4], False)


def test_a_name_stays_text_in_a_spreadsheet():
    room, names = Room(1), ["=1+1", "+49 30", "@me", "007", "May 5", "TRUE", 'Zoë, "Z";=1x', "大家"]
    for name in names:
        room.do(c.AddMember(name))
    room.do(c.EnterResult("a", sheet(range(1, 9))))
    _, *rows = csv.reader(io.StringIO(as_csv(room.club, room.results).decode("utf-8-sig")))
    assert [row[0] for row in rows] == [*(f"'{name}" for name in names[:-1]), "大家"]


def game_at(room, table, seats, number=1):
    roles = tuple(seat.role for seat in sheet(range(len(seats))).seats)
    outcome = Outcome("liberal", LIBERAL, roles)
    return ClubGame(room.club.id, 1, 1, table.code, number, room.now, outcome, seats, (), None)


def test_a_game_that_is_entered_twice_and_then_filed_by_its_table_counts_once():
    room = Room()
    room.gather()
    room.seat()
    table = room.evening.tables[0]
    for id in "ab":
        room.do(c.EnterResult(id, sheet(table.members), table.code))
    [entered] = room.results
    game = game_at(room, table, tuple(map(ClubSeat, table.members)))
    assert results.from_table(room.club, game, None).id == entered.id
    assert results.from_table(room.club, game, entered) is None


def test_a_typed_name_counts_only_for_somebody_who_is_here_and_at_no_other_table():
    room = Room(16)
    for member in range(14):
        room.do(c.Attend(), member)
    room.seat()
    room.do(c.Attend(), 14)
    own, other = room.evening.tables
    typed = [ClubSeat(sharer=f"player {n}") for n in (14, 15, other.members[0])]
    game = game_at(room, own, (*typed, *map(ClubSeat, own.members)))
    seats = results.from_table(room.club, game, None).score.seats
    assert [seat.member for seat in seats[:3]] == [14, None, None]


def test_somebody_who_only_sat_in_on_the_final_does_not_win_the_tournament():
    room = Room()
    room.gather()
    room.do(c.BeginTournament(1, 5))
    room.play_round()
    room.seat()
    [final] = room.evening.tables
    outsiders = [one for one in range(14) if one not in final.members][:3]
    room.do(c.EnterResult("a", sheet([*final.members[:4], *outsiders], FASCIST), final.code))
    assert (room.evening.tournament.over, room.evening.tournament.champion) == (True, None)
