"""Trains one network that plays both colonies of the duel, and then tries it on a script that it has never met."""

import argparse
from pathlib import Path

import torch
from train_ppo import train

from cellcolony import tournament
from cellcolony.export import to_onnx
from cellcolony.sb3 import CellVecEnv

# Three meals and a split are worth as much as one enemy. Cells that fear death leave the contested food to others.
REWARDS = {"meal": 0.2, "split": 0.4, "death": 0, "damage_dealt": 0, "rival_damage": 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("self-play.onnx"), help="the model's file")
    parser.add_argument("--steps", type=int, default=10_000_000, help="slot-steps of training, empty slots included")
    parser.add_argument("--seed", type=int, default=1000, help="the seed of the training")
    parser.add_argument("--games", type=int, default=100, help="games against classic, on seeds that it has not seen")
    options = parser.parse_args()
    if options.out.suffix != ".onnx" or not options.out.parent.is_dir():
        parser.error(f"--out: {options.out} must end in .onnx, in a folder that exists")

    torch.set_num_threads(1)  # The network is too small to gain from more.
    # Any cell beyond the slots stands still, so no script has a part in what is learned.
    cells = CellVecEnv("duel", ["red", "blue"], worlds=4, threads=2, fallback="idle", rewards=REWARDS)
    to_onnx(train(cells, options.steps, options.seed), options.out, cells.environment)
    cells.close()
    print(f"Wrote {options.out}.", flush=True)
    print(tournament("duel", [options.out, "classic"], games=options.games).standings.to_string(index=False))


if __name__ == "__main__":
    main()
