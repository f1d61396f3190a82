"""Java's environment, with its buffers as NumPy arrays."""

import operator
from enum import IntEnum
from typing import Any, Self, TypeVar, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cellcolony._jvm import check_not_forked, java_class, python_errors
from cellcolony._settings import NameOrPath, Settings, build, java_int

_Scalar = TypeVar("_Scalar", bound=np.generic)


class Fate(IntEnum):
    """What became of a slot's cell in the last step."""

    NONE = 0
    DIED = 1
    SPLIT = 2


class Environment:
    """Many worlds in which a learner steers the cells of one colony, by default the scenario's first.

    The arrays are Java's own memory: a step or reset overwrites them, so copy what you keep. Their first axis is the
    world, and their second the slot. Only `actions` can be written. An array stays valid after `close`.

    A cell keeps its slot for life. In the step in which it dies or splits, the slot has its id, its last reward and
    its fate. Cells beyond the slots follow the fallback policy. An environment belongs to one thread at a time.
    """

    def __init__(
        self, scenario: NameOrPath = "duel", colony: str | None = None, *, worlds: int = 1, **settings: Unpack[Settings]
    ) -> None:
        observation = java_class("ai.learn.Observation")
        with python_errors():
            self._java, self.colony = build(scenario, colony, worlds, settings)
        self.worlds = int(self._java.worlds())
        self.slots = int(self._java.slots())
        self.interval = int(self._java.interval())
        self.observation_version = int(observation.VERSION)
        self.feature_names = tuple(map(str, observation.features()))
        self.action_names = tuple(str(action.name()).lower() for action in java_class("ai.learn.Action").values())
        # For each action, the feature that is 1 where it is legal, or None if it always is.
        required = [action.requiredFeature() for action in java_class("ai.learn.Action").values()]
        self.required_features = tuple(int(each.getAsInt()) if each.isPresent() else None for each in required)

        buffers, cells = self._java.buffers(), (self.worlds, self.slots)
        self.actions = _view(buffers.actions(), np.int32, *cells, writeable=True)
        self.observations = _view(buffers.observations(), np.float32, *cells, -1)
        self.action_masks = _view(buffers.legalActions(), np.bool_, *cells, -1)
        self.alive = _view(buffers.alive(), np.bool_, *cells)
        self.fates = _view(buffers.fates(), np.int8, *cells)
        self.ids = _view(buffers.ids(), np.int64, *cells)
        self.parent_ids = _view(buffers.parentIds(), np.int64, *cells)
        self.cell_rewards = _view(buffers.cellRewards(), np.float32, *cells)
        self.colony_rewards = _view(buffers.colonyRewards(), np.float32, self.worlds)
        self.terminated = _view(buffers.terminated(), np.bool_, self.worlds)
        self.truncated = _view(buffers.truncated(), np.bool_, self.worlds)
        self.overflow = _view(buffers.overflow(), np.int32, self.worlds)

    def reset(self, seed: int, *, world: int | None = None) -> None:
        """Starts a new episode in one world, or else in all, where world n gets the seed plus n."""
        check_not_forked()
        java_seed = (operator.index(seed) + 2**63) % 2**64 - 2**63
        with python_errors():
            if world is None:
                self._java.reset(java_seed)
            else:
                self._java.reset(java_int("world", world), java_seed)

    def step(self, actions: ArrayLike | None = None) -> None:
        """Carries out these actions, or else those in `actions`. A world whose episode is over stays as it is."""
        check_not_forked()
        if actions is not None:
            self._take(np.asarray(actions))
        with python_errors():
            self._java.step()

    def world(self, world: int = 0) -> Any:
        """One world as it is now, as Java's read-only `WorldView`. A reset replaces it."""
        with python_errors():
            return self._java.world(java_int("world", world))

    def winner(self, world: int = 0) -> str | None:
        """The colony that wins if the episode ends now, or None for a draw."""
        winner = self.world(world).winner()
        return str(winner.get().name()) if winner.isPresent() else None

    def close(self) -> None:
        """Ends the environment's threads."""
        self._java.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _take(self, actions: NDArray[Any]) -> None:
        if actions.shape != self.actions.shape or actions.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be whole numbers of shape {self.actions.shape} (worlds, slots),"
                f" not {actions.dtype} of shape {actions.shape}"
            )
        self.actions[:] = actions
        # Java checks the range, but would not see a number that has wrapped around.
        if actions.dtype != np.int32 and (wrapped := actions[(actions != self.actions) & self.alive]).size:
            raise ValueError(f"there is no action {wrapped[0]}; give one from 0 to {len(self.action_names) - 1}")


def _view(buffer: Any, dtype: type[_Scalar], *shape: int, writeable: bool = False) -> NDArray[_Scalar]:
    """The array holds on to the Java buffer, so its memory is not collected while any view of it lives."""
    array = np.frombuffer(memoryview(buffer), dtype).reshape(shape)
    array.flags.writeable = writeable
    return array
