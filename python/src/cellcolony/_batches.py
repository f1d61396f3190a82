"""Runs, sweeps and tournaments as pandas tables. Each calls the colony command, so the figures are the command's."""

import copy
import json
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cellcolony._command import as_argument, call
from cellcolony._jvm import java_seed
from cellcolony._observers import ObserverLike
from cellcolony._pictures import Page
from cellcolony._scenarios import NameOrPath, ScenarioLike, change_text, checked_mapping, checked_name

if TYPE_CHECKING:
    from pandas import DataFrame

_TEXT_COLUMNS = ("hash", "colony", "species", "field", "winner", "first", "second", "scenario", "error", "forfeit")

# The command puts an apostrophe before what a spreadsheet would run.
_SPREADSHEET_GUARD = re.compile(r"^'(?=\s*[=+\-@])")


class RunResult:
    """One finished run. `lineage`, `fields` and `replay` play it again when they are first asked for."""

    def __init__(self, play: Callable[..., dict[str, Any]]) -> None:
        self._play = play
        with _folder(None) as folder:
            self.summary = play(stats=folder / "stats.csv", cells=folder / "cells.csv")
            self.stats = _table(folder / "stats.csv")
            self.cells = _table(folder / "cells.csv")
        self.winner: str | None = self.summary["winner"]
        self.hash: str = self.summary["hash"]

    @cached_property
    def lineage(self) -> "DataFrame":
        with self._again("lineage", ".csv") as file:
            return _table(file)

    @cached_property
    def fields(self) -> "DataFrame":
        with self._again("fields", ".csv") as file:
            return _table(file)

    def replay(self) -> Page:
        with self._again("replay", ".html") as file:
            return _page(file)

    def __repr__(self) -> str:
        return f"<RunResult after {self.summary['seconds']:g} s: winner {self.winner}, hash {self.hash}>"

    @contextmanager
    def _again(self, output: str, ending: str) -> Iterator[Path]:
        with _folder(None) as folder:
            if self._play(**{output: folder / f"{output}{ending}"})["hash"] != self.hash:
                raise RuntimeError("the run went otherwise this time; its files have changed, or a policy keeps state")
            yield folder / f"{output}{ending}"


@dataclass(frozen=True, eq=False)
class SweepResult:
    """The tables of a sweep's folder. `series` and `sensitivity` are None unless the plan asks for them."""

    runs: "DataFrame" = field(repr=False)
    summary: "DataFrame"
    series: "DataFrame | None" = field(repr=False)
    report: Page = field(repr=False)
    sensitivity: "DataFrame | None" = field(repr=False)


@dataclass(frozen=True, eq=False)
class TournamentResult:
    """The standings and pairs of `colony tournament --json`, and the games of its folder."""

    standings: "DataFrame"
    pairs: "DataFrame" = field(repr=False)
    games: "DataFrame" = field(repr=False)
    report: Page = field(repr=False)


def run(
    scenario: ScenarioLike,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    changes: Mapping[str, object] | None = None,
    policies: Mapping[str, NameOrPath] | None = None,
    threads: int | None = None,
    allow_code: bool = False,
    observer: ObserverLike | None = None,
) -> RunResult:
    """Plays a scenario to its end, as `colony run` does. `policies` gives colonies other policies, by name.

    `observer` is needed only for a model that was trained with parts of your own.
    """
    flags = _scenario_flags(seed, seconds, changes) + _flags(threads=threads, allow_code=allow_code, json=True)
    for colony, policy in checked_mapping("policies", policies or {}).items():
        flags.append(f"--policy={colony}={checked_name('a policy', policy)}")
    return RunResult(partial(_play, copy.deepcopy(scenario), flags, observer))


