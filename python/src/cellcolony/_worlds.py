"""Java's environment, behind calls whose arguments and results can be pickled."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import jpype
import numpy as np
from numpy.typing import NDArray

from cellcolony._jvm import JavaCall, is_running, java_class, java_int
from cellcolony._observers import load_observer
from cellcolony._pictures import picture_of
from cellcolony._scenarios import (
    NameOrPath,
    ScenarioLike,
    changed,
    checked_mapping,
    checked_name,
    load_policy,
    load_scenario,
)
from cellcolony._settings import Colonies, EpisodeSettings, Settings

_Scalar = TypeVar("_Scalar", bound=np.generic)

WRITABLE = ("actions", "controls")


@dataclass(frozen=True)
class Facts:
    """What never changes."""

    colonies: tuple[str, ...]
    interval: int
    tick_seconds: float
    observer: str
    is_bounded: bool
    part_shapes: tuple[tuple[int, ...], ...]
    features: tuple[str, ...]
    action_set: str
    actions: tuple[str, ...]
    controls: tuple[str, ...]
    required_features: tuple[int | None, ...]
    rewards: tuple[str, ...]
    state_features: tuple[str, ...]


class Worlds:
    """The arrays are Java's memory, with the axes world, colony and slot."""

    def __init__(self, scenario: ScenarioLike, colony: Colonies, worlds: int, settings: Settings) -> None:
        self._settings = settings
        self._own_opponents: dict[tuple[str, NameOrPath], Any] = {}
        with JavaCall():
            self._code = java_class("ai.Code").trusted()
            self._scenario = self._load(scenario)
            self._colonies = _learners(self._scenario, colony)
            builder = java_class("ai.learn.Environment").builder(self._scenario, _java_list(self._colonies))
            self._observer, is_bounded = load_observer(settings.get("observer", "basic"))
            self._own_observer = None if is_bounded else self._observer
            self._java = self._configure(builder.worlds(java_int("worlds", worlds))).build()
            self.facts = self._describe(is_bounded)
            self.arrays = self._views()

    def reset(self, seed: int, world: int | None, episode: EpisodeSettings) -> None:
        """Without a world, all start the environment's own episode."""
        with JavaCall():
            if world is None:
                self._java.reset(seed)
            elif not episode:
                self._java.reset(world, seed)
            else:
                scenario = self._load(episode["scenario"]) if "scenario" in episode else self._scenario
                scenario = changed(scenario, episode.get("changes", {}))
                opponents = self._opponents(scenario, episode)
                self._java.reset(world, seed, scenario, jpype.JClass("java.util.HashMap")(opponents))

    def step(self) -> None:
        with JavaCall():
            self._java.step()

    def view(self, world: int) -> Any:
        with JavaCall():
            return self._java.world(world)

    def winners(self, world: int) -> list[str]:
        """The winner, and then its team."""
        view = self.view(world)
        winner = view.winner()
        return [str(colony.name()) for colony in (winner.get(), *view.winners())] if winner.isPresent() else []

    def states(self) -> NDArray[np.float32]:
        with JavaCall():
            return np.array(self._java.states(), np.float32)

    def picture(self, world: int, size: int) -> NDArray[np.uint8]:
        return picture_of(self.view(world), size)

    def page(self, world: int, previous: bool) -> str:
        with JavaCall():
            log = self._java.previousLog(world).orElse(None) if previous else self._java.log(world)
            if log is None:
                raise RuntimeError(f"world {world} is still in its first episode, so there is no previous one")
            return str(java_class("cli.internal.python.EpisodePage").of(log))

    def close(self) -> None:
        # The garbage collector closes a vector environment, also after the JVM has ended.
        if is_running():
            self._java.close()

    def _load(self, source: ScenarioLike) -> Any:
        scenario = load_scenario(source, self._settings.get("changes", {}))
        return scenario.withCode(self._code) if self._settings.get("allow_code", False) else scenario

    def _configure(self, builder: Any) -> Any:
        settings = self._settings
        for name in "slots", "interval", "threads":
            if name in settings:
                getattr(builder, name)(java_int(name, settings.get(name)))
        action_set = settings.get("action_set", "basic")
        if not isinstance(action_set, str):
            raise TypeError(f"action_set must be a name such as 'basic+heading', not {action_set!r}")
        builder.observer(self._observer).actionSet(java_class("ai.learn.ActionSet").parse(action_set))
        if "fallback" in settings:
            builder.fallback(load_policy(settings["fallback"], self._own_observer))
        for rival, policy in self._opponents(self._scenario, {}).items():
            builder.opponent(rival, policy)
        rewards = _rewards()
        for name, weight in checked_mapping("rewards", settings.get("rewards", {})).items():
            if name not in rewards:
                raise ValueError(f"there is no reward {name!r}; choose from {', '.join(rewards)}")
            builder.reward(rewards[name], _weight(name, weight))
        return builder

    def _opponents(self, scenario: Any, episode: EpisodeSettings) -> dict[str, Any]:
        """The environment's own are read once. Those that an episode names are read anew."""
        loaded = {} if "opponents" in episode else self._own_opponents
        named = self._by_rival(scenario, episode.get("opponents", self._settings.get("opponents", {})))
        for rival, policy in named.items():
            if (rival, checked_name("a policy", policy)) not in loaded:
                loaded[rival, os.fspath(policy)] = load_policy(policy, self._own_observer)
        return {rival: loaded[rival, os.fspath(policy)] for rival, policy in named.items()}

    def _by_rival(self, scenario: Any, opponents: Any) -> Mapping[str, NameOrPath]:
        if not isinstance(opponents, Mapping):
            known = scenario.policies().keySet()
            teams = {str(scenario.teamOf(colony)) for colony in self._colonies if colony in known}
            rivals = [str(each) for each in scenario.contenders() if str(scenario.teamOf(each)) not in teams]
            if not rivals and len(self._colonies) > 1:
                raise ValueError(f"opponents: no colony is left for {opponents!r} to play, since all of them learn")
            opponents = dict.fromkeys(rivals, opponents)
        return checked_mapping("opponents", opponents)

    def _describe(self, is_bounded: bool) -> Facts:
        observer, action_set = self._java.observer(), self._java.actionSet()
        required = [action_set.requiredFeature(action, observer) for action in range(len(action_set.actions()))]
        return Facts(
            colonies=self._colonies,
            interval=int(self._java.interval()),
            tick_seconds=float(self._scenario.tickSeconds()),
            observer=str(observer.name()),
            is_bounded=is_bounded,
            part_shapes=tuple(tuple(map(int, part.shape())) for part in observer.parts()),
            features=tuple(map(str, observer.features())),
            action_set=str(action_set.name()),
            actions=tuple(map(str, action_set.actions())),
            controls=tuple(map(str, action_set.controls())),
            required_features=tuple(int(each.getAsInt()) if each.isPresent() else None for each in required),
            rewards=tuple(_rewards()),
            state_features=tuple(map(str, java_class("ai.observe.GlobalState").features())),
        )

    def _views(self) -> dict[str, NDArray[Any]]:
        buffers, facts = self._java.buffers(), self.facts
        colonies = (int(self._java.worlds()), len(facts.colonies))
        cells = (*colonies, int(self._java.slots()))
        return {
            "actions": _view(buffers.actions(), np.int32, *cells),
            "controls": _view(buffers.controls(), np.float32, *cells, len(facts.controls)),
            "observations": _view(buffers.observations(), np.float32, *cells, len(facts.features)),
            "action_masks": _view(buffers.legalActions(), np.bool_, *cells, len(facts.actions)),
            "alive": _view(buffers.alive(), np.bool_, *cells),
            "fates": _view(buffers.fates(), np.int8, *cells),
            "ids": _view(buffers.ids(), np.int64, *cells),
            "parent_ids": _view(buffers.parentIds(), np.int64, *cells),
            "daughter_slots": _view(buffers.daughterSlots(), np.int32, *cells),
            "cell_rewards": _view(buffers.cellRewards(), np.float32, *cells),
            "cell_terms": _view(buffers.cellTerms(), np.float32, *cells, len(facts.rewards)),
            "colony_rewards": _view(buffers.colonyRewards(), np.float32, *colonies),
            "colony_terms": _view(buffers.colonyTerms(), np.float32, *colonies, len(facts.rewards)),
            "overflow": _view(buffers.overflow(), np.int32, *colonies),
            "terminated": _view(buffers.terminated(), np.bool_, colonies[0]),
            "truncated": _view(buffers.truncated(), np.bool_, colonies[0]),
        }


