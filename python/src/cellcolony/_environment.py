"""Java's environment, with its buffers as NumPy arrays."""

import math
import warnings
from enum import IntEnum
from functools import partial
from typing import Any, Self, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cellcolony._jvm import is_forked, java_int, java_seed
from cellcolony._pictures import PICTURE_SIZE, Page
from cellcolony._remote import RemoteWorlds
from cellcolony._rewards import COLONY_REWARDS, RewardFunction
from cellcolony._scenarios import ScenarioLike, checked_mapping
from cellcolony._settings import Colonies, EpisodeSettings, Settings, check_keys
from cellcolony._worlds import WRITABLE, Worlds

_FUNCTIONS = ("reward_function", "each_reset")


class Fate(IntEnum):
    """What became of a slot's cell in the last step."""

    NONE = 0
    DIED = 1
    SPLIT = 2


class OverflowWarning(UserWarning):
    """Some of the learner's cells have no slot, so its results are partly those of the fallback policy."""


class Environment:
    """Many worlds in which a learner steers the cells of one colony, by default the scenario's first, or of a list.

    The arrays are Java's own memory: a step or reset overwrites them, so copy what you keep. Their axes are the world,
    the colony if a list was given, and the slot. Only `actions` and `controls` can be written. An array stays valid
    after `close`.

    A cell keeps its slot for life. In the step in which it dies or splits, the slot has its id, its last reward and
    its fate. Cells beyond the slots follow the fallback policy. An environment belongs to one thread at a time. A
    pickled one comes back with its settings, and awaits a reset.
    """

    def __init__(
        self, scenario: ScenarioLike = "duel", colony: Colonies = None, *, worlds: int = 1, **settings: Unpack[Settings]
    ) -> None:
        check_keys("setting", settings, Settings, "worlds")
        for name in _FUNCTIONS:
            if name in settings and not callable(settings.get(name)):
                raise TypeError(f"{name} must be a function, not {settings.get(name)!r}")
        self._make_again = partial(type(self), scenario, colony, worlds=worlds, **settings)
        for_java = cast(Settings, {name: value for name, value in settings.items() if name not in _FUNCTIONS})
        self._worlds = (RemoteWorlds if is_forked() else Worlds)(scenario, colony, worlds, for_java)
        self._facts = facts = self._worlds.facts
        self._has_colony_axis = isinstance(colony, list | tuple)
        self._each_reset = settings.get("each_reset")
        self._warns_of_overflow = "fallback" not in settings

        self.colonies: tuple[str, ...] = facts.colonies
        self.colony = self.colonies[0]
        self.worlds: int = self._worlds.arrays["alive"].shape[0]
        self.slots: int = self._worlds.arrays["alive"].shape[2]
        self.interval: int = facts.interval
        self.observer: str = facts.observer
        self.action_set: str = facts.action_set
        # The one layout that goes by a number. Any other goes by the two names.
        self.observation_version = 1 if facts.observer == facts.action_set == "basic-v1" else None
        self.feature_names: tuple[str, ...] = facts.features
        self.action_names: tuple[str, ...] = facts.actions
        self.control_names: tuple[str, ...] = facts.controls
        self.state_names: tuple[str, ...] = facts.state_features
        # For each action, the feature that is 1 where it is legal, or None if it always is or no feature says.
        self.required_features: tuple[int | None, ...] = facts.required_features

        self.actions: NDArray[np.int32] = self._array("actions")
        self.controls: NDArray[np.float32] = self._array("controls")
        self.observations: NDArray[np.float32] = self._array("observations")
        self.observation_parts = self._parts()
        self.action_masks: NDArray[np.bool_] = self._array("action_masks")
        self.alive: NDArray[np.bool_] = self._array("alive")
        self.fates: NDArray[np.int8] = self._array("fates")
        self.ids: NDArray[np.int64] = self._array("ids")
        self.parent_ids: NDArray[np.int64] = self._array("parent_ids")
        self.daughter_slots: NDArray[np.int32] = self._array("daughter_slots")
        self.cell_rewards: NDArray[np.float32] = self._array("cell_rewards")
        self.colony_rewards: NDArray[np.float32] = self._array("colony_rewards")
        self.reward_terms: dict[str, NDArray[np.float32]] = {
            name: self._array("colony_terms" if name in COLONY_REWARDS else "cell_terms")[..., index]
            for index, name in enumerate(facts.rewards)
        }
        self.terminated: NDArray[np.bool_] = self._array("terminated")
        self.truncated: NDArray[np.bool_] = self._array("truncated")
        self.overflow: NDArray[np.int32] = self._array("overflow")
        function = settings.get("reward_function")
        self._rewards = function and RewardFunction(function, self._worlds.arrays, self.alive.shape)

    def reset(self, seed: int, *, world: int | None = None, **episode: Unpack[EpisodeSettings]) -> None:
        """Starts a new episode in one world, or else in all, where world n gets the seed plus n.

        The keywords hold for this episode alone, and replace those that `each_reset` gives.
        """
        check_keys("setting of an episode", episode, EpisodeSettings)
        first = java_seed(seed)
        if world is not None:
            self._worlds.reset(first, java_int("world", world), self._episode(seed, episode))
        elif episode or self._each_reset:
            for each in range(self.worlds):
                self._worlds.reset(java_seed(first + each), each, self._episode(seed + each, episode))
        else:
            self._worlds.reset(first, None, {})
        self._check_overflow()

    def step(self, actions: ArrayLike | None = None, controls: ArrayLike | None = None) -> None:
        """Carries out these, or else what `actions` and `controls` hold. A finished world stays as it is."""
        if actions is not None:
            self._take_actions(np.asarray(actions))
        if controls is not None:
            self._take_controls(np.asarray(controls))
        if self._rewards:
            self._rewards.pay_for(self._worlds.step, self)
        else:
            self._worlds.step()
        self._check_overflow()

    def world(self, world: int = 0) -> Any:
        """One world as it is now, as Java's read-only `WorldView`. A reset replaces it."""
        return self._worlds.view(java_int("world", world))

    def winner(self, world: int = 0) -> str | None:
        """The colony that wins if the episode ends now, or None for a draw."""
        return next(iter(self._worlds.winners(java_int("world", world))), None)

    def state(self) -> NDArray[np.float32]:
        """Each world as a whole, for a central critic: the floats of `state_names` for each learning colony."""
        states: NDArray[np.float32] = self._worlds.states()
        return states.reshape(*self.colony_rewards.shape, -1)

    def render(self, world: int = 0, size: int = PICTURE_SIZE) -> NDArray[np.uint8]:
        """One world as it is now, as RGB pixels of shape (size, size, 3)."""
        picture: NDArray[np.uint8] = self._worlds.picture(java_int("world", world), size)
        return picture

    def replay(self, world: int = 0, *, previous: bool = False) -> Page:
        """The replay page of one world's episode so far, or of the one that its last reset ended."""
        return Page(self._worlds.page(java_int("world", world), previous))

    def close(self) -> None:
        """Ends the environment's threads and processes."""
        self._worlds.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make_again, ()

    def _has_won(self, world: int) -> bool:
        """Whether the first learning colony or its team has."""
        return self.colony in self._worlds.winners(world)

    def _array(self, name: str) -> NDArray[Any]:
        whole: NDArray[Any] = self._worlds.arrays[name]
        array = whole.view() if self._has_colony_axis or whole.ndim == 1 else whole[:, 0]
        array.flags.writeable = name in WRITABLE
        return array

    def _parts(self) -> tuple[NDArray[np.float32], ...]:
        parts, start = [], 0
        for shape in self._facts.part_shapes:
            end = start + math.prod(shape)
            parts.append(self.observations[..., start:end].reshape(*self.observations.shape[:-1], *shape))
            start = end
        return tuple(parts)

    def _episode(self, seed: int, given: EpisodeSettings) -> EpisodeSettings:
        drawn = checked_mapping("the result of each_reset", self._each_reset(seed)) if self._each_reset else {}
        check_keys("setting of an episode", drawn, EpisodeSettings)
        return cast(EpisodeSettings, {**drawn, **given})

    def _check_overflow(self) -> None:
        # A newborn of a game's last ticks has no slot either, but nobody plays it.
        if self._warns_of_overflow and np.count_nonzero(self.overflow):
            is_full = (self.ids != 0).all(axis=-1)
            if most := int(self.overflow[is_full].max(initial=0)):
                self._warns_of_overflow = False
                warnings.warn(
                    f"all {self.slots} slots are taken, so the fallback 'classic' plays {most} of the learner's cells;"
                    " give more slots, or name a fallback, such as fallback='idle'",
                    OverflowWarning,
                    stacklevel=3,
                )

    def _take_actions(self, actions: NDArray[Any]) -> None:
        if actions.shape != self.actions.shape or actions.dtype.kind not in "iu":
            axes = "worlds, colonies, slots" if self._has_colony_axis else "worlds, slots"
            raise ValueError(
                f"actions must be whole numbers of shape {self.actions.shape} ({axes}),"
                f" not {actions.dtype} of shape {actions.shape}"
            )
        self.actions[:] = actions
        # Java checks the range, but would not see a number that has wrapped around.
        if actions.dtype != np.int32 and (wrapped := actions[(actions != self.actions) & self.alive]).size:
            raise ValueError(f"there is no action {wrapped[0]}; give one from 0 to {len(self.action_names) - 1}")

    def _take_controls(self, controls: NDArray[Any]) -> None:
        if controls.shape != self.controls.shape or controls.dtype.kind not in "iuf":
            raise ValueError(
                f"controls must be numbers of shape {self.controls.shape}, for those of {self.action_set},"
                f" not {controls.dtype} of shape {controls.shape}"
            )
        self.controls[:] = controls
