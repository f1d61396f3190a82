"""The seeds of one world's episodes."""

import numpy as np


class Seeds:
    """A seed that is given is played as it is, as by `colony run --seed`, and decides all later ones."""

    def __init__(self) -> None:
        self._random = np.random.default_rng()

    def next(self, seed: int | None = None) -> int:
        if seed is None:
            return draw_seed(self._random)
        self._random = np.random.default_rng(seed)
        return seed


def draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))
