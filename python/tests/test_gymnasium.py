import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from players import forage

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
