"""One world to step, edit, fork and read."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cellcolony._jvm import JavaCall, is_running, java_class, java_int, java_seed
from cellcolony._observers import ObserverLike, load_observer
from cellcolony._pictures import PICTURE_SIZE, picture_of
from cellcolony._scenarios import NameOrPath, ScenarioLike, checked_mapping, load_policy, load_scenario, to_json


class World:
    """A running simulation, in which the colonies play their own policies. It belongs to one thread at a time."""

    def __init__(
        self,
        scenario: ScenarioLike = "duel",
        *,
        seed: int | None = None,
        changes: Mapping[str, object] | None = None,
        policies: Mapping[str, NameOrPath] | None = None,
        allow_code: bool = False,
        observer: ObserverLike | None = None,
    ) -> None:
        with JavaCall():
            loaded = load_scenario(scenario, changes or {})
            builder = java_class("World").builder(loaded.withCode(_trusted()) if allow_code else loaded)
            if seed is not None:
                builder.seed(java_seed(seed))
            own = None if observer is None else load_observer(observer)[0]
            for colony, policy in checked_mapping("policies", policies or {}).items():
                builder.policy(colony, load_policy(policy, own))
            self._java = builder.build()

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, allow_code: bool = False) -> Self:
        """The world of a snapshot, from `save` or from `colony run --save`."""
        with JavaCall():
            snapshot = java_class("Snapshot").load(Path(path).absolute())
            return cls._of((snapshot.withCode(_trusted()) if allow_code else snapshot).restore())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a snapshot."""
        with JavaCall():
            self._java.snapshot().save(Path(path).absolute())

    def fork(self) -> Self:
        """A second world that goes on from here exactly as this one would."""
        with JavaCall():
            return self._of(self._java.fork())

    def step(self, ticks: int = 1) -> None:
        """Runs so many ticks, whatever the scenario's stop settings say."""
        if java_int("ticks", ticks) < 0:
            raise ValueError(f"ticks: {ticks} is not allowed; give 0 or more")
        with JavaCall():
            for _ in range(ticks):  # Ctrl-C gets through between two calls.
                self._java.step()

    def run(self, seconds: float | None = None) -> str | None:
        """Steps until the scenario stops, or for at most this much simulated time. Returns `stop_reason`."""
        if not isinstance(seconds, int | float | np.number | None):
            raise TypeError(f"seconds must be a number or None, not {seconds!r}")
        with JavaCall():
            last = np.inf if seconds is None else self.tick + int(self._java.scenario().ticksIn(float(seconds)))
            tick_seconds = self._java.tickSeconds()
            while self.tick < last and not self._java.runFor(tick_seconds).isPresent():
                pass
        return self.stop_reason

    def edit(self, do: str, **keys: object) -> int:
        """Makes an edit, as in `edit("damage", colony="red", amount=5)`. Returns how many things it was for."""
        with JavaCall():
            return int(self._java.edit(java_class("Edit").parse(to_json({"do": do, **keys}))))

    @property
    def cells(self) -> NDArray[np.void]:
        """A copy of the living cells, by id, as a structured array: `cells["x"]`, or `pandas.DataFrame(cells)`."""
        with JavaCall():
            columns = _arrays(_columns().ofCells(self._java))
            species = [*map(str, self._java.scenario().species()), ""]
        columns["colony"] = np.array(self.colonies)[columns["colony"]]
        columns["species"] = np.array(species)[columns["species"]]
        return _table(columns)

    @property
    def food(self) -> NDArray[np.void]:
        """The same for the bases."""
        with JavaCall():
            return _table(_arrays(_columns().ofFood(self._java)))

    def field(self, name: str) -> NDArray[np.float64]:
        """A copy of the amount in each square of a field, by row and column. Row 0 is at y = 0."""
        with JavaCall():
            field = self._java.field(str(name))
            return np.array(_columns().amounts(field)).reshape(field.rows(), field.columns())

    def measure(self, name: str) -> float:
        """One of the scenario's own measures."""
        with JavaCall():
            return float(self._java.measure(str(name)))

    def render(self, size: int = PICTURE_SIZE) -> NDArray[np.uint8]:
        """The world as RGB pixels of shape (size, size, 3)."""
        return picture_of(self._java, size)

    @property
    def colonies(self) -> tuple[str, ...]:
        return tuple(self.populations)

    @property
    def populations(self) -> dict[str, int]:
        return {str(colony.name()): int(colony.population()) for colony in self._java.colonies()}

    @property
    def tick(self) -> int:
        return int(self._java.tick())

    @property
    def seconds(self) -> float:
        return float(self._java.seconds())

    @property
    def hash(self) -> str:
        return str(self._java.hash())

    @property
    def winner(self) -> str | None:
        """The colony that wins if the run ends now, or None for a draw."""
        winner = self._java.winner()
        return str(winner.get().name()) if winner.isPresent() else None

    @property
    def stop_reason(self) -> str | None:
        """Why the run is over, in the words of `colony run --json`, or None if it is not."""
        reason = self._java.stopReason()
        return str(java_class("internal.document.Words").of(reason.get())) if reason.isPresent() else None

    def close(self) -> None:
        """Ends any process that plays in the world. It can still be read."""
        if is_running():
            self._java.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<World at {self.seconds:g} s with {self.populations}>"

    @classmethod
    def _of(cls, java: Any) -> Self:
        world = cls.__new__(cls)
        world._java = java
        return world


def _trusted() -> Any:
    return java_class("ai.Code").trusted()


def _columns() -> Any:
    return java_class("cli.internal.python.Columns")


def _arrays(columns: Any) -> dict[str, NDArray[Any]]:
    return {str(name): np.array(values) for name, values in columns.items()}


def _table(columns: dict[str, NDArray[Any]]) -> NDArray[np.void]:
    table = np.empty(len(columns["id"]), [(name, values.dtype) for name, values in columns.items()])
    for name, values in columns.items():
        table[name] = values
    return table
