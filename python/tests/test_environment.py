import gc
import json
import shutil
from pathlib import Path
from typing import Any

import jpype
import numpy as np
import pytest
from players import forage, play_out

from cellcolony import Environment, Fate

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SHORT = {"stop.seconds": 20}


def test_the_arrays_are_javas_own_memory() -> None:
    env = Environment(worlds=2, slots=8)
    buffers, observations = env._worlds._java.buffers(), env.observations
    env.reset(1)
    env.actions[1, 2] = 9
    assert buffers.actions().get(8 + 2) == 9
    assert observations[1, 2, 0] == buffers.observations().get((8 + 2) * len(env.feature_names)) == 1
    with pytest.raises(ValueError, match="read-only"):
        env.ids[0, 0] = 5


def test_a_view_outlives_its_environment() -> None:
    with Environment() as env:
        env.reset(1)
        view = env.observations[0, :6]
        buffer = jpype.JClass("java.lang.ref.WeakReference")(env._worlds._java.buffers().observations())
    expected = view.copy()
    del env
    collect_garbage()
    assert buffer.get() is not None
    assert np.array_equal(view, expected)
    del view
    collect_garbage()
    assert buffer.get() is None


def collect_garbage() -> None:
    gc.collect()
    jpype.JClass("java.lang.System").gc()


def test_the_arrays_agree_with_the_world_through_births_and_deaths() -> None:
    env = Environment(slots=32)
    env.reset(2)
    fates = set()
    while not (env.terminated[0] or env.truncated[0]):
        env.step(forage(env))
        assert env.alive.sum() + env.overflow[0] == env.world().colony(env.colony).population()
        world = env.world()
        assert all(world.cell(cell).isPresent() for cell in env.ids[env.alive].tolist())
        assert np.array_equal(env.observations.any(axis=-1), env.alive)
        fates.update(env.fates[0].tolist())
    assert fates == set(Fate)


def test_a_world_depends_only_on_its_seed() -> None:
    alone = Environment(changes=SHORT)
    hashes = play_out(Environment(worlds=3, threads=2, changes=SHORT), seed=7)
    assert hashes == [play_out(alone, seed)[0] for seed in (7, 8, 9)]
    assert len(set(hashes)) == 3
    assert play_out(alone, 2**64 - 1) == play_out(alone, -1)


@pytest.mark.parametrize(
    "setting",
    [{"opponents": "idle"}, {"opponents": {"blue": "idle"}}, {"fallback": "idle"}, {"interval": 3}, {"colony": "blue"}],
    ids=str,
)
def test_a_setting_changes_the_game(setting: dict[str, Any]) -> None:
    assert play_out(Environment(slots=4, changes=SHORT, **setting)) != play_out(Environment(slots=4, changes=SHORT))


def test_rewards_take_their_weights() -> None:
    env = Environment(rewards={"meal": 0, "split": 7, "damage_dealt": 0})
    env.reset(1)
    while not (env.fates == Fate.SPLIT).any():
        assert not env.cell_rewards.any()
        env.step(forage(env))
    assert set(env.cell_rewards[env.fates == Fate.SPLIT]) == {7}


def test_changes_take_python_and_numpy_values() -> None:
    cells = [{"x": 300.5, "y": np.float32(300), "count": np.int64(3)}]
    env = Environment(changes={"colonies.red.cells": cells, "stop.seconds": np.float64(2), "world.physics": "rigid"})
    play_out(env)
    assert (env.alive.sum(), env.world().seconds(), env.winner()) == (3, 2, None)


@pytest.mark.parametrize(("neutral", "learner"), [("no", "ants"), ("false", "ants"), ("yes", "bees"), ("true", "bees")])
def test_the_learner_is_the_first_colony_that_can_win(tmp_path: Path, neutral: str, learner: str) -> None:
    scenario = tmp_path / "world.yaml"
    scenario.write_text(
        "world: {width: 500, height: 500}\ncolonies:\n"
        f"  - {{name: ants, neutral: {neutral}, cells: [{{x: 50, y: 50}}]}}\n"
        "  - {name: bees, cells: [{x: 400, y: 400}]}\n"
    )
    assert Environment(scenario).colony == learner


def test_paths_start_at_pythons_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    Environment()
    monkeypatch.chdir(tmp_path)
    colonies = [{"name": name, "cells": [{"x": x, "y": 50}]} for name, x in (("ants", 50), ("bees", 450))]
    Path("mine.json").write_text(json.dumps({"format": 1, "world": {"width": 500, "height": 99}, "colonies": colonies}))
    shutil.copy(EXAMPLES / "policies/Hunter.java", tmp_path)
    env = Environment("mine.json", opponents=Path("Hunter.java"), changes=SHORT)
    assert env.colony == "ants"
    assert play_out(env) != play_out(Environment("mine.json", opponents="idle", changes=SHORT))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"scenario": "duell"}, ValueError, "duell: no such file or built-in scenario.*duel"),
        ({"colony": "green"}, ValueError, "green"),
        ({"worlds": 0}, ValueError, "worlds"),
        ({"slots": 2**40}, ValueError, "slots"),
        ({"slots": 1.5}, TypeError, "slots must be a whole number"),
        ({"slot": 4}, TypeError, "no setting 'slot'.*slots"),
        ({"opponents": "nobody"}, ValueError, "nobody"),
        ({"opponents": {"red": "idle"}}, ValueError, "learner's colony"),
        ({"fallback": "Missing.java"}, ValueError, "Missing.java"),
        ({"rewards": {"meals": 1}}, ValueError, "no reward 'meals'.*meal"),
        ({"rewards": {"meal": float("nan")}}, ValueError, "finite"),
        ({"changes": {"traits.sped": 1}}, ValueError, "sped"),
        ({"changes": {"traits.speed": {1}}}, TypeError, "cannot hold"),
    ],
)
def test_a_bad_argument_is_named(arguments: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message) as caught:
        Environment(**arguments)
    assert type(caught.value) is error
    assert "org.cellcolony" not in str(caught.value)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([[0, 99]], "no action 99"),
        ([[-1, 0]], "no action -1"),
        ([[0, 2**32]], "no action 4294967296"),
        ([[0.5, 0]], "whole numbers"),
        ([0, 0], r"shape \(1, 2\)"),
    ],
)
def test_a_bad_action_moves_nothing(actions: Any, message: str) -> None:
    env = Environment(slots=2)
    env.reset(1)
    before = env.world().hash()
    with pytest.raises(ValueError, match=message):
        env.step(actions)
    assert env.world().hash() == before


def test_a_step_needs_a_reset_and_an_open_environment() -> None:
    with Environment() as env, pytest.raises(RuntimeError, match="reset"):
        env.step()
    with pytest.raises(RuntimeError, match="closed"):
        env.reset(1)