def _learners(scenario: Any, colony: Colonies) -> tuple[str, ...]:
    if colony is None:
        return (str(next(iter(scenario.contenders()), "")),)
    names = colony if isinstance(colony, list | tuple) else [colony]
    if not all(isinstance(name, str) for name in names):
        known = ", ".join(map(str, scenario.policies().keySet()))
        raise TypeError(f"colony must be a name or a list of names, not {colony!r}; the scenario has {known}")
    return tuple(map(str, names))


def _java_list(names: tuple[str, ...]) -> Any:
    return jpype.JClass("java.util.ArrayList")(list(names))


def _rewards() -> dict[str, Any]:
    return {str(reward.name()).lower(): reward for reward in java_class("ai.learn.Reward").values()}


def _weight(name: str, weight: Any) -> float:
    try:
        return float(weight)
    except (TypeError, ValueError) as error:
        raise type(error)(f"rewards: the weight of {name!r} must be a number, not {weight!r}") from None


def _view(buffer: Any, dtype: type[_Scalar], *shape: int) -> NDArray[_Scalar]:
    """The array holds on to the Java buffer, so its memory is not collected while any view of it lives."""
    return np.frombuffer(memoryview(buffer), dtype).reshape(shape) if all(shape) else np.zeros(shape, dtype)
