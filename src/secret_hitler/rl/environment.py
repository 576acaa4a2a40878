"""Turn order and rewards: one agent at a time, over a `Game`."""

from operator import index
from random import Random
from typing import Any, ClassVar, NoReturn, SupportsIndex

import numpy as np
from gymnasium import spaces
from msgspec.structs import replace
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from ..engine.actions import Action, Claim
from ..engine.errors import IllegalAction, MalformedAction
from ..engine.game import Game, history_of
from ..engine.offers import claims_about
from ..engine.position import OpenClaim
from ..engine.refusal import refusal
from ..engine.roles import has_won
from ..engine.rules import Rules
from ..formats.narration.position import describe
from .encoding import Bits, action_table, observation


class SecretHitlerEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_0` is seat 0. `game` is the game in play; `actions[n]` is what n means."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "secret_hitler_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, claims: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"The render modes are 'ansi' and 'human', not {render_mode!r}.")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.actions = action_table(rules)
        self._rules = rules
        self._claims = claims
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._seeds = Random()
        self.reset()
        size, choices = len(observation(self.game.view(0))), len(self.actions)
        self.observation_spaces = {
            agent: spaces.Dict(observation=_bit_space(size), action_mask=_bit_space(choices))
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds = Random(index(seed))
        self.game = Game(rules=self._rules, seed=self._seeds.getrandbits(64))
        self._declined: set[OpenClaim] = set()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, Bits]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            mask[list(self._offered(seat))] = 1
        return {"observation": observation(self.game.view(seat)), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Raises `IllegalAction` or `MalformedAction`, changing nothing, for a masked action."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        seat, number = self.possible_agents.index(agent), self._number(action)
        offered = self._offered(seat)
        if number not in offered:
            self._refuse(seat, self.actions[number])
        if chosen := offered[number]:
            self.game.play(seat, chosen)
        elif self._claim_turn:
            self._declined.add(self._claim_turn)
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The spectator's view."""
        text = describe(self.game.view(None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this wherever there is `render`."""

    def _pass_turn(self) -> None:
        """Whoever has just seen something speaks before play goes on."""
        opened = history_of(self.game).state.open_claims if self._claims else ()
        self._claim_turn = next((c for c in opened if c not in self._declined), None)
        outcome = self.game.outcome
        if outcome is None:
            seat = self._claim_turn.seat if self._claim_turn else self.game.pending[0]
            self.agent_selection: str = self.possible_agents[seat]
            return
        # The executed stay in `agents` until now, to share their team's result.
        for agent, role in zip(self.agents, outcome.roles, strict=True):
            self.rewards[agent] = 1 if has_won(role, outcome.reason) else -1
            self.terminations[agent] = True
        self._accumulate_rewards()

    def _offered(self, seat: int) -> dict[int, Action | None]:
        turn = self._claim_turn
        if turn is None:
            return {self._numbers[action]: action for action in self.game.legal_actions(seat)}
        offered: dict[int, Action | None] = {self._numbers[None]: None}
        for claim in claims_about(history_of(self.game).state, seat, turn.round, turn.about):
            offered[self._numbers[replace(claim, round=0)]] = claim
        return offered

    def _number(self, action: Any) -> int:
        if hasattr(action, "__index__") and 0 <= index(action) < len(self.actions):
            return index(action)
        raise MalformedAction(f"Actions run from 0 to {len(self.actions) - 1}, not {action!r}.")

    def _refuse(self, seat: int, action: Action | None) -> NoReturn:
        if action is None or isinstance(action, Claim):
            raise IllegalAction("claim_not_open")
        if self._claim_turn:
            raise IllegalAction("wrong_phase")
        raise refusal(history_of(self.game).state, seat, action)


def _bit_space(size: int) -> spaces.Box:
    return spaces.Box(0, 1, (size,), np.int8)
