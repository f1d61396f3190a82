"""Agent-steps per second from Python and from plain Java, which replay the same recorded games side by side."""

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
STEPS_AT_A_TIME = 10  # The machine's speed drifts within a second, so the players alternate more often than that.
FALLBACK = "classic"  # As in Java.
PREFERENCES = {"explore": 1, "attack_nearest": 2, "go_to_free_base": 3, "feed": 4}


class Part(NamedTuple):
    """What a player did in a range of steps. The hashes are empty until the game's last step."""

    agent_steps: int
    hashes: str
    seconds: float


Player = Callable[[range], Part]
"""Plays a range of the recorded steps, after a reset if it starts at 0."""


def record(env: Environment) -> NDArray[np.int32]:
    """The actions of a scripted forager, up to the step before the first game ends and an adapter resets it."""
    scores = np.array([PREFERENCES.get(name, 0) for name in env.action_names])
    env.reset(SEED)
    steps = []
    while not (env.terminated | env.truncated).any():
        steps.append(np.argmax(env.action_masks * scores, axis=-1))
        env.step(steps[-1])
    return np.array(steps[:-1], np.int32)


def python_player(
    envs: list[Environment], reset: Callable[[], object], step: Callable[[int], object], length: int
) -> Player:
    def play(indices: range) -> Part:
        agent_steps, start = 0, time.perf_counter()
        if indices.start == 0:
            reset()
        for index in indices:
            for env in envs:
                agent_steps += np.count_nonzero(env.alive)
            step(index)
        seconds = time.perf_counter() - start
        hashes = (str(env.world(world).hash()) for env in envs for world in range(env.worlds))
        return Part(agent_steps, ",".join(hashes) if indices.stop == length else "", seconds)

    return play


def environment_player(steps: NDArray[np.int32]) -> Player:
    env = Environment("duel", "red", worlds=steps.shape[1], fallback=FALLBACK)
    return python_player([env], lambda: env.reset(SEED), lambda index: env.step(steps[index]), len(steps))


def gymnasium_player(steps: NDArray[np.int32]) -> Player:
    vector = ColonyVectorEnv("duel", "red", num_envs=steps.shape[1], fallback=FALLBACK)
    return python_player(
        [vector.environment], lambda: vector.reset(seed=SEED), lambda index: vector.step(steps[index]), len(steps)
    )


def sb3_player(steps: NDArray[np.int32]) -> Player:
    cells = CellVecEnv("duel", "red", worlds=steps.shape[1], fallback=FALLBACK)

    def reset() -> None:
        cells.seed(SEED)
        cells.reset()

    return python_player([cells.environment], reset, lambda index: cells.step(steps[index].ravel()), len(steps))


def pettingzoo_player(steps: NDArray[np.int32], fixed_agents: bool) -> Player:
    """It has one world, so there is one for each, and they step in turns. The dicts of actions are made beforehand."""
    envs = [CellParallelEnv("duel", "red", fixed_agents=fixed_agents, fallback=FALLBACK) for _ in range(steps.shape[1])]
    dicts: list[list[dict[str, int]]] = [[] for _ in steps]
    for world, env in enumerate(envs):
        _, infos = env.reset(SEED + world)
        for index, actions in enumerate(steps[:, world].tolist()):
            by_id = dict(zip(env.environment.ids[0].tolist(), actions, strict=True))
            dicts[index].append({agent: by_id[infos[agent]["id"]] for agent in env.agents})
            *_, infos = env.step(dicts[index][world])

    def reset() -> None:
        for world, env in enumerate(envs):
            env.reset(SEED + world)

    def step(index: int) -> None:
        for env, actions in zip(envs, dicts[index], strict=True):
            env.step(actions)

    return python_player([env.environment for env in envs], reset, step, len(steps))


def start_java(worlds: int, steps_file: Path) -> subprocess.Popen[str]:
    """A process of its own, from the JDK and the jar that Python uses."""
    system = jpype.JClass("java.lang.System")
    java = [f"{system.getProperty('java.home')}/bin/java", *shlex.split(os.environ.get("JAVA_OPTS", ""))]
    main = ["-cp", os.environ["CELLCOLONY_JAR"], "org.cellcolony.benchmarks.Stepping"]
    arguments = map(str, [worlds, SEED, steps_file])
    return subprocess.Popen([*java, *main, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def java_player(java: subprocess.Popen[str]) -> Player:
    def play(indices: range) -> Part:
        print(indices.start, indices.stop, file=java.stdin, flush=True)
        agent_steps, hashes, nanoseconds = java.stdout.readline().split(" ")
        return Part(int(agent_steps), hashes, int(nanoseconds) / 1e9)

    return play


def play_turn(players: dict[str, Player], length: int, replays: int) -> dict[str, float]:
    """Each player's agent-steps per second over whole games."""
    seconds, agent_steps = dict.fromkeys(players, 0.0), 0
    for start in list(range(0, length, STEPS_AT_A_TIME)) * replays:
        parts = {name: play(range(start, min(start + STEPS_AT_A_TIME, length))) for name, play in players.items()}
        if len({(part.agent_steps, part.hashes) for part in parts.values()}) != 1:
            raise SystemExit(f"Python and Java played different games: {parts}")
        agent_steps += parts["Java"].agent_steps
        for name, part in parts.items():
            seconds[name] += part.seconds
    return {name: agent_steps / seconds[name] for name in players}


def measure(worlds: int, options: argparse.Namespace, steps_file: Path) -> list[dict[str, float]]:
    """The result of each timed turn."""
    steps = record(Environment("duel", "red", worlds=worlds, fallback=FALLBACK))
    steps.tofile(steps_file)
    with start_java(worlds, steps_file) as java:
        players = {
            "Java": java_player(java),
            "Python, `Environment`": environment_player(steps),
            "Python, `ColonyVectorEnv`": gymnasium_player(steps),
            "Python, `CellVecEnv`": sb3_player(steps),
            "Python, `CellParallelEnv`": pettingzoo_player(steps, fixed_agents=False),
            "The same with `fixed_agents`": pettingzoo_player(steps, fixed_agents=True),
        }
        replays = max(1, options.games // worlds)
        turns = [play_turn(players, len(steps), replays) for _ in range(options.warm_up + options.turns)]
    return turns[options.warm_up :]


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmark python", description=__doc__)
    parser.add_argument("--worlds", type=int, nargs="+", default=[1, 16], help="the worlds in one environment")
    parser.add_argument("--games", type=int, default=16, help="the games in one turn")
    parser.add_argument("--turns", type=int, default=7, help="the timed turns of each player")
    parser.add_argument("--warm-up", type=int, default=3, help="the turns before those")
    options = parser.parse_args()
    if min(*options.worlds, options.games, options.turns) < 1 or options.warm_up < 0:
        parser.error("give 1 or more for each number, and 0 or more for --warm-up")

    print("| Worlds | Stepped from | Agent-steps per second, median | Share of Java's, median | Lowest to highest |")
    print("|---:|---|---:|---:|---:|")
    for worlds in options.worlds:
        with tempfile.TemporaryDirectory() as folder:
            turns = measure(worlds, options, Path(folder, "actions"))
        for name in turns[0]:
            rate = statistics.median(turn[name] for turn in turns)
            shares = [turn[name] / turn["Java"] for turn in turns]
            spread = "" if name == "Java" else f"{min(shares):.0%} to {max(shares):.0%} "
            print(f"| {worlds} | {name} | {rate:,.0f} | {statistics.median(shares):.0%} | {spread}|", flush=True)


if __name__ == "__main__":
    main()
