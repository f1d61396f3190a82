import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from players import forage
from stable_baselines3.common import env_checker

from cellcolony import ColonyEnv, ColonyVectorEnv


@pytest.mark.filterwarnings("error")
def test_check_env_passes_without_a_warning() -> None:
    check_env(gymnasium.make("CellColony-v0").unwrapped)


def test_an_episode_stays_in_its_space_and_overwrites_nothing() -> None:
    env = ColonyEnv(opponents="idle", changes={"stop.seconds": 20})
    first = observation, info = env.reset(seed=1)
    kept = copy.deepcopy(first)
    total, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        assert not info["won"]
        observation, reward, terminated, truncated, info = env.step(forage(env.environment)[0])
        assert observation in env.observation_space
        total += reward
    assert (terminated, truncated, info["won"]) == (False, True, True)
    assert total > 1
    assert data_equivalence(first, kept, exact=True)


def test_dying_out_terminates() -> None:
    env = ColonyEnv(slots=8)
    env.reset(seed=1)
    terminated = truncated = False
    while not (terminated or truncated):
        _, _, terminated, truncated, info = env.step(np.zeros(8, np.int64))
    assert (terminated, truncated, info["won"]) == (True, False, False)


def test_the_vector_env_equals_gymnasiums_own_through_autoresets() -> None:
    settings = {"num_envs": 3, "slots": 64, "interval": 40, "changes": {"stop.seconds": 70}}
    ours = gymnasium.make_vec("CellColony-v0", threads=2, **settings)
    theirs = gymnasium.make_vec("CellColony-v0", vectorization_mode="sync", **settings)
    assert isinstance(ours, ColonyVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    terminations = truncations = 0
    for _ in range(120):
        actions = forage(ours.environment)
        actions[0] = 0  # This world starves early, so that the worlds restart at different times.
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        terminations, truncations = terminations + result[2].sum(), truncations + result[3].sum()
    assert min(terminations, truncations) > 1

    mask = np.array([False, True, False])
    observations = [env.reset(seed=[1, 2, 3], options={"reset_mask": mask})[0] for env in (ours, theirs)]
    assert data_equivalence(*observations, exact=True)


def test_bad_arguments_are_named() -> None:
    with pytest.raises(ValueError, match="each of 2 worlds"):
        ColonyVectorEnv(num_envs=2).reset(seed=[1])
    with pytest.raises(TypeError, match="no render mode 'human'"):
        ColonyEnv(render_mode="human")
    with pytest.raises(ValueError, match="max_episode_steps: 0 is not allowed"):
        ColonyVectorEnv(max_episode_steps=0)
    with pytest.raises(TypeError, match="colony must be one name here"):
        ColonyEnv("duel", ["red", "blue"])
    with pytest.warns(UserWarning, match="'opponent' is ignored; did you mean 'opponents'"):
        ColonyEnv().reset(options={"opponent": "idle"})
    with pytest.warns(UserWarning, match="meal only reaches info"):
        ColonyEnv(rewards={"meal": 1})


@pytest.mark.parametrize("settings", [{}, {"action_set": "heading+signals", "observer": "nearest(k=2)+signals"}])
def test_both_checkers_pass_with_other_layouts_and_rendering(settings: dict[str, str]) -> None:
    env = gymnasium.make("CellColony-v0", render_mode="rgb_array", slots=16, **settings).unwrapped
    check_env(env)
    with pytest.warns(UserWarning, match="unconventional shape|multidimensional|MultiBinary"):
        env_checker.check_env(env, skip_render_check=False)


@pytest.mark.parametrize("mode", ["sync", "async", "pickled"])
def test_every_kind_of_vector_gives_the_same_results_with_a_step_limit(mode: str) -> None:
    settings = {"num_envs": 2, "slots": 16, "max_episode_steps": 3, "render_mode": "rgb_array"}
    ours = gymnasium.make_vec("CellColony-v0", **settings)
    if mode == "pickled":
        other = pickle.loads(pickle.dumps(ours))
    else:
        other = gymnasium.make_vec("CellColony-v0", vectorization_mode=mode, **settings)
    options = {"opponents": "raider"}
    assert data_equivalence(ours.reset(seed=5, options=options), other.reset(seed=5, options=options), exact=True)
    truncations = []
    for _ in range(8):
        actions = forage(ours.environment)
        result = ours.step(actions)
        assert data_equivalence(result, other.step(actions), exact=True)
        truncations.append(bool(result[3].all()))
    assert truncations == [False, False, True, False] * 2
    np.testing.assert_array_equal(ours.render(), other.render())
    other.close()


def test_action_masks_are_flat() -> None:
    env = ColonyEnv(slots=8)
    observation, _ = env.reset(seed=1)
    assert env.action_masks().shape == (env.action_space.nvec.sum(),)
    np.testing.assert_array_equal(env.action_masks(), observation["action_masks"].ravel())
