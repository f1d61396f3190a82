"""Makes `evaluate_policy` count games, where it would count the lives of a few empty slots.

That function waits for its n episodes in the last n envs, and tells an environment nothing. Through a `VecMonitor` it
does not even ask it anything. So the only sign of an evaluation is that function on the call stack.
"""

import inspect
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cellcolony._environment import Environment
from cellcolony._spaces import Info

_EVALUATORS = ("stable_baselines3.common.evaluation", "sb3_contrib.common.maskable.evaluation")


def evaluator_variables() -> Mapping[str, Any] | None:
    """The local variables of the `evaluate_policy` that is calling, if one is."""
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__") not in _EVALUATORS:
        frame = frame.f_back
    return frame.f_locals if frame else None


class Evaluation:
    """Deals the games to the envs from the last one down. Worlds take turns, or short games would count more often."""

    def __init__(self, env: Environment, games: int) -> None:
        self._wanted = self._left = games
        self._rewards = np.zeros(env.worlds)
        self._steps = np.zeros(env.worlds, np.int64)
        self._games = [0] * env.worlds

    @classmethod
    def of_caller(cls, env: Environment) -> Self | None:
        variables = evaluator_variables()
        return cls(env, variables["n_eval_episodes"]) if variables else None

    def report_games(
        self, env: Environment, rewards: NDArray[np.float32], dones: NDArray[np.bool_], infos: list[Info]
    ) -> None:
        """Rewrites a step for the envs that are waited for: a game is one reward, and the only thing that is done."""
        if self._left == 0:
            return
        # The function keeps these up only for the envs that it waits for, and a recurrent model needs all.
        if (starts := (evaluator_variables() or {}).get("episode_starts")) is not None:
            starts[:] = dones
        self._rewards += env.cell_rewards.reshape(env.worlds, -1, env.slots)[:, 0].sum(axis=-1)
        self._steps += 1
        watched = range(max(0, len(infos) - self._wanted), len(infos))
        rewards[watched], dones[watched], infos[watched.start :] = 0, False, [{} for _ in watched]
        for world in (env.terminated | env.truncated).nonzero()[0].tolist():
            if (number := self._games[world] * env.worlds + world) < self._wanted:
                slot = -1 - number % len(infos)
                rewards[slot], dones[slot] = self._rewards[world], True
                infos[slot] = {
                    "episode": {"r": float(self._rewards[world]), "l": int(self._steps[world])},
                    "is_success": env._has_won(world),
                    "terminal_observation": np.zeros(len(env.feature_names), np.float32),
                }
                self._left -= 1
            self._rewards[world] = self._steps[world] = 0
            self._games[world] += 1
