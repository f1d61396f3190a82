"""Turns keyword arguments into a Java environment."""

import json
import operator
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

import jpype
import numpy as np

from cellcolony._jvm import java_class

NameOrPath: TypeAlias = str | os.PathLike[str]


class Settings(TypedDict, total=False):
    """The keyword arguments that every environment takes. A policy is named as on the command line."""

    slots: int
    """How many cells the learner steers in each world. The default is 256."""
    interval: int
    """The ticks in one step. The default is 10."""
    threads: int
    """How many worlds step side by side. It changes no result. The default is 1."""
    opponents: NameOrPath | Mapping[str, NameOrPath]
    """One policy for all rival colonies, or a policy by colony. The default is what the scenario names."""
    fallback: NameOrPath
    """The policy of the cells that have no slot. The default is "classic"."""
    rewards: Mapping[str, float]
    """Weights that replace the default ones, as in {"meal": 0.1, "colony_share": 1}."""
    changes: Mapping[str, object]
    """Values of the scenario to change, as in {"colonies.red.traits.speed": 90}."""
    allow_code: bool
    """Whether the .java files and jars that the scenario names may run. Only for files that you trust."""


def build(scenario_name: NameOrPath, colony: str | None, worlds: int, settings: Settings) -> tuple[Any, str]:
    """Returns the Java environment, and the name of the learner's colony."""
    for name in settings:
        if name not in Settings.__annotations__:
            raise TypeError(f"there is no setting {name!r}; choose from {', '.join(Settings.__annotations__)}")
    scenario = _changed(_scenario(scenario_name), settings.get("changes", {}))
    if settings.get("allow_code", False):
        scenario = scenario.withCode(java_class("ai.Code").trusted())
    if colony is None:
        colony = next(iter(_players(scenario)), "")
    builder = java_class("ai.learn.Environment").builder(scenario, str(colony)).worlds(java_int("worlds", worlds))
    for name in "slots", "interval", "threads":
        if name in settings:
            getattr(builder, name)(java_int(name, settings.get(name)))
    if "fallback" in settings:
        builder.fallback(_policy(settings["fallback"]))
    opponents = settings.get("opponents", {})
    if not isinstance(opponents, Mapping):
        team = scenario.teamOf(colony)
        opponents = dict.fromkeys((rival for rival in _players(scenario) if scenario.teamOf(rival) != team), opponents)
    for rival, policy in opponents.items():
        builder.opponent(rival, _policy(policy))
    for name, weight in settings.get("rewards", {}).items():
        builder.reward(_reward(name), float(weight))
    return builder.build(), colony


def java_int(name: str, value: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if abs(number) >= 2**31:
        raise ValueError(f"{name}: {number} is out of range")
    return number


def _scenario(name: NameOrPath) -> Any:
    """A built-in name means the same in every folder. A file of that name is reached as ./name or as a Path."""
    scenarios = java_class("ai.Scenarios")
    if isinstance(name, str) and (built_in := scenarios.find(name)).isPresent():
        return built_in.get()
    if not os.path.exists(name):
        names = ", ".join(map(str, scenarios.names()))
        raise ValueError(f"{name}: no such file or built-in scenario; the built-in ones are {names}")
    # Absolute, because the JVM does not follow os.chdir.
    return java_class("Scenario").load(Path(name).absolute())


def _changed(scenario: Any, changes: Mapping[str, object]) -> Any:
    values = jpype.JClass("java.util.LinkedHashMap")()
    for key, value in changes.items():
        values.put(key, _text(value))
    return scenario.with_(values) if changes else scenario


def _text(value: object) -> str:
    """The value as `--set` would take it."""
    if isinstance(value, str | os.PathLike):
        return str(value)
    return json.dumps(value, default=_plain)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"changes: a scenario cannot hold {value!r}")


def _players(scenario: Any) -> list[str]:
    return list(map(str, scenario.contenders()))


def _policy(name: NameOrPath) -> Any:
    loader, text = java_class("ai.PolicyLoader").allowingCode(), os.fspath(name)
    # Absolute, because the JVM does not follow os.chdir.
    return loader.load(os.path.abspath(text) if loader.file(text).isPresent() else text)


def _reward(name: str) -> Any:
    rewards = {str(reward.name()).lower(): reward for reward in java_class("ai.learn.Reward").values()}
    if name not in rewards:
        raise ValueError(f"there is no reward {name!r}; choose from {', '.join(rewards)}")
    return rewards[name]
