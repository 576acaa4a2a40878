from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from secret_hitler import Rules
from secret_hitler.deduction.beliefs import public_beliefs
from secret_hitler.deduction.deals import HITLER, LIBERAL
from secret_hitler.sim import PHASES, Games
from secret_hitler.sim.layout import SILENCE
from tests.sim.follower import Follower

RULES = [make(n) for n in range(5, 11) for make in (Rules.official, Rules.rebalanced)]
ENDINGS = ("liberal_policies", "hitler_executed", "fascist_policies", "hitler_elected")
COUNTS = ("round", "president", "tracker", "liberal_policies", "fascist_policies")


def assert_same_record_and_beliefs(mirror):
    ours, theirs = mirror.played.public, public_beliefs(mirror.game.view(None)).public
    for name in ours.record.dtype.names:
        np.testing.assert_array_equal(ours.record[name], theirs.record[name], name)
    np.testing.assert_allclose(ours.take([0]).filters[0].looks, theirs.filters[0].looks, atol=1e-4)


def play_beside_the_engine(rules, seed, ja):
    """Returns the phases that came up, and the ending."""
    games, random, phases = Games(1, seed=seed, rules=rules), Random(seed), set()
    mirror = Follower(games)
    game = mirror.game
    while not games.ended[0]:
        phases.add(phase := PHASES[games.phase[0]])
        claiming = phase.startswith("claim_")
        indices, seats = games.pending()
        if not claiming:
            state = mirror.history.state
            assert (phase, tuple(seats)) == (state.phase, state.pending)
            assert [mirror.record[name] for name in COUNTS] == [getattr(state, n) for n in COUNTS]
            assert mirror.deck == state.deck
            assert state.unplayed("liberal") == (state.deck + state.discards + state.hand).count(
                "liberal"
            )
        if phase == "election":
            assert_same_record_and_beliefs(mirror)
        seen, moves = games.observe(indices, seats), []
        for row, seat in enumerate(seats.tolist()):
            offered = mirror.offered(seat)
            offered |= {SILENCE: None} if claiming else {}
            assert set(np.flatnonzero(seen.legal[row])) == offered.keys()
            voting = phase == "election"
            choice = int(random.random() < ja) if voting else random.choice([*offered])
            if seed % 2 and phase in ("discard", "enact"):  # or Liberals would hardly win
                choice = min(offered, key=lambda tile: tile != (phase == "enact"))
            moves.append((seat, choice, offered[choice]))
        games.play([choice for _, choice, _ in moves])
        for seat, _, action in moves:
            if action:
                game.play(seat, action)
    assert game.outcome.reason == ENDINGS[mirror.row["ending"]]
    assert games.liberals_won[0] == (game.outcome.winner == "liberal")
    return phases, game.outcome.reason


def test_it_plays_and_deduces_as_the_engine_does_through_every_phase_and_ending():
    tables = enumerate(product(RULES, (0.35, 0.6, 0.95)))
    played = [play_beside_the_engine(rules, seed, ja) for seed, (rules, ja) in tables]
    assert set().union(*(phases for phases, _ in played)) == set(PHASES) - {"ended"}
    assert {ending for _, ending in played} == set(ENDINGS)


@pytest.mark.parametrize("players", [5, 7])
def test_a_seat_observes_nothing_of_what_it_has_not_seen(players):
    games, random = Games(60, players, seed=2), np.random.default_rng(2)
    secrets, record = games._played.secrets, games._played.public.record
    while len(going := np.flatnonzero(~games.ended)):
        me = random.integers(players, size=len(going))
        seen, true = games.observe(going, me), secrets.copy()
        for game, seat in zip(going, me, strict=True):
            row, others = secrets[game], np.arange(players) != seat
            random.shuffle(row["deck"])
            row["found_out"][others] = random.integers(-1, 2, (players - 1, players))
            blind = row["roles"][seat] == HITLER and not games.rules.hitler_knows_fascists
            if row["roles"][seat] == LIBERAL or blind:
                row["roles"][others] = random.permutation(row["roles"][others])
            if seat != record["president"][game]:
                row["drawn"] = random.integers(4)
                if seat != record["chancellor"][game]:
                    row["passed"] = random.integers(3)
                if seat != record["peeker"][game]:
                    row["peeked"] = random.integers(8)
        for ours, theirs in zip(seen, games.observe(going, me), strict=True):
            np.testing.assert_array_equal(ours, theirs)
        secrets[:] = true
        legal = games.observe(*games.pending()).legal
        games.play((random.random(legal.shape) * legal).argmax(axis=1))


def test_the_deal_and_the_deck_are_fair():
    games = Games(5000, 5, seed=1)
    assert all(900 < count < 1100 for count in (games.roles == 2).sum(axis=0))
    games.play(games.observe(*games.pending()).legal.argmax(axis=1))
    games.play(1)
    hands = Counter(map(tuple, games.observe(*games.pending()).legal[:, :2].tolist()))
    assert hands[True, False] / 5000 == pytest.approx(165 / 680, abs=0.015)  # three Fascist tiles


def test_an_illegal_choice_is_refused_and_changes_nothing():
    games = Games(2, 5, seed=1)
    _, presidents = games.pending()
    with pytest.raises(ValueError, match="game 1 is not legal in its phase, nomination"):
        games.play([(presidents[0] + 1) % 5, presidents[1]])
    assert [PHASES[phase] for phase in games.phase] == ["nomination"] * 2
    with pytest.raises(ValueError, match="from 0 to 4"):
        games.observe([0], [5])


def test_other_house_rules_are_refused():
    with pytest.raises(ValueError, match="official and the rebalanced"):
        Games(1, rules=Rules.official(7).but(hitler_zone=2))


def test_a_seat_that_is_not_asked_has_no_choices_to_show_it_the_hand():
    games = Games(50, 7, seed=1)
    for _ in range(2):
        games.play(6 - games.observe(*games.pending()).legal[:, 6::-1].argmax(axis=1))
    indices, presidents = games.pending()
    assert games.observe(indices, presidents).legal.any(axis=1).all()
    assert not games.observe(indices, (presidents + 3) % 7).legal.any()
