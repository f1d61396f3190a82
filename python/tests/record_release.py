"""Python's part of scripts/record-release.sh. Takes the release's folder."""

import sys
from pathlib import Path

import public_names
import torch

from cellcolony import Environment
from cellcolony.export import to_onnx

# Each score is one feature times a power of two, so that no processor rounds it differently.
WEIGHTS = {
    "feed": ("hasSeat", 4),
    "go_to_free_base": ("hunger", 8),
    "attack_nearest": ("enemy.closeness", 2),
    "explore": ("health", 0.25),
}


def main(folder: Path) -> None:
    (folder / "python-names.txt").write_text("".join(f"{fact}\n" for fact in sorted(public_names.facts())))
    with Environment(interval=7) as env, torch.no_grad():
        network = torch.nn.Linear(len(env.feature_names), len(env.action_names), bias=False)
        network.weight.zero_()
        for action, (feature, weight) in WEIGHTS.items():
            network.weight[env.action_names.index(action), env.feature_names.index(feature)] = weight
        to_onnx(network, folder / "stored" / "model.onnx", env)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
