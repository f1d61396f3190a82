"""Writes a trained network as an ONNX file, which is a policy for Java and the colony command. Needs torch and onnx."""

import copy
import io
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

import onnx
import torch
from gymnasium import spaces

from cellcolony._environment import Environment
from cellcolony._jvm import java_int

if TYPE_CHECKING:
    from stable_baselines3.common.base_class import BaseAlgorithm

__all__ = ["add_metadata", "to_onnx"]

_OPSET = 17
_TRIAL_ROWS = 3


def to_onnx(
    model: "torch.nn.Module | BaseAlgorithm",
    path: str | os.PathLike[str],
    environment: Environment,
    *,
    state_size: int = 0,
) -> None:
    """Exports a module from observations [N, features] to scores [N, actions + controls], or a Stable-Baselines3 model.

    The environment is the one it was trained in, and gives the observer, the action set and the interval. Java takes
    each cell's legal action with the highest score, so the network need not mask. The model itself is left as it is.

    With a `state_size`, the module is recurrent: it also takes states [N, state_size], and returns (scores, states).
    """
    _check_environment(environment)
    if java_int("state_size", state_size) < 0:
        raise ValueError(f"state_size: {state_size} is not allowed; give 0 or more")
    module = model if isinstance(model, torch.nn.Module) else _scorer(model)
    network = copy.deepcopy(module).cpu().eval()
    widths = [len(environment.feature_names), network.state_size if isinstance(network, _Recurrent) else state_size]
    inputs = tuple(torch.zeros(_TRIAL_ROWS, width) for width in widths if width)
    _check(network, inputs, len(environment.action_names) + len(environment.control_names))
    _write(onnx.load_from_string(_trace(network, inputs)), path, environment)


def add_metadata(path: str | os.PathLike[str], environment: Environment) -> None:
    """Makes a policy of a file from another exporter, such as `torch.onnx.export`, and moves its weights into it."""
    _check_environment(environment)
    _write(onnx.load(os.fspath(path)), path, environment)


def _check_environment(environment: object) -> None:
    if not isinstance(environment, Environment):
        kind = type(environment).__name__
        raise TypeError(f"environment must be an Environment, not a {kind}; an adapter has one as its .environment")


def _write(model: onnx.ModelProto, path: str | os.PathLike[str], environment: Environment) -> None:
    """The layout of release 0.1.0 keeps that release's keys, so that it plays the file too."""
    layout = {"format": "2", "observer": environment.observer, "action_set": environment.action_set}
    ours = {"observation_version": "1"} if environment.observation_version == 1 else layout
    ours["interval"] = str(environment.interval)
    others = {entry.key: entry.value for entry in model.metadata_props if not entry.key.startswith("cellcolony.")}
    onnx.helper.set_model_props(model, others | {f"cellcolony.{key}": value for key, value in ours.items()})
    Path(path).write_bytes(model.SerializeToString())


class _Actor(torch.nn.Module):
    """The actor of a policy of Stable-Baselines3: its logits, or with controls the action that it predicts."""

    def __init__(self, policy: Any) -> None:
        super().__init__()
        self.policy = _without_last_batch(policy)

    def forward(self, observations: torch.Tensor) -> Any:
        with warnings.catch_warnings():
            # The tracer warns of the checks that a distribution makes.
            warnings.filterwarnings("ignore", module="torch.distributions")
            if isinstance(self.policy.action_space, spaces.Box):
                return self.policy._predict(observations, deterministic=True).clamp(-1, 1)
            return self.policy.get_distribution(observations).distribution.logits


