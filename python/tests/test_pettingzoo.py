"""PettingZoo's contract, checked here so that it needs no pettingzoo. Its own tests run too where it is installed."""

import pickle
from collections.abc import Iterator
from typing import Any

import numpy as np
import pytest
from players import forage

from cellcolony import Fate
from cellcolony.pettingzoo import CellParallelEnv


def episode(env: CellParallelEnv, seed: int | None) -> Iterator[tuple[Any, ...]]:
    """Yields each step of a player that now and then acts at random, and checks the contract on the way."""
    observations, infos = env.reset(seed=seed, options={"unknown": 1})
    assert list(observations) == list(infos) == env.agents
    random, possible, gone = np.random.default_rng(0), list(env.possible_agents), set()
    while env.agents:
        before = set(env.agents)
        actions = {agent: choose(env, observations[agent]["action_mask"], random) for agent in env.agents}
        result = observations, _, terminations, truncations, _ = env.step(actions)
        assert all(part.keys() == before | set(env.agents) for part in result)
        ended = {agent for agent in observations if terminations[agent] or truncations[agent]}
        assert ended == before - set(env.agents)
        assert not gone & observations.keys()
        assert env.num_agents == len(set(env.agents))
        gone |= ended
        yield result
    assert env.possible_agents == possible
    assert gone <= set(possible)


def choose(env: CellParallelEnv, mask: Any, random: np.random.Generator) -> int:
    return random.choice(np.flatnonzero(mask)) if random.random() < 0.1 else forage(env.environment, mask)


def test_the_contract_holds_through_births_and_deaths() -> None:
    env = CellParallelEnv(changes={"stop.seconds": 90})
    cells: dict[str, int] = {}
    fates, daughters = [], 0
    for observations, rewards, terminations, _, infos in episode(env, 1):
        world = env.environment.world()
        for agent, info in infos.items():
            if agent not in cells and info["parent"]:
                assert infos[info["parent"]]["fate"] == Fate.SPLIT, "a newborn has entries on its birth step"
                assert rewards[agent] == 0
                daughters += 1
            assert cells.setdefault(agent, info["id"]) == info["id"]
            assert observations[agent] in env.observation_space(agent)
            assert world.cell(info["id"]).isPresent() == (info["fate"] == Fate.NONE)
            if info["fate"] != Fate.NONE:
                assert terminations[agent]
                fates.append(info["fate"])
    assert len(set(cells.values())) == len(cells)
    assert min(daughters, fates.count(Fate.DIED), fates.count(Fate.SPLIT)) > 20


def test_one_seed_gives_the_same_episodes_after_any_history() -> None:
    fresh, used = (CellParallelEnv(slots=32, interval=5) for _ in range(2))
    other_seed = list(episode(used, 9))
    steps = []
    for seed in 3, None:
        for ours, theirs in zip(episode(fresh, seed), episode(used, seed), strict=True):
            assert pickle.dumps(ours) == pickle.dumps(theirs)
            steps.append(ours)
    assert len(steps) > 500
    assert pickle.dumps(steps[50]) != pickle.dumps(other_seed[50])


def test_each_agent_keeps_its_own_spaces() -> None:
    env = CellParallelEnv()
    for getter in env.observation_space, env.action_space:
        space = getter(env.possible_agents[-1])
        env.reset()
        assert getter(env.possible_agents[-1]) is space
        assert getter("cell_0") is not space


def test_the_episode_is_truncated_when_the_names_run_out() -> None:
    env = CellParallelEnv(max_agents=20)
    _, _, terminations, truncations, _ = list(episode(env, 1))[-1]
    assert any(truncations.values())
    assert all(truncations[agent] != terminations[agent] for agent in truncations)
    assert env.environment.world().seconds() < 60


def test_the_time_limit_truncates() -> None:
    _, _, terminations, truncations, _ = list(episode(CellParallelEnv(changes={"stop.seconds": 2}), 1))[-1]
    assert list(truncations.values()) == [True] * 6
    assert not any(terminations.values())


def test_the_episode_goes_on_when_its_only_slot_is_vacated() -> None:
    env = CellParallelEnv(slots=1)
    assert len({agent for step in episode(env, 1) for agent in step[0]}) > 3
    assert env.environment.terminated[0] or env.environment.truncated[0]


def test_misuse_is_named() -> None:
    env = CellParallelEnv(slots=1)
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})
    env.reset(seed=1)
    with pytest.raises(ValueError, match="cell_0 is alive and needs an action"):
        env.step({})
    with pytest.raises(ValueError, match="no agent 'bob'"):
        env.step({"cell_0": 0, "bob": 0})
    with pytest.raises(ValueError, match="max_agents is 2"):
        CellParallelEnv(max_agents=2).reset()


def test_pettingzoos_own_tests_pass() -> None:
    tests = pytest.importorskip("pettingzoo.test", reason="pettingzoo is an optional extra, and is not installed")
    tests.parallel_api_test(CellParallelEnv(), num_cycles=1000)
    tests.parallel_seed_test(CellParallelEnv)
