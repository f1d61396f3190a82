"""Gymnasium environments in which the agent is one colony. What they return is the caller's to keep."""

from collections.abc import Sequence
from typing import Any, TypeAlias, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cellcolony._environment import Environment
from cellcolony._seeds import Seeds, draw_seed
from cellcolony._settings import NameOrPath, Settings

Arrays: TypeAlias = dict[str, NDArray[Any]]
Info: TypeAlias = dict[str, Any]


class ColonyEnv(gymnasium.Env[Arrays, NDArray[np.integer[Any]]]):
    """One world. An action has a number for each slot, and the reward is the colony's."""

    def __init__(
        self,
        scenario: NameOrPath = "duel",
        colony: str | None = None,
        *,
        render_mode: None = None,
        **settings: Unpack[Settings],
    ) -> None:
        refuse_rendering(render_mode)
        self.environment = Environment(scenario, colony, worlds=1, **settings)
        self.observation_space, self.action_space = _spaces(self.environment)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Arrays, Info]:
        super().reset(seed=seed)
        self.environment.reset(draw_seed(self.np_random) if seed is None else seed)
        return _first(_observation(self.environment)), _first(_info(self.environment))

    def step(self, action: NDArray[np.integer[Any]]) -> tuple[Arrays, float, bool, bool, Info]:
        env = self.environment
        env.step(np.asarray(action)[np.newaxis])
        reward, terminated, truncated = float(env.colony_rewards[0]), bool(env.terminated[0]), bool(env.truncated[0])
        return _first(_observation(env)), reward, terminated, truncated, _first(_info(env))

    def close(self) -> None:
        self.environment.close()


class ColonyVectorEnv(VectorEnv[Arrays, NDArray[np.integer[Any]], NDArray[Any]]):
    """Many worlds in one call to Java, with the results of a `SyncVectorEnv` of `ColonyEnv`s.

    A world whose episode ends is reset by the next step, which ignores its actions.
    """

    def __init__(
        self,
        scenario: NameOrPath = "duel",
        colony: str | None = None,
        *,
        num_envs: int = 1,
        render_mode: None = None,
        **settings: Unpack[Settings],
    ) -> None:
        refuse_rendering(render_mode)
        self.environment = Environment(scenario, colony, worlds=num_envs, **settings)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.num_envs = self.environment.worlds
        self.single_observation_space, self.single_action_space = _spaces(self.environment)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._seeds = [Seeds() for _ in range(self.num_envs)]
        self._has_ended = np.zeros(self.num_envs, np.bool_)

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
            self.environment.reset(self._seeds[world].next(seeds[world]), world=world)
        self._has_ended[chosen] = False
        return _observation(self.environment), _with_masks(_info(self.environment), chosen)

    def step(
        self, actions: NDArray[np.integer[Any]]
    ) -> tuple[Arrays, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        env = self.environment
        env.step(actions)
        for world in np.flatnonzero(self._has_ended).tolist():
            env.reset(self._seeds[world].next(), world=world)
        terminated, truncated = env.terminated & ~self._has_ended, env.truncated & ~self._has_ended
        self._has_ended = terminated | truncated
        info = _with_masks(_info(env), np.ones(self.num_envs, np.bool_))
        return _observation(env), env.colony_rewards.astype(np.float64), terminated, truncated, info

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an object whose constructor has failed.
        if hasattr(self, "environment"):
            self.environment.close()


def refuse_rendering(render_mode: object) -> None:
    if render_mode is not None:
        # Stable-Baselines3 asks for "rgb_array" first, and goes on without it only after a TypeError.
        raise TypeError(f"there is no render mode {render_mode!r}; watch a policy with 'colony run --replay'")


def _spaces(env: Environment) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    observation = {
        "observations": spaces.Box(-1, 1, env.observations.shape[1:], np.float32),
        "action_masks": spaces.MultiBinary(env.action_masks.shape[1:]),
        "alive": spaces.MultiBinary(env.slots),
    }
    return spaces.Dict(observation), spaces.MultiDiscrete(np.full(env.slots, len(env.action_names)))


def _observation(env: Environment) -> Arrays:
    return {
        "observations": env.observations.copy(),
        "action_masks": env.action_masks.view(np.int8).copy(),
        "alive": env.alive.view(np.int8).copy(),
    }


def _info(env: Environment) -> Arrays:
    won = np.zeros(env.worlds, np.bool_)
    for world in np.flatnonzero(env.terminated | env.truncated).tolist():
        won[world] = env.winner(world) == env.colony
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
