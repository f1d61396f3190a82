"""Cell Colony for reinforcement learning. The simulation runs in a JVM inside this process.

The adapters for other libraries are in `cellcolony.sb3` and `cellcolony.pettingzoo`.
"""

import gymnasium

from cellcolony._environment import Environment, Fate
from cellcolony._gymnasium import ColonyEnv, ColonyVectorEnv
from cellcolony._settings import Settings

__all__ = ["ColonyEnv", "ColonyVectorEnv", "Environment", "Fate", "Settings"]

gymnasium.register("CellColony-v0", entry_point="cellcolony:ColonyEnv", vector_entry_point="cellcolony:ColonyVectorEnv")
