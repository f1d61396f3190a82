"""A PettingZoo parallel environment in which each cell is an agent. It also works without pettingzoo installed."""

from array import array
from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from cellcolony._agents import CellAgents, SlotAgents, Step, mask_key
from cellcolony._environment import Environment
from cellcolony._jvm import java_int
from cellcolony._pictures import Window, checked_render_mode
from cellcolony._rewards import paying_cells
from cellcolony._scenarios import ScenarioLike
from cellcolony._seeds import Seeds
from cellcolony._settings import Colonies, Settings, checked_limit, episode_in, refuse_worlds
from cellcolony._spaces import Info, action_space, observation_box, step_with, steps_per_second

__all__ = ["CellParallelEnv", "env", "parallel_env"]

if not TYPE_CHECKING and find_spec("pettingzoo"):
    from pettingzoo import ParallelEnv as _Base
else:
    _Base = object

_RENDER_MODES = ("human", "rgb_array")


class CellParallelEnv(_Base):
    """The agents are cell_0, cell_1 and so on, or for a list of colonies red_0, blue_0 and so on.

    Cells are named in the order in which they get a slot, and no name comes back. An agent that dies is terminated.
    One that splits is truncated, with a daughter's observation. When a cell needs a name and all of its colony's
    `max_agents` are used, the episode is truncated.

    With `fixed_agents`, each slot is an agent for the whole game, and shows zeros while it is empty. With
    `mask_in_info`, an observation is a plain array, and the legal actions are in the info.
    """

    def __init__(
        self,
        scenario: ScenarioLike = "duel",
        colony: Colonies = None,
        *,
        max_agents: int = 4096,
        fixed_agents: bool = False,
        mask_in_info: bool = False,
        max_cycles: int | None = None,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.render_mode = checked_render_mode(render_mode, *_RENDER_MODES)
        self.max_cycles = checked_limit("max_cycles", max_cycles)
        checked_limit("max_agents", java_int("max_agents", max_agents))
        refuse_worlds(settings, "this class has one, and SuperSuit makes vectors of it")
        self.environment = Environment(scenario, colony, worlds=1, **paying_cells(settings))
        self.metadata = {
            "name": "cellcolony_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": steps_per_second(self.environment),
            "is_parallelizable": True,
        }
        prefixes = self.environment.colonies if isinstance(colony, list | tuple) else ("cell",)
        self._agents = (
            SlotAgents(prefixes, self.environment.slots) if fixed_agents else CellAgents(prefixes, max_agents)
        )
        self._agents.has_mask_in_info = mask_in_info
        self.possible_agents = self._agents.possible
        self.agents: list[str] = []
        self.state_space = spaces.Box(0, 1, (len(self.environment.state_names),), np.float32)
        self._spaces: dict[str, tuple[Any, spaces.Space[Any]] | None] = dict.fromkeys(self.possible_agents)
        self._seeds = Seeds()
        self._window = Window()
        self._cycles = 0

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "CellParallelEnv":
        return self

    def observation_space(self, agent: str) -> Any:
        return self._spaces_of(agent)[0]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces_of(agent)[1]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Any], dict[str, Info]]:
        self.environment.reset(self._seeds.next(seed), **episode_in(options))
        self.agents, self._cycles = [], 0
        observations, _, _, _, infos = self._agents.start(self.environment)
        self.agents = list(self._agents.names)
        self._show()
        return observations, infos

    def step(self, actions: Mapping[str, Any]) -> Step:
        """Needs an action for each of `agents`. A newborn has entries at once, unless the episode ends in this step."""
        if not self.agents:
            raise RuntimeError("there are no agents; call reset first")
        step_with(self.environment, self._by_slot(actions))
        self._cycles += 1
        result = self._agents.follow(self.environment, self.max_cycles is not None and self._cycles >= self.max_cycles)
        self.agents = list(self._agents.names)
        self._show()
        return result

    def state(self) -> NDArray[np.float32]:
        """The whole world, with the first learning colony as its own. `environment.state()` has each colony's view."""
        state: NDArray[np.float32] = self.environment.state().reshape(-1, len(self.environment.state_names))[0]
        return state

    def render(self) -> NDArray[np.uint8] | None:
        """With the mode "rgb_array", the world as pixels. "human" shows each step in a window of Matplotlib."""
        self._show()
        return self.environment.render() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._window.close()
        self.environment.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy awaits its own reset. Unless that gives a seed, it plays other games than the original."""
        return vars(self) | {"agents": [], "_seeds": None, "_window": Window()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _seeds=Seeds())

    def _show(self) -> None:
        if self.render_mode == "human":
            self._window.show(self.environment.render())

    def _spaces_of(self, agent: str) -> tuple[Any, spaces.Space[Any]]:
        """Each agent has its own, so that each can be seeded. They are made on demand, as most names go unused."""
        if (pair := self._spaces[agent]) is None:
            cells = self.environment
            box, mask = observation_box(cells), spaces.MultiBinary(len(cells.action_names))
            seen = box if self._agents.has_mask_in_info else spaces.Dict({"observation": box, mask_key(cells): mask})
            pair = self._spaces[agent] = seen, action_space(cells)
        return pair

    def _by_slot(self, actions: Mapping[str, Any]) -> NDArray[Any]:
        cells, names = self.environment, self._agents.names
        if len(actions) != len(names):
            self._check_names(actions)
        try:
            chosen = [actions[agent] for agent in names]
        except KeyError:
            self._check_names(actions)
            raise
        row = (len(cells.action_names) + len(cells.control_names),) if cells.control_names else ()
        by_slot = np.zeros((cells.actions.size, *row), np.float32 if row else np.int32)
        by_slot[self._agents.slots] = _as_rows(names, chosen, row[0]) if row else _as_numbers(names, chosen)
        return by_slot.reshape(*cells.actions.shape, *row)

    def _check_names(self, actions: Mapping[str, Any]) -> None:
        for agent in actions:
            if agent not in self._spaces:
                raise ValueError(f"there is no agent {agent!r}; they are {self.possible_agents[0]!r} and so on")
        for agent in self.agents:
            if agent not in actions:
                raise ValueError(f"{agent} is alive and needs an action")


def parallel_env(*arguments: Any, fixed_agents: bool = True, **keywords: Any) -> CellParallelEnv:
    """A `CellParallelEnv` with fixed agents, as PettingZoo's tests and SuperSuit's wrappers expect."""
    return CellParallelEnv(*arguments, fixed_agents=fixed_agents, **keywords)


def env(*arguments: Any, **keywords: Any) -> Any:
    """`parallel_env` in PettingZoo's turn-based form. It needs pettingzoo."""
    from pettingzoo.utils import parallel_to_aec

    return parallel_to_aec(parallel_env(*arguments, **keywords))


def _as_numbers(names: list[str], actions: list[Any]) -> ArrayLike:
    try:
        return array("i", actions)  # Far quicker than a check of each.
    except (TypeError, OverflowError):
        return [java_int(f"the action of {agent}", action) for agent, action in zip(names, actions, strict=True)]


def _as_rows(names: list[str], actions: list[Any], width: int) -> list[Any]:
    for agent, action in zip(names, actions, strict=True):
        if np.shape(action) != (width,):
            raise ValueError(f"the action of {agent} must be {width} numbers, the scores and then the controls")
    return actions
