"""The instruments that measure the bots find what is planted, and nothing that is not there."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks import ladder, lone_seat, verdicts
from benchmarks.deal_reader import deal_errors
from benchmarks.record import record_of
from benchmarks.regular import Regular
from benchmarks.running import in_workers, mean_and_margin, play
from benchmarks.seat_reader import public_record, squared_errors
from secret_hitler import Enact, Game, Vote, events
from secret_hitler.bots import RandomBot, run_arena
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.engine.game import history_of
from secret_hitler.study.review.decisions import decisions_of


@pytest.mark.parametrize("players", range(5, 11))
def test_either_side_can_win_among_regulars(players):
    assert 0.25 < run_arena(players, seats=[Regular], games=40).liberals.rate < 0.85


def test_regulars_beat_simple_players_from_either_side():
    assert run_arena(liberals=Regular, fascists="selfish", games=60).liberals.rate > 0.65
    assert run_arena(liberals="selfish", fascists=Regular, games=60).fascists.rate > 0.65


def test_workers_keep_the_order():
    assert [*in_workers(abs, range(0, -20, -1), workers=2)] == [*range(20)]


def test_values_from_one_game_count_as_one_sample():
    values = [0, 1, 1, 0, 1]
    alone = mean_and_margin(values)
    assert alone == pytest.approx((0.6, 1.96 * np.std(values, ddof=1) / 5**0.5))
    assert mean_and_margin(values * 4, [*range(5)] * 4) == pytest.approx(alone)


@pytest.mark.parametrize("role", lone_seat.ROLES)
def test_the_guest_takes_one_seat_of_its_role(role):
    for seed in range(10):
        bots = lone_seat.seated("master", "regular", 7, role, seed, "quiet").bots
        assert bots.count("regular") == 6
        assert Game(7, seed).view(bots.index("master")).role == role


def test_one_game_among_experts_is_the_baseline_of_every_role():
    baseline = {}
    liberal, fascist, hitler = (
        lone_seat.paired_wins("random", "expert", 5, role, range(2), baseline, "quiet")[1]
        for role in lone_seat.ROLES
    )
    assert len(baseline) == 2
    assert fascist == hitler == [not won for won in liberal]


def test_a_kept_baseline_is_refused_once_the_bots_play_otherwise(tmp_path):
    file = tmp_path / "baseline.json"
    baseline = lone_seat.endings([lone_seat.Seating(("regular",) * 5, 1, "quiet")], workers=1)
    lone_seat.save_baseline(file, baseline)
    assert lone_seat.load_baseline(file) == baseline
    file.write_text(file.read_text().replace("regular", "random"))
    with pytest.raises(lone_seat.StaleBaseline):
        lone_seat.load_baseline(file)


class Loyal(RandomBot):
    """As a Fascist, it votes for just the governments with a known Fascist in them."""

    def act(self, view, actions):
        if view.phase != "election" or view.role == "liberal":
            return super().act(view, actions)
        return Vote(any(view.known_roles[seat] for seat in (view.president, view.chancellor)))


@pytest.fixture(scope="module")
def with_a_tell():
    games = [Game(5, seed) for seed in range(100)]
    for seed, game in enumerate(games):
        BotGame(game, [Loyal] * 5, seed).play()
    return [game.view(None) for game in games]


def brier_scores(views):
    fascist = np.array([view.outcome.roles for view in views]).ravel() != "liberal"
    records = np.concatenate([public_record(view) for view in views])
    seat = squared_errors(records, fascist.astype(float), 5)
    return seat.mean(), deal_errors(views, networks=1, epochs=8).mean()


def test_the_readers_find_a_tell_in_the_ballots(with_a_tell):
    seat, deal = brier_scores(with_a_tell)
    assert deal < seat < 0.2  # knowing nothing scores 0.24
    assert deal < 0.1


def test_the_readers_cannot_name_roles_that_had_no_part_in_the_game(with_a_tell):
    def dealt_again(view, random):
        roles = ["liberal"] * 5
        hitler = random.choice(np.flatnonzero(~record_of(view).not_hitler))
        roles[hitler] = "hitler"
        roles[random.choice([seat for seat in range(5) if seat != hitler])] = "fascist"
        return replace(view, outcome=replace(view.outcome, roles=tuple(roles)))

    views = [dealt_again(view, Random(at)) for at, view in enumerate(with_a_tell)]
    assert min(brier_scores(views)) > 0.21


def test_a_playout_keeps_the_peeked_tiles_and_reshuffles_the_rest():
    histories = (history_of(play(["regular"] * 5, seed)) for seed in range(50))
    history, peek = next(
        (history, at)
        for history in histories
        for at, event in enumerate(history.log)
        if isinstance(event, events.Peeked)
        and verdicts.reshuffled(history, at, 0).view(0).draw_pile > 7
    )
    before, after = (
        {history_of(verdicts.reshuffled(history, at, seed)).state.deck for seed in range(30)}
        for at in (peek, peek + 1)
    )
    assert {deck[:3] for deck in after} == {history.log[peek].tiles}
    assert len(after) > 1
    assert len({deck[:3] for deck in before}) > 1
    assert len({tuple(sorted(deck)) for deck in before | after}) == 1


def test_playouts_find_the_cost_of_a_lost_win_and_none_between_equal_moves():
    histories = (history_of(play(["random"] * 5, seed)) for seed in range(500))
    history, made = next(
        (history, made)
        for history in histories
        for seat in range(5)
        for made in decisions_of(history, seat)
        if (made.view.role, made.view.liberal_policies) == ("liberal", 4)
        and made.action == Enact("fascist")
    )
    assert verdicts.cost(history, made, Enact("liberal"), 20, 1, RandomBot) > 0
    assert verdicts.cost(history, made, made.action, 20, 1, RandomBot) == 0


def test_the_ladder_finds_planted_ratings_though_the_sides_are_uneven():
    true, random = {"casual": 1000, "expert": 1150, "master": 1300, "regular": 1100}, Random(1)

    def visit(guest, level, liberal):
        lead = true[guest] - true[level] + (150 if liberal else -150)
        return ladder.Visit(guest, level, liberal, random.random() < 1 / (1 + 10 ** (-lead / 400)))

    pairs = [(guest, level) for guest in true for level in ladder.LEVELS if guest != level]
    deals = [[visit(*pair, deal % 7 < 4) for pair in pairs] for deal in range(1000)]
    rated = ladder.fitted(deals)
    assert rated["casual"].value == 1000
    assert {name: one.value for name, one in rated.items()} == pytest.approx(true, abs=25)
