"""A PettingZoo parallel environment in which each cell is an agent. It also works without pettingzoo installed."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

import numpy as np
from gymnasium import spaces

from cellcolony._environment import Environment, Fate
from cellcolony._gymnasium import Arrays, Info, refuse_rendering
from cellcolony._seeds import Seeds
from cellcolony._settings import NameOrPath, Settings, java_int

__all__ = ["CellParallelEnv"]

if not TYPE_CHECKING and find_spec("pettingzoo"):
    from pettingzoo import ParallelEnv as _Base
else:
    _Base = object

_Step: TypeAlias = tuple[dict[str, Arrays], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]


class CellParallelEnv(_Base):
    """The agents are cell_0, cell_1 and so on, in the order in which cells get a slot. No name comes back.

    An agent that dies or splits is terminated, and its info's "fate" says which. When a cell needs a name and all
    `max_agents` are used, the episode is truncated.
    """

    def __init__(
        self,
        scenario: NameOrPath = "duel",
        colony: str | None = None,
        *,
        max_agents: int = 4096,
        render_mode: None = None,
        **settings: Unpack[Settings],
    ) -> None:
        refuse_rendering(render_mode)
        if java_int("max_agents", max_agents) < 1:
            raise ValueError(f"max_agents: {max_agents} is not allowed; give 1 or more")
        self.environment = Environment(scenario, colony, worlds=1, **settings)
        self.metadata = {"name": "cellcolony_v0", "render_modes": [], "is_parallelizable": True}
        self.render_mode = None
        self.possible_agents = [f"cell_{number}" for number in range(max_agents)]
        self.agents: list[str] = []
        self._spaces: dict[str, tuple[spaces.Dict, spaces.Space[Any]] | None] = dict.fromkeys(self.possible_agents)
        self._seeds = Seeds()
        self._name_by_id: dict[int, str] = {}
        self._slot_by_agent: dict[str, int] = {}

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "CellParallelEnv":
        return self

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._spaces_of(agent)[0]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces_of(agent)[1]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Arrays], dict[str, Info]]:
        self.environment.reset(self._seeds.next(seed))
        self._name_by_id, self._slot_by_agent, self.agents = {}, {}, []
        if not self._admit_newcomers():
            raise ValueError(f"max_agents is {self.max_num_agents}, but the colony starts with more cells")
        self.agents = list(self._slot_by_agent)
        slots = self._slot_by_agent.items()
        return {agent: self._observe(slot) for agent, slot in slots}, {agent: self._info(slot) for agent, slot in slots}

    def step(self, actions: Mapping[str, Any]) -> _Step:
        """Needs an action for each of `agents`. A newborn has entries at once, unless the episode ends in this step."""
        env = self.environment
        if not self.agents:
            raise RuntimeError("there are no agents; call reset first")
        env.step(self._by_slot(actions))
        result: _Step = ({}, {}, {}, {}, {})
        for agent in self.agents:
            self._report(agent, result)
        self._slot_by_agent = {agent: slot for agent, slot in self._slot_by_agent.items() if env.alive[0, slot]}

        # An empty `agents` would end the episode, so wait for the cells without a slot to take the freed ones.
        while not (env.alive.any() or env.terminated[0] or env.truncated[0]):
            env.step()
        if env.terminated[0] or env.truncated[0] or not self._admit_newcomers():
            _, _, terminations, truncations, _ = result
            (terminations if env.terminated[0] else truncations).update(dict.fromkeys(self._slot_by_agent, True))
            self._slot_by_agent = {}
        self.agents = list(self._slot_by_agent)
        for agent in self.agents:
            if agent not in result[0]:
                self._report(agent, result)
        return result

    def render(self) -> None:
        """Draws nothing, as the only render mode is None."""

    def close(self) -> None:
        self.environment.close()

    def _spaces_of(self, agent: str) -> tuple[spaces.Dict, spaces.Space[Any]]:
        """Each agent has its own, so that each can be seeded. They are made on demand, as most names go unused."""
        if (pair := self._spaces[agent]) is None:
            features, actions = len(self.environment.feature_names), len(self.environment.action_names)
            observation = spaces.Box(-1, 1, (features,), np.float32)
            both = spaces.Dict({"observation": observation, "action_mask": spaces.MultiBinary(actions)})
            pair = self._spaces[agent] = both, spaces.Discrete(actions)
        return pair

    def _by_slot(self, actions: Mapping[str, Any]) -> list[list[int]]:
        for agent in actions:
            if agent not in self._spaces:
                raise ValueError(f"there is no agent {agent!r}")
        row = [0] * self.environment.slots
        for agent, slot in self._slot_by_agent.items():
            if agent not in actions:
                raise ValueError(f"{agent} is alive and needs an action")
            row[slot] = java_int(f"the action of {agent}", actions[agent])
        return [row]

    def _admit_newcomers(self) -> bool:
        """Names the cells that are new to their slots, or returns False if there are too few names."""
        ids, slots = self.environment.ids[0].tolist(), np.flatnonzero(self.environment.alive[0]).tolist()
        newcomers = sorted((ids[slot], slot) for slot in slots if ids[slot] not in self._name_by_id)
        if len(self._name_by_id) + len(newcomers) > self.max_num_agents:
            return False
        for cell, slot in newcomers:
            agent = self._name_by_id[cell] = self.possible_agents[len(self._name_by_id)]
            self._slot_by_agent[agent] = slot
        return True

    def _report(self, agent: str, result: _Step) -> None:
        observations, rewards, terminations, truncations, infos = result
        slot = self._slot_by_agent[agent]
        observations[agent] = self._observe(slot)
        rewards[agent] = float(self.environment.cell_rewards[0, slot])
        terminations[agent] = not self.environment.alive[0, slot]
        truncations[agent] = False
        infos[agent] = self._info(slot)

    def _observe(self, slot: int) -> Arrays:
        return {
            "observation": self.environment.observations[0, slot].copy(),
            "action_mask": self.environment.action_masks[0, slot].astype(np.int8),
        }

    def _info(self, slot: int) -> Info:
        env = self.environment
        parent = self._name_by_id.get(int(env.parent_ids[0, slot]))
        return {"id": int(env.ids[0, slot]), "parent": parent, "fate": Fate(env.fates[0, slot])}
