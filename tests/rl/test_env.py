from random import Random

import numpy as np
import pytest

from secret_hitler import Claim, Game, IllegalAction, MalformedAction, Nominate, Rules, Vote, rl
from secret_hitler.engine.roles import party_of
from secret_hitler.rl.encoding import observation
from tests.kit import every_count, random_moves

pettingzoo_test = pytest.importorskip("pettingzoo.test", reason="the rl extra is not installed")


def play(env, seed):
    """Plays at random, and returns each agent's reward."""
    rng, rewards = Random(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return rewards


def offered(env):
    return [env.actions[n] for n in np.flatnonzero(env.last()[0]["action_mask"])]


@every_count
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
def test_it_passes_pettingzoos_own_tests(players):
    pettingzoo_test.api_test(rl.env(players=players))
    pettingzoo_test.seed_test(lambda: rl.env(players=players))


def test_every_agent_gets_its_teams_reward_even_if_executed():
    env, executions = rl.env(), 0
    for seed in range(8):
        rewards, view = play(env, seed), env.game.view(None)
        executions += 7 - len(view.alive)
        assert rewards == {
            f"player_{seat}": 1 if party_of(role) == view.outcome.winner else -1
            for seat, role in enumerate(view.outcome.roles)
        }
    assert executions


def test_voting_in_turn_reveals_no_ballot_early():
    seen = []
    for ja in (True, False):
        env = rl.env()
        env.reset(seed=0)
        env.step(env.actions.index(offered(env)[0]))
        for _ in range(6):
            env.step(env.actions.index(Vote(ja)))
        assert env.agent_selection == "player_6"
        seen.append(env.last()[0]["observation"])
    assert np.array_equal(*seen)


def test_the_government_gets_a_turn_each_to_claim_or_stay_silent():
    env = rl.env()
    env.reset(seed=0)
    while None not in offered(env):
        env.step(env.actions.index(offered(env)[0]))
    row = env.game.view(None).rounds[0]
    assert (env.agent_selection, len(offered(env))) == (f"player_{row.president}", 5)
    with pytest.raises(IllegalAction):
        env.step(env.actions.index(Nominate(row.chancellor)))
    env.step(env.actions.index(None))
    assert env.agent_selection == f"player_{row.chancellor}"
    env.step(env.actions.index(Claim(0, "chancellor_hand", ("liberal", "liberal"))))
    row = env.game.view(None).rounds[0]
    assert (row.president_claim, row.chancellor_claim) == (None, ("liberal", "liberal"))
    assert None not in offered(env)


def test_claims_can_be_switched_off_and_house_rules_on():
    env = rl.env(rules=Rules.rebalanced(6), claims=False, render_mode="ansi")
    play(env, 0)
    assert env.game.rules.fascist_start == 1
    assert " and claims " not in env.render()
    assert "True roles" in env.render()


def test_a_masked_action_is_refused_and_changes_nothing():
    env = rl.env()
    env.reset(seed=0)
    before = env.game.view(None), env.agent_selection
    for number in np.flatnonzero(env.last()[0]["action_mask"] == 0):
        with pytest.raises(IllegalAction):
            env.step(number)
    for junk in (-1, len(env.actions), None, 1.0):
        with pytest.raises(MalformedAction):
            env.step(junk)
    assert (env.game.view(None), env.agent_selection) == before


def test_the_observation_loses_nothing_of_the_view():
    game = Game(rules=Rules.official(5).but(veto_zone=0), seed=0)
    views = {}
    for _ in random_moves(game, Random(0)):
        for view in map(game.view, range(5)):
            assert views.setdefault(observation(view).tobytes(), view) == view
