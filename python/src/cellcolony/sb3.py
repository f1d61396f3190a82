"""Stable-Baselines3, with one policy that all of the learning cells share.

PPO("MlpPolicy", CellVecEnv("duel", worlds=8), n_steps=64, rollout_buffer_class=CellRolloutBuffer)
"""

import warnings
from collections.abc import Generator
from functools import cache
from importlib.util import find_spec
from typing import Any, Self, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.buffers import RolloutBuffer
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.type_aliases import RolloutBufferSamples
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from cellcolony._environment import Environment, Fate
from cellcolony._evaluation import Evaluation, evaluator_variables
from cellcolony._pictures import checked_render_mode
from cellcolony._rewards import paying_cells
from cellcolony._scenarios import ScenarioLike
from cellcolony._seeds import Seeds
from cellcolony._settings import Colonies, Settings, episode_in
from cellcolony._spaces import FATES, Info, action_space, last_observations, observation_box, step_with

__all__ = ["CellRolloutBuffer", "CellVecEnv"]


class CellVecEnv(VecEnv):
    """Each slot of each world is one env, whose episode is the life of one cell. A world restarts when its game ends.

    Only death is final. A cell that splits is truncated onto its daughter's observation, and one that outlives the
    game onto its own, so that the learner loses nothing by splitting or by winning. An empty slot shows zeros, earns
    nothing, and is done when a cell moves in; `CellRolloutBuffer` keeps those steps out of training.

    Under `evaluate_policy` and `EvalCallback` an episode is a whole game, with all that the first colony's cells earn.
    """

    def __init__(
        self,
        scenario: ScenarioLike = "duel",
        colony: Colonies = None,
        *,
        worlds: int = 1,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.render_mode = checked_render_mode(render_mode, "rgb_array")
        self.environment = env = Environment(scenario, colony, worlds=worlds, **paying_cells(settings))
        super().__init__(env.alive.size, observation_box(env), action_space(env))
        self._world_seeds = [Seeds() for _ in range(env.worlds)]
        self._life_rewards = np.zeros(self.num_envs)
        self._life_steps = np.zeros(self.num_envs, np.int64)
        self._actions: NDArray[Any] = np.zeros(self.num_envs, np.int32)
        self._evaluation: Evaluation | None = None

    def reset(self) -> NDArray[np.float32]:
        """After `seed(s)`, world n plays the seed s + n. It takes the options of its first env."""
        env = self.environment
        for world, seeds in enumerate(self._world_seeds):
            episode = episode_in(self._options[world * self.num_envs // env.worlds])
            env.reset(seeds.next(self._seeds[world]), world=world, **episode)
        self._reset_seeds()
        self._reset_options()
        self._life_rewards[:] = self._life_steps[:] = 0
        self._evaluation = Evaluation.of_caller(env)
        return self._observations()

    def step_async(self, actions: NDArray[Any]) -> None:
        shape = self.action_space.shape or ()
        if np.size(actions) != self.num_envs * np.prod(shape):
            raise ValueError(f"give one action for each of {self.num_envs} slots, not an array of {np.shape(actions)}")
        self._actions = np.reshape(actions, (*self.environment.actions.shape, *shape))

    def step_wait(self) -> VecEnvStepReturn:
        env = self.environment
        was_alive = env.alive.flatten()
        living = was_alive.nonzero()[0]
        before = env.observations.reshape(self.num_envs, -1).take(living, axis=0)
        step_with(env, self._actions)
        rewards = env.cell_rewards.flatten()
        self._life_rewards += rewards
        self._life_steps += was_alive
        is_over = env.terminated | env.truncated
        dones = (was_alive != env.alive.ravel()) | is_over.repeat(self.num_envs // env.worlds)

        infos: list[Info] = [{} for _ in range(self.num_envs)]
        self._end_lives(living[dones[living]], before[dones[living]], infos)
        empty = (dones & ~was_alive).nonzero()[0].tolist()
        for slot, zeros in zip(empty, np.zeros((len(empty), len(env.feature_names)), np.float32), strict=True):
            infos[slot] = {"terminal_observation": zeros, "TimeLimit.truncated": False}
        for world in is_over.nonzero()[0].tolist():
            infos[world * self.num_envs // env.worlds]["is_success"] = env._has_won(world)
        if self._evaluation:
            self._evaluation.report_games(env, rewards, dones, infos)
        for world in is_over.nonzero()[0].tolist():
            env.reset(self._world_seeds[world].next(), world=world)
        return self._observations(), rewards, _Dones.of(dones, was_alive), infos

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions of each env."""
        return self.environment.action_masks.reshape(self.num_envs, -1).copy()

    def get_images(self) -> list[NDArray[np.uint8] | None]:
        """One picture for each world."""
        return [self.environment.render(world) for world in range(self.environment.worlds)]

    def close(self) -> None:
        self.environment.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name)] * len(list(self._get_indices(indices)))

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name!r}: slots have no attributes of their own")

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"cannot call {method_name!r}: a slot's only method is action_masks")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        """In an evaluation, it reports episodes as a `Monitor` does."""
        is_monitored = wrapper_class is Monitor and evaluator_variables() is not None
        return [is_monitored for _ in self._get_indices(indices)]

    def _observations(self) -> NDArray[np.float32]:
        return self.environment.observations.reshape(self.num_envs, -1).copy()

    def _end_lives(self, slots: NDArray[np.intp], before: NDArray[np.float32], infos: list[Info]) -> None:
        env = self.environment
        lives = self._life_rewards[slots].tolist(), self._life_steps[slots].tolist(), env.fates.take(slots).tolist()
        last = last_observations(env, slots, before)
        for slot, observation, reward, steps, fate in zip(slots.tolist(), last, *lives, strict=True):
            infos[slot] = {
                "terminal_observation": observation,
                "TimeLimit.truncated": fate != Fate.DIED,
                "episode": {"r": reward, "l": steps},
                "fate": FATES[fate],
            }
        self._life_rewards[slots] = self._life_steps[slots] = 0


class CellRolloutBuffer(RolloutBuffer):
    """Trains on living cells only, for PPO, A2C and sb3-contrib's MaskablePPO."""

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        action_space = args[2] if len(args) > 2 else kwargs.get("action_space")
        may_mask = cls is CellRolloutBuffer and isinstance(action_space, spaces.Discrete) and find_spec("sb3_contrib")
        return super().__new__(_maskable() if may_mask else cls)

    def reset(self) -> None:
        super().reset()
        self._living = np.zeros((self.buffer_size, self.n_envs), np.bool_)

    def add(self, *args: Any, **kwargs: Any) -> None:
        # The episodes that start in a step are the dones of the one before.
        if self.pos > 0:
            self._mark(self.pos - 1, args[3] if len(args) > 3 else kwargs["episode_start"])
        super().add(*args, **kwargs)

    def compute_returns_and_advantage(self, last_values: Any, dones: NDArray[Any]) -> None:
        self._mark(self.pos - 1, dones)
        super().compute_returns_and_advantage(last_values, np.asarray(dones))

    def get(self, batch_size: int | None = None) -> Generator[RolloutBufferSamples, None, None]:
        if not self.generator_ready:
            next(super().get(1))  # Flattens the arrays, env by env.
        living = np.flatnonzero(self._living.T)
        np.random.shuffle(living)  # noqa: NPY002 (this is the generator that Stable-Baselines3 seeds)
        # Even batches, since a last one of a few samples would make a noisy step.
        batches = max(1, round(len(living) / batch_size)) if batch_size else 1
        for batch in np.array_split(living if len(living) else np.arange(len(self.observations)), batches):
            yield self._get_samples(batch)

    def _mark(self, step: int, dones: Any) -> None:
        was_alive = getattr(dones, "was_alive", None)
        if was_alive is None:
            warnings.warn(
                "the dones are not those of a CellVecEnv, so CellRolloutBuffer knows an empty slot only by its zeros;"
                " do not normalise the observations, or have the wrappers pass the dones on as they are",
                stacklevel=1,
            )
            was_alive = self.observations[step].reshape(self.n_envs, -1).any(axis=1)
        self._living[step] = was_alive


@cache
def _maskable() -> type[CellRolloutBuffer]:
    """MaskablePPO insists on a subclass of its own buffer, which takes only discrete actions. PPO can use it too."""
    from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer

    return type("MaskableCellRolloutBuffer", (CellRolloutBuffer, MaskableRolloutBuffer), {})


class _Dones(np.ndarray[Any, np.dtype[np.bool_]]):
    """A step's dones, which also say what slots had a cell in it.

    They are all that reaches a buffer unchanged through `VecNormalize` and the other wrappers.
    """

    was_alive: NDArray[np.bool_] | None = None

    @classmethod
    def of(cls, dones: NDArray[np.bool_], was_alive: NDArray[np.bool_]) -> Self:
        marked = dones.view(cls)
        marked.was_alive = was_alive
        return marked

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        """A saved model holds the last dones, and must not depend on this class."""
        return np.asarray(self).__reduce_ex__(protocol)
