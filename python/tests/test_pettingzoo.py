"""PettingZoo's contract, checked here so that it needs no pettingzoo. Its own tests run too where it is installed."""

import pickle
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from matplotlib import pyplot
from players import forage

import cellcolony.pettingzoo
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
    for observations, rewards, terminations, truncations, infos in episode(env, 1):
        world = env.environment.world()
        for agent, info in infos.items():
            if agent not in cells and info["parent"]:
                assert infos[info["parent"]]["fate"] == Fate.SPLIT, "a newborn has entries on its birth step"
                assert rewards[agent] == 0
                sisters = [each for each in infos if infos[each]["parent"] == info["parent"]]
                last = observations[info["parent"]]["observation"]
                assert any(np.array_equal(last, observations[each]["observation"]) for each in sisters)
                daughters += 1
            assert cells.setdefault(agent, info["id"]) == info["id"]
            assert observations[agent] in env.observation_space(agent)
            assert world.cell(info["id"]).isPresent() == (info["fate"] == Fate.NONE)
            if info["fate"] != Fate.NONE:
                has_split = info["fate"] == Fate.SPLIT
                assert (terminations[agent], truncations[agent]) == (not has_split, has_split)
                assert observations[agent]["observation"].any() == has_split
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


@pytest.mark.parametrize("fixed_agents", [False, True])
def test_max_cycles_truncates_everyone(fixed_agents: bool) -> None:
    env = CellParallelEnv(slots=8, max_cycles=4, fixed_agents=fixed_agents)
    for seed in 1, 2:
        steps = list(episode(env, seed))
        assert len(steps) == 4
        assert all(steps[-1][3].values())
    with pytest.raises(ValueError, match="max_cycles: 0 is not allowed"):
        CellParallelEnv(max_cycles=0)


def test_fixed_agents_stay_through_births_and_deaths_also_in_a_copy() -> None:
    original = cellcolony.pettingzoo.parallel_env("duel", ["red", "blue"], slots=64, changes={"stop.seconds": 30})
    steps = list(episode(original, 1))
    assert original.possible_agents[63:65] == ["red_63", "blue_0"]
    assert all(list(step[0]) == original.possible_agents for step in steps)
    splits = [(step, agent) for step in steps for agent, info in step[4].items() if info["fate"] == Fate.SPLIT]
    assert len(splits) > 20
    assert all(step[1][agent] >= 1 for step, agent in splits)
    assert all(any(info["parent"] == agent for info in step[4].values()) for step, agent in splits)
    assert data_equivalence(list(episode(pickle.loads(pickle.dumps(original)), 1)), steps, exact=True)


def test_the_mask_can_be_in_the_info() -> None:
    both, _ = CellParallelEnv().reset(seed=1)
    env = CellParallelEnv(mask_in_info=True)
    plain, infos = env.reset(seed=1)
    assert plain["cell_3"] in env.observation_space("cell_3")
    assert data_equivalence(
        {"observation": plain["cell_3"], "action_mask": infos["cell_3"]["action_mask"]}, both["cell_3"]
    )


def test_each_colony_names_its_own_cells() -> None:
    env = CellParallelEnv("duel", ["red", "blue"], changes={"stop.seconds": 30})
    seen = set()
    for *_, infos in episode(env, 1):
        for agent, info in infos.items():
            if info["fate"] == Fate.NONE:
                assert agent.split("_")[0] == env.environment.world().cell(info["id"]).get().colony().name()
                seen.add(agent)
    assert {"red_20", "blue_20"} <= seen


@pytest.mark.parametrize(("loser", "weights", "paid"), [("blue", {"win": 50}, 50), ("red", {"loss": -7}, -7)])
def test_a_named_outcome_is_paid_to_each_cell(loser: str, weights: dict[str, int], paid: int) -> None:
    def rewards(**settings: Any) -> list[dict[str, float]]:
        changes = {"stop.seconds": 2, "schedule": [{"at": 1, "do": "remove", "colony": loser, "count": 1}]}
        return [step[1] for step in episode(CellParallelEnv(changes=changes, **settings), 1)]

    plain, weighted = rewards(), rewards(rewards=weights)
    assert weighted[:-1] == plain[:-1]
    assert weighted[-1] == {agent: reward + paid for agent, reward in plain[-1].items()}
    with pytest.warns(UserWarning, match="no cell is paid for"):
        CellParallelEnv(rewards=weights | {"colony_share": 0})


def test_the_state_and_the_picture_follow_the_world() -> None:
    env = CellParallelEnv(render_mode="rgb_array", max_cycles=30)
    env.reset(seed=1)
    first = env.state(), env.render()
    list(episode(env, 1))
    assert env.state() in env.state_space
    assert not np.array_equal(env.state(), first[0])
    assert not np.array_equal(env.render(), first[1])


def test_the_human_mode_draws_each_step_in_a_figure() -> None:
    pyplot.switch_backend("agg")
    env = CellParallelEnv(render_mode="human", max_cycles=3)
    list(episode(env, 1))
    np.testing.assert_array_equal(pyplot.gcf().images[0].get_array(), env.environment.render())
    env.close()
    assert not pyplot.get_fignums()


def test_supersuits_vectors_take_fixed_agents() -> None:
    supersuit = pytest.importorskip("supersuit", reason="supersuit is not installed")
    vector = supersuit.pettingzoo_env_to_vec_env_v1(cellcolony.pettingzoo.parallel_env(slots=8, max_cycles=3))
    results = []
    for cpus in 0, 2:
        both = supersuit.concat_vec_envs_v1(vector, 2, num_cpus=cpus)
        both.reset(seed=1)
        observations, *_ = both.step(np.full(16, 9))
        results.append(observations["observation"].copy())
        assert [both.step(np.full(16, 9))[3].all() for _ in range(3)] == [False, True, False]
        both.close()
    assert results[0].any()
    np.testing.assert_array_equal(*results)


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # Advice, such as against a dict as an observation.
def test_pettingzoos_own_tests_pass() -> None:
    tests = pytest.importorskip("pettingzoo.test", reason="pettingzoo is an optional extra, and is not installed")
    pyplot.switch_backend("agg")
    module = cellcolony.pettingzoo
    tests.max_cycles_test(module)
    tests.render_test(module.env)
    for fixed_agents in False, True:
        for settings in (
            {},
            {"mask_in_info": True},
            {"colony": ["red", "blue"]},
            {"action_set": "heading", "observer": "basic+grid"},
        ):
            options = {"fixed_agents": fixed_agents, "slots": 32, "fallback": "idle", **settings}
            tests.parallel_api_test(module.parallel_env(**options), num_cycles=300)
            tests.parallel_seed_test(partial(module.parallel_env, **options))
            tests.api_test(module.env(**options), num_cycles=100)
            tests.seed_test(partial(module.env, **options), num_cycles=20)
            tests.state_test(module.env(**options), module.parallel_env(**options))
    tests.parallel_api_test(CellParallelEnv(), num_cycles=1000)
    tests.parallel_seed_test(CellParallelEnv)
