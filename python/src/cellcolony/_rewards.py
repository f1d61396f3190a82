"""A reward that the user's function works out."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


class RewardFunction:
    """Overwrites both kinds of reward: a colony gets the sum of its cells', and a cell all of its colony's."""

    def __init__(
        self, function: Callable[[Any], ArrayLike], arrays: dict[str, NDArray[Any]], slots: tuple[int, ...]
    ) -> None:
        self._function, self._arrays, self._slots = function, arrays, slots

    def pay_for(self, step: Callable[[], object], environment: object) -> None:
        """Only those are paid that the learner steered in the step."""
        arrays = self._arrays
        is_running = ~(arrays["terminated"] | arrays["truncated"])
        steered = arrays["alive"] & is_running[:, np.newaxis, np.newaxis]
        playing = (steered.any(axis=-1) | (arrays["overflow"] > 0)) & is_running[:, np.newaxis]
        step()
        rewards = self._checked(self._function(environment))
        if rewards.shape == self._slots:
            cells = np.where(steered, rewards.reshape(steered.shape), 0)
            colonies = cells.sum(axis=-1)
        else:
            colonies = np.where(playing, rewards.reshape(playing.shape), 0)
            cells = np.where(steered, colonies[..., np.newaxis], 0)
        if not np.isfinite(colonies).all():
            raise ValueError("reward_function returned NaN or infinity for a living cell or colony")
        arrays["cell_rewards"][...], arrays["colony_rewards"][...] = cells, colonies

    def _checked(self, result: ArrayLike) -> NDArray[Any]:
        rewards = np.asarray(result)
        if rewards.shape not in (self._slots, self._slots[:-1]) or rewards.dtype.kind not in "biuf":
            raise ValueError(
                f"reward_function must return numbers of shape {self._slots} for the cells, or {self._slots[:-1]} for"
                f" the colonies, not {rewards.dtype} of shape {rewards.shape}"
            )
        return rewards
