"""One cell's observation and action, as the adapters show them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cellcolony._environment import Environment, Fate

Arrays = dict[str, NDArray[Any]]
Info = dict[str, Any]

FATES = tuple(Fate)
"""By number. A lookup here is much quicker than `Fate(number)`."""


def observation_box(env: Environment, *rows: int) -> spaces.Box:
    """A user's own observer may write any number."""
    bound = 1 if env._facts.is_bounded else np.inf
    return spaces.Box(-bound, bound, (*rows, len(env.feature_names)), np.float32)


def action_space(env: Environment, *rows: int) -> spaces.Space[Any]:
    """With controls, an action is the row that a model's file gives: a score for each action, then the controls."""
    if env.control_names:
        return spaces.Box(-1, 1, (*rows, len(env.action_names) + len(env.control_names)), np.float32)
    return (
        spaces.MultiDiscrete(np.full(rows, len(env.action_names))) if rows else spaces.Discrete(len(env.action_names))
    )


def step_with(env: Environment, actions: NDArray[Any]) -> None:
    """Takes an action of `action_space` for each slot, in the axes of the environment."""
    if not env.control_names:
        env.step(actions)
        return
    choices = len(env.action_names)
    shape = (*env.actions.shape, choices + len(env.control_names))
    if actions.shape != shape or actions.dtype.kind not in "iuf":
        raise ValueError(
            f"with {env.action_set}, an action is {choices} scores and then {', '.join(env.control_names)}:"
            f" give numbers of shape {shape}, not {actions.dtype} of shape {actions.shape}"
        )
    scores = actions[..., :choices]
    env.step(np.where(env.action_masks & ~np.isnan(scores), scores, -np.inf).argmax(axis=-1), actions[..., choices:])


def last_observations(env: Environment, slots: NDArray[np.intp], before: NDArray[np.float32]) -> NDArray[np.float32]:
    """What the return of each of these slots goes on from, by the slot's flat index and its observation a step ago.

    After a split that is a daughter's observation. Where none has a slot, the parent's stands in, as a newborn's.
    """
    daughters = env.daughter_slots.reshape(-1)[slots]
    last = env.observations.reshape(-1, len(env.feature_names))[np.where(daughters < 0, slots, daughters)]
    if (unseen := (daughters < 0) & (env.fates.reshape(-1)[slots] == Fate.SPLIT.value)).any():
        last[unseen] = before[unseen] * [name not in ("meals", "age") for name in env.feature_names]
    return last


def steps_per_second(env: Environment) -> int:
    """Of simulated time, so that a video runs at about the game's own speed."""
    return max(1, round(1 / (env.interval * env._facts.tick_seconds)))
