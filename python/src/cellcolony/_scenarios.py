"""Scenarios and policies from Python's values."""

import json
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import jpype
import numpy as np

from cellcolony._jvm import java_class

NameOrPath: TypeAlias = str | os.PathLike[str]
ScenarioLike: TypeAlias = NameOrPath | Mapping[str, Any]
"""A built-in name, the path of a file, or what such a file holds. Paths in a dict start at the working folder."""


def load_scenario(source: ScenarioLike, changes: Mapping[str, object]) -> Any:
    return changed(_unchanged(source), changes)


def changed(scenario: Any, changes: Mapping[str, object]) -> Any:
    values = jpype.JClass("java.util.LinkedHashMap")()
    for key, value in checked_mapping("changes", changes).items():
        values.put(key, change_text(value))
    return scenario.with_(values) if changes else scenario


def change_text(value: object) -> str:
    """The value as `--set` would take it."""
    return os.fspath(value) if isinstance(value, str | os.PathLike) else to_json(value)


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def checked_mapping(name: str, value: Any) -> Mapping[str, Any]:
    if not isinstance(value, Mapping) or not all(isinstance(key, str) for key in value):
        raise TypeError(f"{name} must be a dict with names as its keys, not {value!r}")
    return value


def checked_name(name: str, value: Any, other_forms: str = "") -> str:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{name} must be a name or a path{other_forms}, not {value!r}")
    return str(os.fspath(value))


def load_policy(name: NameOrPath, observer: Any = None) -> Any:
    """A trained file may name the observer, which Java cannot find by itself if it is the user's own."""
    text = checked_name("a policy", name)
    if observer is not None and text.lower().endswith((".onnx", ".json")) and os.path.isfile(text):
        file = Path(text).absolute()
        if text.lower().endswith(".onnx"):
            return java_class("ai.onnx.OnnxModel").load(file, observer).asPolicy()
        return java_class("ai.learn.Network").fromJson(file.read_bytes(), text, observer).asPolicy()
    loader = java_class("ai.PolicyLoader").allowingCode()
    if text.lower().endswith(".java") and os.path.isfile(text):
        return _compiled(os.path.abspath(text), Path(text).read_bytes())(_spec(os.path.abspath(text)))
    # The JVM does not follow os.chdir.
    loader = loader.withFolder(Path.cwd())
    return loader.load(text)


@lru_cache(maxsize=16)
def _compiled(file: str, source: bytes) -> Any:
    """An opponent may be named at every reset. The source is in the key, so an edited file is compiled anew."""
    return java_class("ai.PolicyLoader").allowingCode().maker(_spec(file)).apply


def _spec(name: str) -> Any:
    return java_class("policy.PolicySpec").of(name)


def _unchanged(source: ScenarioLike) -> Any:
    """A built-in name means the same in every folder. A file of that name is reached as ./name or as a Path."""
    if isinstance(source, Mapping):
        return java_class("Scenario").parse(to_json(source), Path.cwd())
    name, scenarios = checked_name("scenario", source, ", or a dict"), java_class("ai.Scenarios")
    if isinstance(source, str) and (built_in := scenarios.find(name)).isPresent():
        return built_in.get()
    if not os.path.exists(name):
        names = ", ".join(map(str, scenarios.names()))
        raise ValueError(f"{name}: no such file or built-in scenario; the built-in ones are {names} and level:SEED")
    # Absolute, because the JVM does not follow os.chdir.
    return java_class("Scenario").load(Path(name).absolute())


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping | range):
        return dict(value) if isinstance(value, Mapping) else list(value)
    raise TypeError(f"a scenario cannot hold {value!r}; give numbers, text, lists and dicts")
