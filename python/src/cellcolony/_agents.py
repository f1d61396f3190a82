"""PettingZoo's two kinds of agent: which slot each has, and what a step reports of it."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cellcolony._environment import Environment, Fate
from cellcolony._spaces import FATES, Info, last_observations

Step: TypeAlias = tuple[dict[str, Any], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]


def mask_key(env: Environment) -> str:
    """PettingZoo's tools hand an "action_mask" to the action space, which only a discrete one takes."""
    return "legal_actions" if env.control_names else "action_mask"


class _Agents:
    """`names` has the agents that act next, and `slots` the flat index of each."""

    def __init__(self, prefixes: tuple[str, ...], count: int) -> None:
        self.possible = [f"{prefix}_{number}" for prefix in prefixes for number in range(count)]
        self.has_mask_in_info = False
        self.names: list[str] = []
        self.slots: NDArray[np.intp] = np.zeros(0, np.intp)
        self._name_by_id: dict[int, str] = {}

    def _report(
        self, env: Environment, names: list[str], slots: NDArray[np.intp], observations: NDArray[np.float32]
    ) -> Step:
        """All go on. Each array is a row of one that is new in this step, so it is the caller's to keep."""
        key, parent = mask_key(env), self._name_by_id.get
        masks = env.action_masks.reshape(-1, len(env.action_names)).take(slots, axis=0).view(np.int8)
        facts = env.ids.take(slots).tolist(), env.parent_ids.take(slots).tolist(), env.fates.take(slots).tolist()
        infos: dict[str, Info] = {
            name: {"id": cell, "parent": parent(parent_id), "fate": FATES[fate]}
            for name, cell, parent_id, fate in zip(names, *facts, strict=True)
        }
        seen: dict[str, Any]
        if self.has_mask_in_info:
            seen = dict(zip(names, observations, strict=True))
            for info, mask in zip(infos.values(), masks, strict=True):
                info[key] = mask
        else:
            rows = zip(names, observations, masks, strict=True)
            seen = {name: {"observation": row, key: mask} for name, row, mask in rows}
        rewards = dict(zip(names, env.cell_rewards.take(slots).tolist(), strict=True))
        return seen, rewards, dict.fromkeys(names, False), dict.fromkeys(names, False), infos

    def _end_all(self, env: Environment, result: Step) -> None:
        _, _, terminations, truncations, _ = result
        (terminations if env.terminated[0] else truncations).update(dict.fromkeys(self.names, True))
        self.names = []


class SlotAgents(_Agents):
    """Each slot is an agent for the whole game."""

    def start(self, env: Environment) -> Step:
        self.names, self.slots = self.possible, np.arange(len(self.possible))
        return self._report_all(env)

    def follow(self, env: Environment, is_last: bool) -> Step:
        result = self._report_all(env)
        if is_last or _is_over(env):
            self._end_all(env, result)
        return result

    def _report_all(self, env: Environment) -> Step:
        # A parent's slot still has its id in the step of the split.
        self._name_by_id = {cell: name for name, cell in zip(self.names, env.ids.ravel().tolist(), strict=True) if cell}
        return self._report(env, self.names, self.slots, _observe(env, self.slots))


class CellAgents(_Agents):
    """Each cell is an agent for its life."""

    def __init__(self, prefixes: tuple[str, ...], count: int) -> None:
        super().__init__(prefixes, count)
        self._most = count
        self._named = [0] * len(prefixes)
        self._before: NDArray[np.float32] = np.zeros(0, np.float32)

    def start(self, env: Environment) -> Step:
        self.names, self.slots, self._name_by_id = [], np.zeros(0, np.intp), {}
        self._named = [0] * len(self._named)
        if not self._admit_newcomers(env):
            raise ValueError(f"max_agents is {self._most}, but the colony starts with more cells")
        self._before = _observe(env, self.slots)
        return self._report(env, self.names, self.slots, self._before.copy())

    def follow(self, env: Environment, is_last: bool) -> Step:
        fates, observations = env.fates.take(self.slots), _observe(env, self.slots)
        ended = fates.nonzero()[0]
        if len(ended):
            observations[ended] = last_observations(env, self.slots[ended], self._before[ended])
        result = self._report(env, self.names, self.slots, observations)
        _, _, terminations, truncations, _ = result
        for index in reversed(ended.tolist()):
            (terminations if fates[index] == Fate.DIED.value else truncations)[self.names.pop(index)] = True
        if len(ended):
            self.slots = self.slots[fates == 0]

        # An empty `agents` would end the episode, so wait for the cells without a slot to take the freed ones.
        while not (self.names or is_last or env.alive.any() or _is_over(env)):
            env.step()
        known = len(self.names)
        if is_last or _is_over(env) or not self._admit_newcomers(env):
            self._end_all(env, result)
            return result
        self._before = _observe(env, self.slots)
        if len(self.names) > known:
            newcomers = self._report(env, self.names[known:], self.slots[known:], self._before[known:].copy())
            pairs: Iterable[tuple[Any, Any]] = zip(result, newcomers, strict=True)
            for part, more in pairs:
                part.update(more)
        return result

    def _admit_newcomers(self, env: Environment) -> bool:
        """Names the cells that are new to their slots, or returns False if there are too few names."""
        if np.count_nonzero(env.alive) == len(self.names):
            return True
        is_new = env.alive.flatten()
        is_new[self.slots] = False
        slots = is_new.nonzero()[0]
        newcomers = sorted(zip(env.ids.take(slots).tolist(), slots.tolist(), strict=True))
        names = []
        for cell, slot in newcomers:
            colony = slot // env.slots
            if self._named[colony] == self._most:
                return False
            names.append(self.possible[colony * self._most + self._named[colony]])
            self._name_by_id[cell] = names[-1]
            self._named[colony] += 1
        self.names += names
        self.slots = np.concatenate([self.slots, [slot for _, slot in newcomers]])
        return True


def _observe(env: Environment, slots: NDArray[np.intp]) -> NDArray[np.float32]:
    return env.observations.reshape(-1, len(env.feature_names)).take(slots, axis=0)


def _is_over(env: Environment) -> bool:
    return bool(env.terminated[0] or env.truncated[0])
