"""Stable-Baselines3, with one policy that all of a colony's cells share.

PPO("MlpPolicy", CellVecEnv("duel", worlds=8, slots=64), n_steps=64, rollout_buffer_class=CellRolloutBuffer)
"""

from collections.abc import Generator
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.buffers import RolloutBuffer
from stable_baselines3.common.type_aliases import RolloutBufferSamples
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from cellcolony._environment import Environment, Fate
from cellcolony._seeds import Seeds
from cellcolony._settings import NameOrPath, Settings

__all__ = ["CellRolloutBuffer", "CellVecEnv"]


class CellVecEnv(VecEnv):
    """Each slot of each world is one env, whose episode is the life of one cell. A world restarts when its game ends.

    Only death is final. A cell that splits is truncated onto its daughter's observation, and one that outlives the
    game onto its own, so that the learner loses nothing by splitting or by winning. An empty slot shows zeros, earns
    nothing, and is done when a cell moves in; `CellRolloutBuffer` keeps those steps out of training.
    """

    def __init__(
        self, scenario: NameOrPath = "duel", colony: str | None = None, *, worlds: int = 1, **settings: Unpack[Settings]
    ) -> None:
        self.environment = env = Environment(scenario, colony, worlds=worlds, **settings)
        self.render_mode = None
        observation_space = spaces.Box(-1, 1, (len(env.feature_names),), np.float32)
        super().__init__(env.worlds * env.slots, observation_space, spaces.Discrete(len(env.action_names)))
        self._world_seeds = [Seeds() for _ in range(env.worlds)]
        self._zero_at_birth = [env.feature_names.index(name) for name in ("meals", "age")]
        self._life_rewards = np.zeros(env.alive.shape)
        self._life_steps = np.zeros(env.alive.shape, np.int64)
        self._actions = np.zeros(self.num_envs, np.int32)

    def reset(self) -> NDArray[np.float32]:
        """After `seed(s)`, world n plays the seed s + n."""
        for world, seeds in enumerate(self._world_seeds):
            self.environment.reset(seeds.next(self._seeds[world]), world=world)
        self._reset_seeds()
        self._reset_options()
        self._life_rewards[:] = self._life_steps[:] = 0
        return self._observations()

    def step_async(self, actions: NDArray[Any]) -> None:
        if np.size(actions) != self.num_envs:
            raise ValueError(f"give one action for each of {self.num_envs} slots, not {np.size(actions)}")
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        env = self.environment
        was_alive, before = env.alive.copy(), env.observations.copy()
        env.step(np.reshape(self._actions, env.actions.shape))
        rewards = env.cell_rewards.flatten()
        self._life_rewards += env.cell_rewards
        self._life_steps += was_alive
        is_over = env.terminated | env.truncated
        dones = (was_alive != env.alive) | is_over[:, np.newaxis]

        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for world, slot in np.argwhere(dones).tolist():
            info = infos[world * env.slots + slot]
            if was_alive[world, slot]:
                info.update(self._end_life(world, slot, before[world, slot]))
            else:
                info.update({"terminal_observation": before[world, slot].copy(), "TimeLimit.truncated": False})
        for world in np.flatnonzero(is_over).tolist():
            infos[world * env.slots]["is_success"] = env.winner(world) == env.colony
            env.reset(self._world_seeds[world].next(), world=world)
        return self._observations(), rewards, dones.ravel(), infos

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions of each env."""
        return self.environment.action_masks.reshape(self.num_envs, -1).copy()

    def close(self) -> None:
        self.environment.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name!r}: slots have no attributes of their own")

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"cannot call {method_name!r}: a slot's only method is action_masks")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _observations(self) -> NDArray[np.float32]:
        return self.environment.observations.reshape(self.num_envs, -1).copy()

    def _end_life(self, world: int, slot: int, before: NDArray[np.float32]) -> dict[str, Any]:
        env = self.environment
        fate = Fate(env.fates[world, slot])
        last = self._daughter(world, slot, before) if fate == Fate.SPLIT else env.observations[world, slot].copy()
        life = {"r": float(self._life_rewards[world, slot]), "l": int(self._life_steps[world, slot])}
        self._life_rewards[world, slot] = self._life_steps[world, slot] = 0
        return {"terminal_observation": last, "TimeLimit.truncated": fate != Fate.DIED, "episode": life, "fate": fate}

    def _daughter(self, world: int, slot: int, parent: NDArray[np.float32]) -> NDArray[np.float32]:
        """A daughter's observation. Where none has a slot, the parent's last one stands in, as that of a newborn."""
        env = self.environment
        daughters = env.observations[world, env.alive[world] & (env.parent_ids[world] == env.ids[world, slot])]
        observation: NDArray[np.float32] = (daughters[0] if len(daughters) else parent).copy()
        if not len(daughters):
            observation[self._zero_at_birth] = 0
        return observation


class CellRolloutBuffer(RolloutBuffer):
    """Trains on living cells only. It knows an empty slot by its zeros, so do not normalise the observations."""

    def get(self, batch_size: int | None = None) -> Generator[RolloutBufferSamples, None, None]:
        if not self.generator_ready:
            next(super().get(1))  # Flattens the arrays.
        living = np.flatnonzero(self.observations.any(axis=1))
        np.random.shuffle(living)  # noqa: NPY002 (this is the generator that Stable-Baselines3 seeds)
        # Even batches, since a last one of a few samples would make a noisy step.
        batches = max(1, round(len(living) / batch_size)) if batch_size else 1
        for batch in np.array_split(living if len(living) else np.arange(len(self.observations)), batches):
            yield self._get_samples(batch)
