"""A scripted player whose colony grows and fights, so that episodes have births and deaths."""

import numpy as np
from numpy.typing import NDArray

from cellcolony import Environment

PREFERENCES = {"explore": 1, "attack_nearest": 2, "go_to_free_base": 3, "feed": 4}


def forage(env: Environment, masks: NDArray[np.generic] | None = None) -> NDArray[np.int64]:
    """For each mask, by default those of all slots, the legal action that the player likes best."""
    scores = np.array([PREFERENCES.get(name, 0) for name in env.action_names])
    return np.argmax((env.action_masks if masks is None else masks) * scores, axis=-1)


def play_out(env: Environment, seed: int = 1) -> list[str]:
    """Plays every world to its end, and returns their hashes."""
    env.reset(seed)
    while not (env.terminated | env.truncated).all():
        env.step(forage(env))
    return [str(env.world(world).hash()) for world in range(env.worlds)]
