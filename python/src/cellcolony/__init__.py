"""Cell Colony for reinforcement learning and for notebooks. The simulation runs in a JVM inside this process.

The adapters for other libraries are in `cellcolony.sb3` and `cellcolony.pettingzoo`.
"""

import gymnasium

from cellcolony._batches import RunResult, SweepResult, TournamentResult, run, sweep, tournament
from cellcolony._environment import Environment, Fate, OverflowWarning
from cellcolony._gymnasium import ColonyEnv, ColonyVectorEnv
from cellcolony._pictures import Page
from cellcolony._settings import EpisodeSettings, Settings
from cellcolony._world import World

__version__ = "0.2.0"

__all__ = [
    "ColonyEnv",
    "ColonyVectorEnv",
    "Environment",
    "EpisodeSettings",
    "Fate",
    "OverflowWarning",
    "Page",
    "RunResult",
    "Settings",
    "SweepResult",
    "TournamentResult",
    "World",
    "run",
    "sweep",
    "tournament",
]

gymnasium.register("CellColony-v0", entry_point="cellcolony:ColonyEnv", vector_entry_point="cellcolony:ColonyVectorEnv")
