import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cellcolony
from cellcolony import World

ROOT = Path(__file__).resolve().parents[2]
ODD_NAMES = {
    "map": {"file": "room.txt", "legend": {"f": {"food": {"amount": 50}}}},
    "colonies": [{"name": name, "cells": [{"count": count}]} for count, name in enumerate(["=NA", "007"], 2)],
    "stop": {"seconds": 3},
}


@pytest.fixture
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    (tmp_path / "room.txt").write_text("....\n.f#.\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_run_and_a_world_are_the_game_of_the_command() -> None:
    assert cellcolony.run("classic").hash == "465bac16ab6d9005"
    settings = {"seed": 3, "changes": {"traits.speed": 90, "stop.seconds": 40}, "policies": {"red": "raider"}}
    result, world = cellcolony.run("duel", **settings), World("duel", **settings)
    assert world.run() == result.summary["stopReason"] == "time"
    assert (world.hash, world.winner) == (result.hash, result.winner)
    assert dict(result.stats.groupby("colony")["population"].last()) == world.populations
    columns = ["id", "colony", "x", "y", "health", "meals"]
    pd.testing.assert_frame_equal(
        pd.DataFrame(world.cells)[columns], result.cells[columns], check_dtype=False, check_exact=True
    )
    assert (result.lineage["fate"] == "alive").sum() == len(result.cells)
    assert result.hash in result.replay().html


def test_a_dict_finds_its_files_keeps_its_names_and_leaves_nothing(folder: Path) -> None:
    result, world = cellcolony.run(ODD_NAMES), World(ODD_NAMES)
    assert result.stats["colony"].unique().tolist() == ["=NA", "007"]
    world.run()
    assert world.hash == result.hash
    assert [file.name for file in folder.iterdir()] == ["room.txt"]


def test_a_sweep_takes_a_file_a_dict_or_keywords_and_resumes(folder: Path) -> None:
    keys = {"replicates": 2, "vary": {"traits.speed": np.array([40, 80])}, "series": {"everySeconds": 1}}
    first = cellcolony.sweep(ODD_NAMES, out="results", **keys)
    assert first.runs["traits.speed"].tolist() == [40, 80, 40, 80]
    assert first.runs["winner"].tolist() == ["007"] * 4
    assert "=NA.population" in first.runs
    assert len(first.series) == 4 * 4 * 2
    assert "cellcolony-" not in first.report.html
    longer = cellcolony.sweep({"scenario": ODD_NAMES, **keys, "replicates": 3}, out="results")
    assert set(first.runs["hash"]) < set(longer.runs["hash"])
    Path("plan.json").write_text(json.dumps({"scenario": "duel", "replicates": 1, "set": {"stop.seconds": 1}}))
    assert cellcolony.sweep("duel", replicates=1, seconds=2).runs["seconds"].tolist() == [2]
    assert cellcolony.sweep(Path("plan.json")).series is None


def test_a_sobol_sample_has_its_indices_and_kept_files_need_a_folder(folder: Path) -> None:
    keys = {"vary": {"traits.speed": {"min": 10, "max": 90}}, "sample": {"method": "sobol", "count": 2}}
    indices = cellcolony.sweep("duel", seconds=1, keep=["cells"], out="results", **keys).sensitivity
    assert set(indices["key"]) == {"traits.speed", "seed"}
    assert len(list((folder / "results/kept").glob("*.cells.csv"))) == 8
    with pytest.warns(UserWarning, match="the files of keep are dropped"):
        cellcolony.sweep("duel", seconds=1, keep=["cells"])


def test_a_tournament_gives_its_tables(folder: Path) -> None:
    result = cellcolony.tournament("duel", ["idle", "forager"], games=2, seconds=25, also_on=[ODD_NAMES])
    assert result.standings["policy"].tolist() == ["forager", "idle"]
    assert result.pairs["games"].tolist() == [4]
    assert set(result.games["scenario"]) == {"duel", "scenario 2"}


def test_bad_input_is_named(folder: Path) -> None:
    with pytest.raises(ValueError, match=r"^scenario: colonys: unknown key"):
        cellcolony.run({**ODD_NAMES, "colonys": []})
    with pytest.raises(ValueError, match="no such file or built-in scenario"):
        cellcolony.run("-duel")
    with pytest.raises(ValueError, match=r"^changes: traits\.sped"):
        cellcolony.run("duel", changes={"traits.sped": 3})
    with pytest.raises(TypeError, match="seed must be a whole number"):
        cellcolony.run("duel", seed=1.5)
    with pytest.raises(TypeError, match="policies must be a list"):
        cellcolony.tournament("duel", "classic")
    with pytest.raises(ValueError, match=r"^plan: replicats: unknown key"):
        cellcolony.sweep("duel", replicats=3)
    with pytest.raises(ValueError, match="no colony 'pink'"):
        World().edit("damage", colony="pink", amount=1)
    with pytest.raises(ValueError, match="no field 'sugar'"):
        World().field("sugar")


def test_a_fork_and_a_snapshot_go_on_alike_and_an_edit_stays_in_its_own_world(folder: Path) -> None:
    world = World("siege", seed=2)
    assert world.run(5) is None
    world.save("five.snapshot")
    fork, loaded, edited = world.fork(), World.load("five.snapshot"), world.fork()
    assert edited.edit("remove", colony="red", species="wasp") == 3
    for each in world, fork, loaded, edited:
        each.step(20)
    assert world.hash == fork.hash == loaded.hash != edited.hash
    assert (world.tick, world.seconds) == (120, 6)
    assert [(each.cells["species"] == "wasp").sum() for each in (world, edited)] == [6, 3]
    assert world.food["seats"].tolist() == [16, 16, 10, 10, 10, 10]


def test_a_field_is_an_array_by_row_and_column() -> None:
    world = World(ODD_NAMES | {"map": {"rows": ["....", "...."]}, "fields": [{"name": "sugar", "mesh": 50}]})
    world.edit("addToField", field="sugar", x=175, y=25, amount=8)
    assert world.field("sugar").tolist() == [[0, 0, 0, 8], [0, 0, 0, 0]]


def test_a_scenarios_code_runs_only_if_it_is_allowed() -> None:
    epidemic = ROOT / "examples/extending/epidemic.yaml"
    for start in World, cellcolony.run:
        with pytest.raises(ValueError, match="code"):
            start(epidemic)
    assert "sick" in World(epidemic, allow_code=True).cells.dtype.names
