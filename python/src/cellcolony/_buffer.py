"""The rollout buffer that leaves empty slots out."""

import warnings
from collections.abc import Generator
from functools import cache
from importlib.util import find_spec
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.buffers import RolloutBuffer
from stable_baselines3.common.type_aliases import RolloutBufferSamples


class Dones(np.ndarray[Any, np.dtype[np.bool_]]):
    """A step's dones, which also say what slots had a cell in it.

    They are all that reaches a buffer unchanged through `VecNormalize` and the other wrappers.
    """

    was_alive: NDArray[np.bool_] | None = None

    @classmethod
    def of(cls, dones: NDArray[np.bool_], was_alive: NDArray[np.bool_]) -> Self:
        marked = dones.view(cls)
        marked.was_alive = was_alive
        return marked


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
