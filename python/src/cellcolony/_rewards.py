"""Which rewards reach an agent, and those that a function of the user's works out."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cellcolony._scenarios import checked_mapping
from cellcolony._settings import Settings

# Needed before there is a JVM to ask. A test holds it to Java's list.
COLONY_REWARDS = ("growth", "rival_growth", "win", "loss")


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


def paying_cells(settings: Settings) -> Settings:
    """For agents that are cells: each gets the colony's rewards that the user has named, unless a share is named."""
    weights = checked_mapping("rewards", settings.get("rewards", {}))
    named = [name for name in COLONY_REWARDS if weights.get(name)]
    if named and "colony_share" not in weights:
        return {**settings, "rewards": {**dict.fromkeys(COLONY_REWARDS, 0), "colony_share": 1, **weights}}
    if named and not weights["colony_share"] and "reward_function" not in settings:
        warnings.warn(f"with a colony_share of 0, no cell is paid for {', '.join(named)}", stacklevel=3)
    return settings


def warn_of_cell_rewards(settings: Settings) -> None:
    """For agents that are colonies."""
    weights = checked_mapping("rewards", settings.get("rewards", {}))
    named = [name for name, weight in weights.items() if weight and name not in COLONY_REWARDS]
    if named and "reward_function" not in settings:
        warnings.warn(
            f"{', '.join(named)} only reaches info['cell_rewards'], since the reward is the colony's;"
            " to count it, give reward_function=lambda env: env.cell_rewards",
            stacklevel=3,
        )
