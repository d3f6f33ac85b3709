"""A battle as a PettingZoo AEC environment. It needs the `rl` extra."""

import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from spearhead import battlepacks
from spearhead.analysis.candidates import MOST_CANDIDATES, Candidate, candidates
from spearhead.analysis.observation import observation
from spearhead.analysis.simulation import MOST_DECISIONS
from spearhead.engine.army import Army
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.errors import BadInputError
from spearhead.game import Game, View

Observation = dict[str, Any]

_STARTERS = ("vigilant-brotherhood", "gnawfeast-clawpack")


class BattleEnv(AECEnv):  # type: ignore[misc]
    """Action N takes `candidates[N]`. The only reward is 1 for a win or -1 for a loss."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "spearhead_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *armies: str | Army,
        battlepack: str = battlepacks.DEFAULT,
        modules: Sequence[str] = (),
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadInputError(f"The only render mode is 'ansi', not {render_mode!r}.")
        self.render_mode, self._seeds = render_mode, random.Random()
        self._game = Game(*(armies or _STARTERS), battlepack=battlepack, modules=modules, seed=0)
        self.candidates: list[Candidate] = []
        self.possible_agents = [f"player_{n}" for n in range(len(self._game.setup.armies))]
        size = len(observation(self._game.view(0), ()))
        self.action_spaces = {a: spaces.Discrete(MOST_CANDIDATES) for a in self.possible_agents}
        self.observation_spaces = {agent: _space(size) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """All that the agent may know, for one that wants more than its observation."""
        return self._game.view(self.possible_agents.index(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """After a `seed`, the battles of later resets without one repeat too."""
        if seed is not None:
            self._seeds.seed(int(seed))
        setup = self._game.setup
        self._game = Game(
            *setup.armies,
            battlepack=setup.battlepack,
            modules=setup.modules,
            seed=self._seeds.getrandbits(63),
            log=self.render_mode is not None,
        )
        self._decisions = self._rendered = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask_next()

    def observe(self, agent: str) -> Observation:
        offered = self.candidates if agent == self.agent_selection else []
        return {
            "observation": observation(self.view(agent), offered),
            "action_mask": (np.arange(MOST_CANDIDATES) < len(offered)).astype(np.int8),
        }

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.candidates):
            last = len(self.candidates) - 1
            raise IllegalChoiceError(f"The action must be from 0 to {last}, not {action}")
        self._game.apply(self.candidates[action].choice)
        self._decisions += 1
        self._ask_next()

    def _ask_next(self) -> None:
        decision, result, self.candidates = self._game.decision, self._game.result, []
        if result is not None:
            self.terminations = dict.fromkeys(self.agents, True)
            for agent in self.agents if result.winner is not None else ():
                self.rewards[agent] = 1.0 if self.view(agent).side == result.winner else -1.0
            self._accumulate_rewards()
        elif decision is None or self._decisions >= MOST_DECISIONS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection: str = self.possible_agents[decision.player]
            self.candidates = candidates(self.view(self.agent_selection))

    def render(self) -> str | None:
        """What a spectator has seen happen since the last call."""
        if self.render_mode is None:
            return None
        events = self._game.view(None).log(self._rendered)
        self._rendered += len(events)
        return "\n".join(filter(None, (event.text for event in events)))

    def close(self) -> None:
        """There is nothing to release."""


def _space(size: int) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (size,), np.float32),
        action_mask=spaces.Box(0, 1, (MOST_CANDIDATES,), np.int8),
    )
