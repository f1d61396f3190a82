"""Trains red in the duel with PPO, exports the network to ONNX, and enters it in a tournament."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.distributions import Distribution
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.common.torch_layers import MlpExtractor

from cellcolony import Environment, tournament
from cellcolony.export import to_onnx
from cellcolony.sb3 import CellRolloutBuffer, CellVecEnv

HIDDEN = [64, 64]


class MaskedNetworks(MlpExtractor):
    """An actor and a critic. The actor ends in one logit for each action, and gives illegal ones no chance."""

    def __init__(self, features: int, required_features: Sequence[int | None]) -> None:
        super().__init__(features, HIDDEN, torch.nn.Tanh, "cpu")
        self.logits = torch.nn.Linear(HIDDEN[-1], len(required_features))
        self.required = torch.tensor([feature or 0 for feature in required_features])
        self.always_legal = torch.tensor([feature is None for feature in required_features])

    def forward_actor(self, features: torch.Tensor) -> torch.Tensor:
        legal = self.always_legal | (features[:, self.required] > 0)
        return torch.where(legal, self.logits(self.policy_net(features)), -1e9)


class MaskedPolicy(ActorCriticPolicy):
    """The observation says which actions are legal, so plain PPO can mask them."""

    def __init__(self, *args: Any, required_features: Sequence[int | None], **kwargs: Any) -> None:
        self.required_features = required_features
        super().__init__(*args, **kwargs)

    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = MaskedNetworks(self.features_dim, self.required_features)

    def _get_action_dist_from_latent(self, latent_pi: torch.Tensor) -> Distribution:
        return self.action_dist.proba_distribution(action_logits=latent_pi)


def train(cells: CellVecEnv, steps: int, seed: int) -> PPO:
    model = PPO(
        MaskedPolicy,
        cells,
        policy_kwargs={"required_features": cells.environment.required_features},
        rollout_buffer_class=CellRolloutBuffer,
        n_steps=48,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.98,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
        verbose=1,
    )
    return model.learn(steps, log_interval=10)


def record(model: PPO, against: str, file: Path) -> None:
    """Writes a row for each of some cells of one game: the action that Python picks, then the observation."""
    rows = []
    with Environment("duel", "red", opponents=against, fallback="idle") as game:
        game.reset(seed=0)
        while not (game.terminated[0] or game.truncated[0]):
            actions, _ = model.predict(game.observations[0].copy(), deterministic=True)
            rows.append(np.column_stack([actions, game.observations[0]])[game.alive[0]])
            game.step(actions[np.newaxis])
        header = ",".join(["action", *game.feature_names])
    table = np.concatenate(rows)
    np.savetxt(file, table[:: 1 + len(table) // 400], fmt="%.9g", delimiter=",", header=header, comments="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("ppo.onnx"), help="the model's file")
    parser.add_argument("--against", default="random", help="the opponent, in training and in the tournament")
    parser.add_argument("--steps", type=int, default=2_000_000, help="slot-steps of training, empty slots included")
    parser.add_argument("--seed", type=int, default=1000, help="keep it away from the tournament's seeds, 1 and up")
    parser.add_argument("--games", type=int, default=100, help="games in the tournament")
    parser.add_argument("--record", type=Path, help="also write observations and the actions picked for them, as CSV")
    options = parser.parse_args()
    if options.out.suffix != ".onnx" or not options.out.parent.is_dir():
        parser.error(f"--out: {options.out} must end in .onnx, in a folder that exists")

    torch.set_num_threads(1)  # The network is too small to gain from more.
    # Any cell beyond the slots stands still, so no script has a part in what is learned.
    cells = CellVecEnv("duel", "red", worlds=8, slots=256, fallback="idle", opponents=options.against)
    model = train(cells, options.steps, options.seed)
    to_onnx(model, options.out, cells.environment)
    cells.close()
    print(f"Wrote {options.out}.", flush=True)
    if options.record:
        record(model, options.against, options.record)
    # Here the network plays every cell of its colony.
    result = tournament("duel", [options.out, options.against], games=options.games)
    print(result.standings.to_string(index=False))


if __name__ == "__main__":
    main()