def sweep(
    plan: ScenarioLike,
    *,
    seconds: float | None = None,
    changes: Mapping[str, object] | None = None,
    out: str | os.PathLike[str] | None = None,
    threads: int | None = None,
    allow_code: bool = False,
    observer: ObserverLike | None = None,
    **keys: Any,
) -> SweepResult:
    """Runs a plan, as `colony sweep` does. With `out`, the results stay in that folder, and a second call resumes.

    Give a plan's path or dict, or else a scenario and the plan's keys: `sweep("duel", replicates=20, vary={...})`.
    """
    if fixed := {**checked_mapping("changes", changes or {}), **({} if seconds is None else {"stop.seconds": seconds})}:
        keys["set"] = {**checked_mapping("set", keys.get("set", {})), **fixed}
    if keys:
        plan = {"scenario": plan, **keys}
    with ExitStack() as stack:
        if isinstance(plan, Mapping) and "scenario" in plan:
            scenario = stack.enter_context(as_argument("scenario", plan["scenario"]))
            plan = {**plan, "scenario": scenario}
        file, folder = stack.enter_context(as_argument("plan", plan)), stack.enter_context(_folder(out))
        call("sweep", _flags(out=folder, threads=threads, allow_code=allow_code, json=True), [file], observer)
        if out is None and (folder / "kept").exists():
            warnings.warn("the files of keep are dropped; give out, the folder for them", stacklevel=2)
        series, sensitivity = (
            _table(table) if table.exists() else None for table in (folder / "series.csv", folder / "sensitivity.csv")
        )
        runs, summary = _table(folder / "runs.csv"), _table(folder / "summary.csv")
        return SweepResult(runs, summary, series, _page(folder / "report.html"), sensitivity)


def tournament(
    scenario: ScenarioLike,
    policies: Sequence[NameOrPath],
    *,
    games: int | None = None,
    also_on: Sequence[ScenarioLike] = (),
    seed: int | None = None,
    seconds: float | None = None,
    changes: Mapping[str, object] | None = None,
    out: str | os.PathLike[str] | None = None,
    threads: int | None = None,
    allow_code: bool = False,
    observer: ObserverLike | None = None,
    guard: bool = False,
) -> TournamentResult:
    """Plays each pair of policies, as `colony tournament` does."""
    import pandas

    entries = [checked_name("a policy", policy) for policy in _checked_list("policies", policies)]
    flags = _scenario_flags(seed, seconds, changes)
    flags += _flags(games=games, threads=threads, allow_code=allow_code, guard=guard, json=True)
    with ExitStack() as stack:
        first = stack.enter_context(as_argument("scenario", scenario))
        for number, other in enumerate(_checked_list("also_on", also_on), 2):
            flags += _flags(also_on=stack.enter_context(as_argument(f"scenario {number}", other)))
        folder = stack.enter_context(_folder(out))
        result = json.loads(call("tournament", [*flags, *_flags(out=folder)], [first, *entries], observer))
        standings, pairs = pandas.DataFrame(result["standings"]), pandas.DataFrame(result["pairs"])
        return TournamentResult(standings, pairs, _table(folder / "games.csv"), _page(folder / "report.html"))


def _play(scenario: ScenarioLike, flags: list[str], observer: ObserverLike | None, **outputs: Path) -> dict[str, Any]:
    with as_argument("scenario", scenario) as name:
        summary: dict[str, Any] = json.loads(call("run", [*flags, *_flags(**outputs)], [name], observer))
    return summary


def _checked_list(name: str, values: Any) -> list[Any]:
    if not isinstance(values, Iterable) or isinstance(values, str | Mapping):
        raise TypeError(f"{name} must be a list, not {values!r}")
    return list(values)


def _scenario_flags(seed: int | None, seconds: float | None, changes: Mapping[str, object] | None) -> list[str]:
    sets = [f"--set={key}={change_text(value)}" for key, value in checked_mapping("changes", changes or {}).items()]
    return sets + _flags(seed=None if seed is None else java_seed(seed), seconds=seconds)


def _flags(**values: object) -> list[str]:
    given = {f"--{name.replace('_', '-')}": value for name, value in values.items() if value is not None}
    return [flag if value is True else f"{flag}={value}" for flag, value in given.items() if value is not False]


@contextmanager
def _folder(kept: str | os.PathLike[str] | None) -> Iterator[Path]:
    if kept is not None:
        yield Path(kept)
    else:
        with tempfile.TemporaryDirectory(prefix="cellcolony-") as folder:
            yield Path(folder)


def _table(file: Path) -> "DataFrame":
    """Names stay text, also one such as 007 or NA, and numbers keep every digit."""
    import pandas

    texts: dict[Hashable, str] = dict.fromkeys(_TEXT_COLUMNS, "str")
    table = pandas.read_csv(file, dtype=texts, keep_default_na=False, na_values=[""], float_precision="round_trip")
    return table.replace(_SPREADSHEET_GUARD, "", regex=True).rename(columns=partial(_SPREADSHEET_GUARD.sub, ""))


def _page(file: Path) -> Page:
    return Page(file.read_bytes().decode())