class _Recurrent(torch.nn.Module):
    """The actor of sb3-contrib's RecurrentPPO. A state is the hidden values of each layer, then their cell values."""

    def __init__(self, policy: Any) -> None:
        super().__init__()
        self.lstm, self.features = policy.lstm_actor, policy.pi_features_extractor
        self.head = torch.nn.Sequential(policy.mlp_extractor.policy_net, policy.action_net)
        self.has_controls = isinstance(policy.action_space, spaces.Box)
        self.state_size: int = 2 * self.lstm.num_layers * self.lstm.hidden_size

    def forward(self, observations: torch.Tensor, states: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        hidden, cell = states.reshape(-1, 2, self.lstm.num_layers, self.lstm.hidden_size).permute(1, 2, 0, 3).unbind()
        outputs, after = self.lstm(self.features(observations).unsqueeze(0), (hidden.contiguous(), cell.contiguous()))
        scores = self.head(outputs.squeeze(0))
        next_states = torch.stack(after).permute(2, 0, 1, 3).reshape(-1, self.state_size)
        return scores.clamp(-1, 1) if self.has_controls else scores, next_states


def _without_last_batch(policy: Any) -> Any:
    """A distribution holds the last batch of training, with its gradients, and cannot be copied deeply."""
    owner = getattr(policy, "actor", policy)
    if not hasattr(owner, "action_dist"):
        return owner
    bare = copy.copy(owner)
    bare.action_dist = copy.copy(owner.action_dist)
    for name, value in vars(owner.action_dist).items():
        if isinstance(value, torch.Tensor | torch.distributions.Distribution):
            setattr(bare.action_dist, name, None)
    return bare


def _scorer(model: Any) -> torch.nn.Module:
    policy: Any = getattr(model, "policy", None)
    if not any(hasattr(policy, part) for part in ("q_net", "get_distribution", "actor")):
        raise TypeError(f"cannot export a {type(model).__name__}; give a torch module, or a model of Stable-Baselines3")
    if isinstance(policy.observation_space, spaces.Dict):
        raise ValueError(
            "only a model of one cell's plain observation can be exported, and this one takes a dict;"
            " train it on a CellVecEnv, or on PettingZoo's environment with mask_in_info=True"
        )
    if getattr(model.get_vec_normalize_env(), "norm_obs", False):
        raise ValueError("the model was trained on normalised observations, but Java would hand it the plain ones")
    if hasattr(policy, "lstm_actor"):
        return _Recurrent(policy)
    scorer: torch.nn.Module = policy.q_net if hasattr(policy, "q_net") else _Actor(policy)
    return scorer


def _check(network: torch.nn.Module, inputs: tuple[torch.Tensor, ...], scores: int) -> None:
    widths = [scores, *(state.shape[1] for state in inputs[1:])]
    takes, gives = (" and ".join(f"float32 [N, {n}]" for n in each) for each in ([x.shape[1] for x in inputs], widths))
    needed = f"the network must turn {takes} into {gives}"
    try:
        with torch.no_grad():
            result = network(*inputs)
    except (RuntimeError, TypeError) as error:
        raise ValueError(f"{needed}, but it failed: {error}") from error
    outputs = result if isinstance(result, tuple) and len(result) == len(inputs) > 1 else (result,)
    if len(outputs) != len(widths) or not all(isinstance(output, torch.Tensor) for output in outputs):
        raise ValueError(f"{needed}, but it gave a {type(result).__name__}")
    for output, width in zip(outputs, widths, strict=True):
        if output.shape != (_TRIAL_ROWS, width) or output.dtype != torch.float32:
            raise ValueError(f"{needed}, but for N = {_TRIAL_ROWS} it gave {output.dtype} {list(output.shape)}")


def _trace(network: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> bytes:
    file: Any = io.BytesIO()
    input_names, output_names = ["observations", "states"][: len(inputs)], ["scores", "next_states"][: len(inputs)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # The newer exporter needs one more package, onnxscript.
        # These are about an LSTM's checks of its shapes, and about a state that is no input.
        warnings.filterwarnings("ignore", module="torch.nn.modules.rnn")
        warnings.filterwarnings("ignore", "Exporting a model to ONNX with a batch_size other than 1")
        torch.onnx.export(
            network,
            inputs,
            file,
            input_names=input_names,
            output_names=output_names,
            dynamic_axes={name: {0: "cells"} for name in input_names + output_names},
            opset_version=_OPSET,
            dynamo=False,
        )
    return bytes(file.getvalue())
