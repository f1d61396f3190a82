"""Networks go from torch to ONNX, and Java picks the actions that Python picks."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import jpype
import numpy as np
import onnx
import pytest
import torch
from numpy.typing import NDArray
from stable_baselines3 import DQN, PPO, SAC
from stable_baselines3.common.vec_env import VecNormalize
from test_learning import WIDTH

from cellcolony import ColonyEnv, Environment, World, run
from cellcolony._jvm import java_class
from cellcolony.export import add_metadata, to_onnx
from cellcolony.sb3 import CellVecEnv

PYTHON = Path(__file__).resolve().parents[1]


def java_scores(file: Path, observations: NDArray[Any]) -> NDArray[np.float32]:
    scores = jpype.JFloat[len(observations) * int(java_class("ai.learn.Action").COUNT)]
    rows = jpype.JFloat[:](observations.astype(np.float32).ravel())
    java_class("ai.onnx.OnnxModel").load(file).score(len(observations), rows, scores)
    return np.array(scores, np.float32).reshape(len(observations), -1)


def some_observations(env: Environment) -> NDArray[np.float32]:
    return np.random.default_rng(1).uniform(-1, 1, (50, len(env.feature_names))).astype(np.float32)


def test_the_example_trains_exports_and_plays(tmp_path: Path) -> None:
    model, recorded = tmp_path / "ppo.onnx", tmp_path / "ppo.csv"
    example = [sys.executable, str(PYTHON / "examples/train_ppo.py"), "--steps", "1", "--games", "2"]
    done = subprocess.run(
        [*example, "--out", str(model), "--record", str(recorded)],
        env=os.environ | {"PYTHONPATH": str(PYTHON / "src")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "rating" in done.stdout.lower()
    table = np.loadtxt(recorded, delimiter=",", skiprows=1)
    assert len(set(table[:, 0])) > 1
    assert java_scores(model, table[:, 1:]).argmax(axis=1).tolist() == table[:, 0].tolist()


def test_a_module_keeps_its_scores_its_interval_and_its_mode(tmp_path: Path) -> None:
    torch.manual_seed(1)
    env, file = Environment(interval=4), tmp_path / "net.onnx"
    network = torch.nn.Sequential(torch.nn.Dropout(), torch.nn.Linear(len(env.feature_names), len(env.action_names)))
    to_onnx(network, file, env)
    assert network.training
    observations = some_observations(env)
    expected = network.eval()(torch.from_numpy(observations)).detach().numpy()
    np.testing.assert_allclose(java_scores(file, observations), expected, atol=1e-5)
    assert java_class("ai.onnx.OnnxModel").load(file).interval() == 4


@pytest.mark.parametrize("algorithm", [PPO, DQN])
def test_stock_models_pick_the_same_actions(algorithm: Any, tmp_path: Path) -> None:
    cells, file = CellVecEnv(slots=8), tmp_path / "stock.onnx"
    model = algorithm("MlpPolicy", cells, seed=1)
    to_onnx(model, file, cells.environment)
    observations = some_observations(cells.environment)
    actions, _ = model.predict(observations, deterministic=True)
    assert java_scores(file, observations).argmax(axis=1).tolist() == actions.tolist()


def test_what_java_could_not_play_is_refused(tmp_path: Path) -> None:
    cells, file = CellVecEnv(slots=8), tmp_path / "bad.onnx"
    env = cells.environment
    with pytest.raises(ValueError, match=r"must turn float32 .* but it failed"):
        to_onnx(torch.nn.Linear(3, len(env.action_names)), file, env)
    with pytest.raises(ValueError, match=r"it gave torch.float32 \[3, 2\]"):
        to_onnx(torch.nn.Linear(len(env.feature_names), 2), file, env)
    with pytest.raises(ValueError, match="normalised observations"):
        to_onnx(PPO("MlpPolicy", VecNormalize(cells)), file, env)
    with pytest.raises(ValueError, match="takes a dict"):
        to_onnx(PPO("MultiInputPolicy", ColonyEnv(slots=2)), file, env)
    with pytest.raises(TypeError, match="cannot export a str"):
        to_onnx("ppo.zip", file, env)  # type: ignore[arg-type]
    assert not file.exists()


class Gru(torch.nn.Module):
    """A recurrent network with random weights."""

    def __init__(self, env: Environment) -> None:
        super().__init__()
        self.cell = torch.nn.GRUCell(len(env.feature_names), 12)
        self.head = torch.nn.Linear(12, len(env.action_names) + len(env.control_names))

    def forward(self, observations: torch.Tensor, states: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        states = self.cell(observations, states)
        return self.head(states), states


def java_steps(file: Path, observations: NDArray[Any], steps: int) -> NDArray[np.float32]:
    model, rows = java_class("ai.onnx.OnnxModel").load(file), jpype.JFloat[:](observations.ravel())
    width = len(model.actionSet().actions()) + len(model.actionSet().controls())
    scores, states = (jpype.JFloat[len(observations) * size] for size in (width, model.stateSize()))
    for _ in range(steps):
        model.score(len(observations), rows, scores, states)
    return np.array(scores, np.float32).reshape(len(observations), -1)


def test_a_recurrent_network_keeps_its_state_also_through_a_snapshot(tmp_path: Path) -> None:
    torch.manual_seed(1)
    env, file = Environment(observer="basic+nearest(k=2)", action_set="heading+signals"), tmp_path / "gru.onnx"
    network, observations = Gru(env), some_observations(env)
    to_onnx(network, file, env, state_size=12)
    states = torch.zeros(50, 12)
    for _ in range(3):
        scores, states = network(torch.from_numpy(observations), states)
    np.testing.assert_allclose(java_steps(file, observations, 3), scores.detach(), atol=1e-5)

    world = World(policies={"red": file})
    world.run(5)
    world.save(tmp_path / "game.snapshot")
    file.unlink()
    restored = World.load(tmp_path / "game.snapshot")
    assert [each.run(5) or each.hash for each in (world, restored)] == [world.hash] * 2
    assert len(set(world.cells["signal"])) > 2


@pytest.mark.parametrize("algorithm", [PPO, SAC])
def test_a_model_with_controls_gives_the_action_that_it_predicts(algorithm: Any, tmp_path: Path) -> None:
    cells, file = CellVecEnv(slots=8, action_set="heading"), tmp_path / "heading.onnx"
    tuning = {"n_steps": 8} if algorithm is PPO else {"buffer_size": 800, "learning_starts": 8}
    model = algorithm("MlpPolicy", cells, seed=1, **tuning).learn(32)
    to_onnx(model, file, cells.environment)
    observations = some_observations(cells.environment)
    expected, _ = model.predict(observations, deterministic=True)
    np.testing.assert_allclose(java_steps(file, observations, 1), expected, atol=1e-5)


def test_sb3_contribs_models_pick_the_same_actions(tmp_path: Path) -> None:
    contrib = pytest.importorskip("sb3_contrib", reason="sb3-contrib is not installed")
    cells, file = CellVecEnv(slots=8), tmp_path / "contrib.onnx"
    observations = some_observations(cells.environment)
    lstm = {"policy_kwargs": {"lstm_hidden_size": 8, "n_lstm_layers": 2}}
    for algorithm, policy, more in (
        (contrib.MaskablePPO, "MlpPolicy", {}),
        (contrib.RecurrentPPO, "MlpLstmPolicy", lstm),
    ):
        model, state = algorithm(policy, cells, n_steps=16, seed=1, **more).learn(1), None
        to_onnx(model, file, cells.environment)
        for _ in range(3):
            actions, state = model.predict(observations, state, deterministic=True)
        assert java_steps(file, observations, 3).argmax(axis=1).tolist() == actions.tolist()


@pytest.mark.filterwarnings("ignore::FutureWarning")  # Within torch.
def test_a_file_from_torchs_default_exporter_plays(tmp_path: Path) -> None:
    env, file = Environment(), tmp_path / "dynamo.onnx"
    network, observations = torch.nn.Linear(47, 14).eval(), some_observations(env)
    torch.onnx.export(network, (torch.zeros(3, 47),), file, verbose=False)
    expected = network(torch.from_numpy(observations)).detach()

    model = onnx.load(file, load_external_data=False)
    assert model.graph.initializer[0].external_data
    onnx.helper.set_model_props(model, {"cellcolony.observation_version": "1", "cellcolony.interval": "10"})
    file.write_bytes(model.SerializeToString())
    np.testing.assert_allclose(java_scores(file, observations), expected, atol=1e-5)

    add_metadata(file, env)
    file.with_suffix(".onnx.data").unlink()
    np.testing.assert_allclose(java_scores(file, observations), expected, atol=1e-5)


def test_a_model_with_an_observer_of_the_users_own_can_be_the_opponent(tmp_path: Path) -> None:
    (tmp_path / "Width.java").write_text(WIDTH)
    env, file = Environment(observer=tmp_path / "Width.java"), tmp_path / "own.onnx"
    to_onnx(torch.nn.Linear(1, 14), file, env)
    env.reset(1, opponents=file)
    env.step()
    with pytest.raises(ValueError, match=r"own\.onnx: there is no observer my.width-v2"):
        World(policies={"red": file})
    settings = {"policies": {"red": file}, "observer": tmp_path / "Width.java", "changes": {"stop.seconds": 3}}
    world = World(**settings)
    world.run()
    assert run("duel", **settings).hash == world.hash


def test_the_self_play_example_runs(tmp_path: Path) -> None:
    example = [sys.executable, str(PYTHON / "examples/self_play.py"), "--steps", "1", "--games", "2"]
    variables = os.environ | {"PYTHONPATH": str(PYTHON / "src")}
    printed = subprocess.run(example, cwd=tmp_path, env=variables, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert re.search(r"self-play\.onnx +\d+", printed)
