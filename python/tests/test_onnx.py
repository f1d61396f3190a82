"""Networks go from torch to ONNX, and Java picks the actions that Python picks."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import jpype
import numpy as np
import pytest
import torch
from numpy.typing import NDArray
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.vec_env import VecNormalize

from cellcolony import Environment
from cellcolony._jvm import java_class
from cellcolony.export import to_onnx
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
    run = subprocess.run(
        [*example, "--out", str(model), "--record", str(recorded)],
        env=os.environ | {"PYTHONPATH": str(PYTHON / "src")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    assert "rating" in run.stdout.lower()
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
    with pytest.raises(TypeError, match="cannot export a str"):
        to_onnx("ppo.zip", file, env)  # type: ignore[arg-type]
    assert not file.exists()
