"""Gymnasium environments in which the agent is one colony. What they return is the caller's to keep."""

import copy
from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cellcolony._environment import Environment
from cellcolony._pictures import checked_render_mode
from cellcolony._rewards import warn_of_cell_rewards
from cellcolony._scenarios import ScenarioLike
from cellcolony._seeds import Seeds, draw_seed
from cellcolony._settings import Settings, checked_limit, episode_in, refuse_worlds
from cellcolony._spaces import Arrays, Info, action_space, observation_box, step_with, steps_per_second

_METADATA = {"render_modes": ["rgb_array"], "render_fps": 2}


class ColonyEnv(gymnasium.Env[Arrays, NDArray[Any]]):
    """One world. An action has a number for each slot, and the reward is the colony's."""

    metadata = _METADATA

    def __init__(
        self,
        scenario: ScenarioLike = "duel",
        colony: str | None = None,
        *,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.render_mode = checked_render_mode(render_mode, "rgb_array")
        self.environment = _environment(scenario, colony, 1, settings)
        self.metadata = _METADATA | {"render_fps": steps_per_second(self.environment)}
        self.observation_space, self.action_space = _spaces(self.environment)
        self._is_closed = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Arrays, Info]:
        super().reset(seed=seed)
        if self._is_closed:  # Stable-Baselines3's checker goes on after it has closed an environment.
            self.environment, self._is_closed = copy.copy(self.environment), False
        self.environment.reset(draw_seed(self.np_random) if seed is None else seed, **episode_in(options))
        return _first(_observation(self.environment)), _first(_info(self.environment))

    def step(self, action: NDArray[Any]) -> tuple[Arrays, float, bool, bool, Info]:
        env = self.environment
        step_with(env, np.asarray(action)[np.newaxis])
        reward, terminated, truncated = float(env.colony_rewards[0]), bool(env.terminated[0]), bool(env.truncated[0])
        return _first(_observation(env)), reward, terminated, truncated, _first(_info(env))

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions of all slots end to end, as MaskablePPO takes them."""
        return self.environment.action_masks.flatten()

    def render(self) -> Any:
        """With the mode "rgb_array", the world as pixels."""
        return self.environment.render() if self.render_mode else None

    def close(self) -> None:
        self.environment.close()
        self._is_closed = True


class ColonyVectorEnv(VectorEnv[Arrays, NDArray[Any], NDArray[Any]]):
    """Many worlds in one call to Java, with the results of a `SyncVectorEnv` of `ColonyEnv`s.

    A world whose episode ends is reset by the next step, which ignores its actions.
    """

    metadata = _METADATA

    def __init__(
        self,
        scenario: ScenarioLike = "duel",
        colony: str | None = None,
        *,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.render_mode = checked_render_mode(render_mode, "rgb_array")
        # As in gymnasium.make, -1 stands for no limit.
        self._most_steps = None if max_episode_steps == -1 else checked_limit("max_episode_steps", max_episode_steps)
        self.environment = _environment(scenario, colony, num_envs, settings)
        self.metadata = _METADATA | {
            "autoreset_mode": AutoresetMode.NEXT_STEP,
            "render_fps": steps_per_second(self.environment),
        }
        self.num_envs = self.environment.worlds
        self.single_observation_space, self.single_action_space = _spaces(self.environment)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._seeds = [Seeds() for _ in range(self.num_envs)]
        self._has_ended = np.zeros(self.num_envs, np.bool_)
        self._steps = np.zeros(self.num_envs, np.int64)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Arrays, Info]:
        """World n gets the seed plus n, or the nth seed. The option `reset_mask` picks the worlds."""
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        else:
            seeds = seed
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds and a reset_mask need one entry for each of {self.num_envs} worlds")
        for world in np.flatnonzero(chosen).tolist():
            self.environment.reset(self._seeds[world].next(seeds[world]), world=world, **episode_in(options))
        self._has_ended[chosen], self._steps[chosen] = False, 0
        return _observation(self.environment), _with_masks(_info(self.environment), chosen)

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Arrays, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        env = self.environment
        step_with(env, np.asarray(actions))
        for world in np.flatnonzero(self._has_ended).tolist():
            env.reset(self._seeds[world].next(), world=world)
        terminated, truncated = env.terminated & ~self._has_ended, env.truncated & ~self._has_ended
        self._steps = np.where(self._has_ended, 0, self._steps + 1)
        if self._most_steps is not None:
            truncated |= self._steps >= self._most_steps
        self._has_ended = terminated | truncated
        info = _with_masks(_info(env), np.ones(self.num_envs, np.bool_))
        return _observation(env), env.colony_rewards.astype(np.float64), terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each world, the legal actions of all slots end to end."""
        return self.environment.action_masks.reshape(self.num_envs, -1).copy()

    def render(self) -> Any:
        """With the mode "rgb_array", each world as pixels."""
        return tuple(map(self.environment.render, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an object whose constructor has failed.
        if hasattr(self, "environment"):
            self.environment.close()


def _environment(scenario: ScenarioLike, colony: str | None, worlds: int, settings: Settings) -> Environment:
    if isinstance(colony, list | tuple):
        raise TypeError(f"colony must be one name here, not {colony!r}; for several, use cellcolony.pettingzoo or .sb3")
    refuse_worlds(settings, "give num_envs to ColonyVectorEnv or make_vec")
    environment = Environment(scenario, colony, worlds=worlds, **settings)
    warn_of_cell_rewards(settings)
    return environment


def _spaces(env: Environment) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    observation = {
        "observations": observation_box(env, env.slots),
        "action_masks": spaces.MultiBinary(env.action_masks.shape[1:]),
        "alive": spaces.MultiBinary(env.slots),
    }
    return spaces.Dict(observation), action_space(env, env.slots)


def _observation(env: Environment) -> Arrays:
    return {
        "observations": env.observations.copy(),
        "action_masks": env.action_masks.view(np.int8).copy(),
        "alive": env.alive.view(np.int8).copy(),
    }


def _info(env: Environment) -> Arrays:
    won = np.zeros(env.worlds, np.bool_)
    for world in np.flatnonzero(env.terminated | env.truncated).tolist():
        won[world] = env._has_won(world)
    return {
        "ids": env.ids.copy(),
        "parent_ids": env.parent_ids.copy(),
        "fates": env.fates.copy(),
        "cell_rewards": env.cell_rewards.copy(),
        "overflow": env.overflow.astype(np.int64),
        "won": won,
    }


def _first(arrays: Arrays) -> dict[str, Any]:
    return {key: array[0] if array.ndim > 1 else array.item() for key, array in arrays.items()}


def _with_masks(info: Arrays, worlds: NDArray[np.bool_]) -> Info:
    """Gymnasium's way to say which worlds a key holds for."""
    return info | {f"_{key}": worlds.copy() for key in info}
