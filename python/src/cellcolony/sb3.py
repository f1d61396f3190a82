"""Stable-Baselines3, with one policy that all of the learning cells share.

PPO("MlpPolicy", CellVecEnv("duel", worlds=8), n_steps=64, rollout_buffer_class=CellRolloutBuffer)
"""

from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from cellcolony._buffer import CellRolloutBuffer, Dones
from cellcolony._environment import Environment, Fate
from cellcolony._pictures import checked_render_mode
from cellcolony._scenarios import ScenarioLike
from cellcolony._seeds import Seeds
from cellcolony._settings import Colonies, Settings, episode_in, paying_cells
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
        self._is_evaluation_next = False
        self._evaluation: _Evaluation | None = None

    def reset(self) -> NDArray[np.float32]:
        """After `seed(s)`, world n plays the seed s + n. It takes the options of its first env."""
        env = self.environment
        for world, seeds in enumerate(self._world_seeds):
            episode = episode_in(self._options[world * self.num_envs // env.worlds])
            env.reset(seeds.next(self._seeds[world]), world=world, **episode)
        self._reset_seeds()
        self._reset_options()
        self._life_rewards[:] = self._life_steps[:] = 0
        self._evaluation = _Evaluation(env) if self._is_evaluation_next else None
        self._is_evaluation_next = False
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
        if self._evaluation:
            self._evaluation.follow(env, dones, infos)
        for world in is_over.nonzero()[0].tolist():
            if not self._evaluation:
                infos[world * self.num_envs // env.worlds]["is_success"] = env._has_won(world)
            env.reset(self._world_seeds[world].next(), world=world)
        return self._observations(), rewards, Dones.of(dones, was_alive), infos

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
        """It reports episodes as a `Monitor` does. `evaluate_policy` asks for that just before its reset."""
        self._is_evaluation_next |= wrapper_class is Monitor
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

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


class _Evaluation:
    """Reports games in place of lives.

    `evaluate_policy` waits for its n episodes in the last n envs, which are slots that are seldom filled. So the games
    are dealt to the envs from the last one down. Worlds take turns, or else short games would be counted more often.
    """

    def __init__(self, env: Environment) -> None:
        self._rewards = np.zeros(env.worlds)
        self._steps = np.zeros(env.worlds, np.int64)
        self._games = [0] * env.worlds

    def follow(self, env: Environment, dones: NDArray[np.bool_], infos: list[Info]) -> None:
        self._rewards += env.cell_rewards.reshape(env.worlds, -1, env.slots)[:, 0].sum(axis=-1)
        self._steps += 1
        for slot in dones.nonzero()[0].tolist():
            infos[slot].pop("episode", None)
        for world in (env.terminated | env.truncated).nonzero()[0].tolist():
            slot = -1 - (self._games[world] * env.worlds + world) % len(infos)
            game = {"r": float(self._rewards[world]), "l": int(self._steps[world])}
            dones[slot] = True
            infos[slot].update(episode=game, is_success=env._has_won(world))
            self._rewards[world] = self._steps[world] = 0
            self._games[world] += 1
