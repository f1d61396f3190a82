"""Writes a trained network as an ONNX file, which is a policy for Java and the colony command. Needs torch and onnx."""

import copy
import io
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

import onnx
import torch

from cellcolony._environment import Environment

if TYPE_CHECKING:
    from stable_baselines3.common.base_class import BaseAlgorithm

__all__ = ["to_onnx"]

_OPSET = 17
_TRIAL_ROWS = 3


def to_onnx(model: "torch.nn.Module | BaseAlgorithm", path: str | os.PathLike[str], environment: Environment) -> None:
    """Exports a module from observations [N, features] to scores [N, actions], or a Stable-Baselines3 model.

    The environment is the one it was trained in, and gives the observation version and the interval. Java takes each
    cell's legal action with the highest score, so the network need not mask. The model itself is left as it is.
    """
    network = copy.deepcopy(model if isinstance(model, torch.nn.Module) else _scorer(model)).cpu().eval()
    observations = torch.zeros(_TRIAL_ROWS, len(environment.feature_names))
    _check(network, observations, len(environment.action_names))
    exported = onnx.load_from_string(_trace(network, observations))
    onnx.helper.set_model_props(
        exported,
        {
            "cellcolony.observation_version": str(environment.observation_version),
            "cellcolony.interval": str(environment.interval),
        },
    )
    Path(path).write_bytes(exported.SerializeToString())


class _Logits(torch.nn.Module):
    """The actor of an actor-critic policy."""

    def __init__(self, policy: Any) -> None:
        super().__init__()
        # The distribution holds the last batch of training, with its gradients, and cannot be copied.
        self.policy = copy.copy(policy)
        self.policy.action_dist = type(policy.action_dist)(policy.action_dist.action_dim)

    def forward(self, observations: torch.Tensor) -> Any:
        with warnings.catch_warnings():
            # The tracer warns of the checks that a distribution makes.
            warnings.filterwarnings("ignore", module="torch.distributions")
            return self.policy.get_distribution(observations).distribution.logits


def _scorer(model: Any) -> torch.nn.Module:
    policy: Any = getattr(model, "policy", None)
    if not hasattr(policy, "q_net") and not hasattr(policy, "get_distribution"):
        raise TypeError(f"cannot export a {type(model).__name__}; give a torch module, or a PPO, A2C or DQN model")
    if getattr(model.get_vec_normalize_env(), "norm_obs", False):
        raise ValueError("the model was trained on normalised observations, but Java would hand it the plain ones")
    scorer: torch.nn.Module = policy.q_net if hasattr(policy, "q_net") else _Logits(policy)
    return scorer


def _check(network: torch.nn.Module, observations: torch.Tensor, actions: int) -> None:
    needed = f"the network must turn float32 [N, {observations.shape[1]}] into float32 [N, {actions}]"
    try:
        with torch.no_grad():
            scores = network(observations)
    except RuntimeError as error:
        raise ValueError(f"{needed}, but it failed: {error}") from error
    if not isinstance(scores, torch.Tensor):
        raise ValueError(f"{needed}, but it gave a {type(scores).__name__}")
    if scores.shape != (_TRIAL_ROWS, actions) or scores.dtype != torch.float32:
        raise ValueError(f"{needed}, but for N = {_TRIAL_ROWS} it gave {scores.dtype} {list(scores.shape)}")


def _trace(network: torch.nn.Module, observations: torch.Tensor) -> bytes:
    file: Any = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # The newer exporter needs one more package, onnxscript.
        torch.onnx.export(
            network,
            (observations,),
            file,
            input_names=["observations"],
            output_names=["scores"],
            dynamic_axes={"observations": {0: "cells"}, "scores": {0: "cells"}},
            opset_version=_OPSET,
            dynamo=False,
        )
    return bytes(file.getvalue())
