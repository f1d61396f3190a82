"""The keyword arguments of the environments."""

import difflib
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict, cast

from numpy.typing import ArrayLike

from cellcolony._jvm import java_int
from cellcolony._observers import ObserverLike
from cellcolony._scenarios import NameOrPath, ScenarioLike, checked_mapping

Colonies: TypeAlias = str | Sequence[str] | None


class EpisodeSettings(TypedDict, total=False):
    """What can differ at each reset. It holds for that one episode."""

    scenario: ScenarioLike
    """In place of the environment's. It needs the learning colonies."""
    changes: Mapping[str, object]
    """Values to change, after the environment's own `changes`."""
    opponents: NameOrPath | Mapping[str, NameOrPath]
    """In place of the environment's."""


class Settings(TypedDict, total=False):
    """The keyword arguments that every environment takes. A policy is named as on the command line."""

    slots: int
    """How many of each colony's cells the learner steers in each world. The default is 256."""
    interval: int
    """The ticks in one step. The default is 10."""
    threads: int
    """How many worlds step side by side. It changes no result. The default is 1."""
    opponents: NameOrPath | Mapping[str, NameOrPath]
    """One policy for all rival colonies, or a policy by colony. The default is what the scenario names."""
    fallback: NameOrPath
    """The policy of the cells that have no slot. The default is "classic", with a warning once it plays."""
    rewards: Mapping[str, float]
    """Weights that replace the default ones, as in {"meal": 0.1, "colony_share": 1}."""
    changes: Mapping[str, object]
    """Values of the scenario to change, as in {"colonies.red.traits.speed": 90}."""
    allow_code: bool
    """Whether the .java files and jars that the scenario names may run. Only for files that you trust."""
    observer: ObserverLike
    """What a cell sees, as in "basic+nearest(k=4)" or ["basic", "Scent.java"]. The default is "basic"."""
    action_set: str
    """What it can do, as in "basic+heading". The default is "basic"."""
    reward_function: Callable[[Any], ArrayLike]
    """Takes the `Environment` after each step, and returns the rewards of its slots or of its colonies."""
    each_reset: Callable[[int], EpisodeSettings]
    """Takes an episode's seed, and returns what differs in that episode."""


def check_keys(kind: str, values: Mapping[str, Any], allowed: type, *others: str) -> None:
    for name in values:
        if name not in allowed.__annotations__:
            raise TypeError(
                f"there is no {kind} {name!r}; choose from {', '.join([*allowed.__annotations__, *others])}"
            )


def refuse_worlds(settings: Mapping[str, Any], advice: str) -> None:
    if "worlds" in settings:
        raise TypeError(f"there is no setting 'worlds' here; {advice}")


def checked_limit(name: str, limit: int | None) -> int | None:
    if limit is not None and java_int(name, limit) < 1:
        raise ValueError(f"{name}: {limit} is not allowed; give 1 or more")
    return limit


def episode_in(options: Mapping[str, Any] | None) -> EpisodeSettings:
    """The libraries' contracts let `options` hold anything, so only a likely typo gets a warning."""
    known = list(EpisodeSettings.__annotations__)
    given = checked_mapping("options", {} if options is None else options)
    for key in given.keys() - known:
        if near := difflib.get_close_matches(key, known, n=1, cutoff=0.75):
            warnings.warn(f"the option {key!r} is ignored; did you mean {near[0]!r}?", stacklevel=3)
    return cast(EpisodeSettings, {key: given[key] for key in known if key in given})
