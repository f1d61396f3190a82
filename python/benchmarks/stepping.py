"""Agent-steps per second from Python and from plain Java, which replay the same recorded games in turns."""

import argparse
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import jpype
import numpy as np
from numpy.typing import NDArray

from cellcolony import ColonyVectorEnv, Environment
from cellcolony.pettingzoo import CellParallelEnv
from cellcolony.sb3 import CellVecEnv

SEED = 1
PREFERENCES = {"explore": 1, "attack_nearest": 2, "go_to_free_base": 3, "feed": 4}


class Turn(NamedTuple):
    agent_steps: int
    hashes: str
    seconds: float


def record(env: Environment) -> NDArray[np.int32]:
    """The actions of a scripted forager, up to the step before the first game ends and an adapter resets it."""
    scores = np.array([PREFERENCES.get(name, 0) for name in env.action_names])
    env.reset(SEED)
    steps = []
    while not (env.terminated | env.truncated).any():
        steps.append(np.argmax(env.action_masks * scores, axis=-1))
        env.step(steps[-1])
    return np.array(steps[:-1], np.int32)


def python_turn(
    env: Environment, reset: Callable[..., object], step: Callable[..., object], steps: NDArray[np.int32], replays: int
) -> Turn:
    agent_steps, start = 0, time.perf_counter()
    for _ in range(replays):
        reset(seed=SEED)
        for actions in steps:
            agent_steps += np.count_nonzero(env.alive)
            step(actions)
    seconds = time.perf_counter() - start
    return Turn(agent_steps, ",".join(str(env.world(world).hash()) for world in range(env.worlds)), seconds)


def sb3_player(steps: NDArray[np.int32], replays: int) -> Callable[[], Turn]:
    cells = CellVecEnv("duel", "red", worlds=steps.shape[1])

    def reset(seed: int) -> None:
        cells.seed(seed)
        cells.reset()

    return lambda: python_turn(cells.environment, reset, cells.step, steps.reshape(len(steps), -1), replays)


def pettingzoo_player(steps: NDArray[np.int32], replays: int, fixed_agents: bool) -> Callable[[], Turn]:
    """It has one world, so there is one for each, and they step in turns. The dicts of actions are made beforehand."""
    envs = [CellParallelEnv("duel", "red", fixed_agents=fixed_agents) for _ in range(steps.shape[1])]
    dicts = [[{} for _ in envs] for _ in steps]
    for world, env in enumerate(envs):
        _, infos = env.reset(SEED + world)
        for step, actions in enumerate(steps[:, world].tolist()):
            by_id = dict(zip(env.environment.ids[0].tolist(), actions, strict=True))
            dicts[step][world] = {agent: by_id[infos[agent]["id"]] for agent in env.agents}
            *_, infos = env.step(dicts[step][world])

    def play() -> Turn:
        agent_steps, start = 0, time.perf_counter()
        for _ in range(replays):
            for world, env in enumerate(envs):
                env.reset(SEED + world)
            for step in dicts:
                for env, actions in zip(envs, step, strict=True):
                    agent_steps += np.count_nonzero(env.environment.alive)
                    env.step(actions)
        seconds = time.perf_counter() - start
        return Turn(agent_steps, ",".join(str(env.environment.world().hash()) for env in envs), seconds)

    return play


def start_java(env: Environment, steps_file: Path, replays: int) -> subprocess.Popen[str]:
    """A process of its own, from the JDK and the jar that Python uses."""
    system = jpype.JClass("java.lang.System")
    java = [f"{system.getProperty('java.home')}/bin/java", *shlex.split(os.environ.get("JAVA_OPTS", ""))]
    main = ["-cp", os.environ["CELLCOLONY_JAR"], "org.cellcolony.benchmarks.Stepping"]
    arguments = map(str, [env.worlds, SEED, steps_file, replays])
    return subprocess.Popen([*java, *main, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def java_turn(java: subprocess.Popen[str]) -> Turn:
    print(file=java.stdin, flush=True)
    agent_steps, hashes, nanoseconds = java.stdout.readline().split()
    return Turn(int(agent_steps), hashes, int(nanoseconds) / 1e9)


def measure(worlds: int, options: argparse.Namespace, steps_file: Path) -> dict[str, list[float]]:
    """Each player's agent-steps per second in each turn."""
    vector = ColonyVectorEnv("duel", "red", num_envs=worlds)
    env, replays = vector.environment, max(1, options.games // worlds)
    steps = record(env)
    steps.tofile(steps_file)
    with start_java(env, steps_file, replays) as java:
        players = {
            "Java": lambda: java_turn(java),
            "Python, `Environment`": lambda: python_turn(env, env.reset, env.step, steps, replays),
            "Python, `ColonyVectorEnv`": lambda: python_turn(env, vector.reset, vector.step, steps, replays),
            "Python, `CellVecEnv`": sb3_player(steps, replays),
            "Python, `CellParallelEnv`": pettingzoo_player(steps, replays, fixed_agents=False),
            "The same with `fixed_agents`": pettingzoo_player(steps, replays, fixed_agents=True),
        }
        turns = {name: [] for name in players}
        for _ in range(options.warm_up + options.turns):
            for name, play in players.items():
                turns[name].append(play())
    if len({(turn.agent_steps, turn.hashes) for played in turns.values() for turn in played}) != 1:
        raise SystemExit(f"Python and Java played different games: {turns}")
    return {name: [turn.agent_steps / turn.seconds for turn in turns[name][options.warm_up :]] for name in turns}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmark python", description=__doc__)
    parser.add_argument("--worlds", type=int, nargs="+", default=[1, 16], help="the worlds in one environment")
    parser.add_argument("--games", type=int, default=16, help="the games in one turn")
    parser.add_argument("--turns", type=int, default=7, help="the timed turns of each player")
    parser.add_argument("--warm-up", type=int, default=3, help="the turns before those")
    options = parser.parse_args()
    if min(*options.worlds, options.games, options.turns) < 1 or options.warm_up < 0:
        parser.error("give 1 or more for each number, and 0 or more for --warm-up")

    print("| Worlds | Stepped from | Agent-steps per second, median | Slowest to fastest turn | Share of Java's |")
    print("|---:|---|---:|---:|---:|")
    for worlds in options.worlds:
        with tempfile.TemporaryDirectory() as folder:
            rates = measure(worlds, options, Path(folder, "actions"))
        for name, each in rates.items():
            median, spread = statistics.median(each), f"{min(each):,.0f} to {max(each):,.0f}"
            share = median / statistics.median(rates["Java"])
            print(f"| {worlds} | {name} | {median:,.0f} | {spread} | {share:.0%} |", flush=True)


if __name__ == "__main__":
    main()
